//! Crop and rotate.

use gloo_file::ObjectUrl;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent, PointerEvent, WheelEvent};

use crate::browser;
use crate::picture::Crop;
use crate::ui::board::direction;
use crate::ui::controls::{button, group, label, live, radio, radios};
use crate::ui::fingers::Fingers;
use crate::ui::icons::Icon;
use crate::ui::state::App;
use crate::words::Word;

/// Of the window, for each press of an arrow.
const KEY_STEP: f64 = 0.05;
const ZOOM_STEP: f64 = 1.2;

pub fn content(app: App) -> Vec<AnyView> {
    let original = RwSignal::new_local(None::<(ObjectUrl, Crop)>);
    app.open_original(move |url, crop| drop(original.try_set(Some((url, crop)))));
    let editor = move || {
        Some(match &*original.read() {
            Some((url, crop)) => editor(app, url.to_string(), RwSignal::new(*crop)),
            None => group("crop", vec![label("crop-area", "")]),
        })
    };
    vec![live(editor)]
}

fn editor(app: App, url: String, crop: RwSignal<Crop>) -> AnyView {
    let zoom = move |factor| crop.set(crop.get().zoomed(factor));
    let shape = |(word, shape): (Word, Option<f64>)| {
        radio(
            Word::Shape,
            vec![label("", word.text())],
            move || crop.get().shape() == shape,
            move || crop.set(crop.get().shaped(shape)),
        )
    };
    let shapes = [
        (Word::ShapeOriginal, None),
        (Word::ShapeSquare, Some(1.0)),
        (Word::ShapeScreen, Some(screen_shape())),
    ];
    let actions = vec![
        button(Word::Rotate, move || crop.set(crop.get().turned())).icon_only(Icon::ROTATE).view(),
        button(Word::ZoomOut, move || zoom(1.0 / ZOOM_STEP)).icon_only(Icon::MINUS).view(),
        button(Word::ZoomIn, move || zoom(ZOOM_STEP)).icon_only(Icon::PLUS).view(),
        button(Word::Done, move || app.apply_crop(crop.get())).class("button primary").view(),
    ];
    group(
        "crop",
        vec![
            area(url, crop),
            radios("segments", Word::Shape, shapes.map(shape).into()),
            group("crop-actions", actions),
        ],
    )
}

/// The room that the board has in play: the screen less the bars of `style/layout.css`.
fn screen_shape() -> f64 {
    let (width, height) = browser::viewport();
    if width > height {
        (width * 0.78 - 16.0) / (height - 16.0)
    } else {
        (width - 16.0) / (height - 170.0).max(1.0)
    }
}

fn area(url: String, crop: RwSignal<Crop>) -> AnyView {
    let fingers = StoredValue::new(Fingers::default());
    let on_down = move |event: PointerEvent| {
        fingers.write_value().down(&event);
        let _ = event
            .current_target()
            .map(|area| area.unchecked_into::<Element>().set_pointer_capture(event.pointer_id()));
    };
    let on_move = move |event: PointerEvent| {
        if let Some((pinch, window)) = fingers.write_value().moved(&event).zip(browser::find(".crop-window"))
        {
            let (right, down) = (
                pinch.pan.0 / f64::from(window.client_width()),
                pinch.pan.1 / f64::from(window.client_height()),
            );
            crop.set(crop.get().dragged(right, down).zoomed(pinch.scale));
        }
    };
    let on_up = move |event: PointerEvent| fingers.write_value().up(&event);
    let on_wheel = move |event: WheelEvent| {
        event.prevent_default();
        let pixels = if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL {
            event.delta_y()
        } else {
            event.delta_y() * 30.0
        };
        crop.set(crop.get().zoomed(1.0 - pixels.clamp(-120.0, 120.0) / 600.0));
    };
    let on_key = move |event: KeyboardEvent| {
        if event.ctrl_key() || event.meta_key() || event.alt_key() {
            return;
        }
        crop.set(match (event.key().as_str(), direction(&event).map(|direction| direction.delta())) {
            (_, Some((right, down))) => {
                crop.get().dragged(f64::from(right) * KEY_STEP, f64::from(down) * KEY_STEP)
            }
            ("+" | "=", _) => crop.get().zoomed(ZOOM_STEP),
            ("-", _) => crop.get().zoomed(1.0 / ZOOM_STEP),
            ("r", _) => crop.get().turned(),
            _ => return,
        });
        event.prevent_default();
    };
    let style = move || {
        let (shape, turns, (left, top, width, height)) =
            (crop.get().aspect(), crop.get().turns(), crop.get().window());
        format!("--shape:{shape};--turns:{turns};--left:{left};--top:{top};--width:{width};--height:{height}")
    };
    view! {
        <div
            class="crop-area"
            role="application"
            tabindex="0"
            aria-label=Word::CropHelp.text()
            on:pointerdown=on_down
            on:pointermove=on_move
            on:pointerup=on_up
            on:pointercancel=on_up
            on:wheel=on_wheel
            on:keydown=on_key
            style=style
        >
            <div class="crop-window">
                <div class=move || if crop.get().turns() % 2 == 1 { "crop-picture sideways" } else { "crop-picture" }>
                    <img src=url alt="" draggable="false" />
                </div>
            </div>
        </div>
    }
    .into_any()
}
