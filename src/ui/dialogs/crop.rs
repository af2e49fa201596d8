//! Crop and rotate.

use gloo_file::ObjectUrl;
use leptos::prelude::*;

use web_sys::{KeyboardEvent, PointerEvent, WheelEvent};

use crate::browser;
use crate::flow::Command;
use crate::input::fingers::Fingers;
use crate::picture::Crop;
use crate::runtime::Pictures;
use crate::ui::board::direction;
use crate::ui::controls::{Button, Choice, Look, RadioGroup, Text};
use crate::ui::icons::Icon;
use crate::ui::notices::Waiting;
use crate::ui::{room, spawn_scoped, use_state};
use crate::words::Word;

/// Of the window, for each press of an arrow.
const KEY_STEP: f64 = 0.05;
const ZOOM_STEP: f64 = 1.2;

#[component]
pub fn CropEditor() -> impl IntoView {
    let state = use_state();
    let pictures = expect_context::<Pictures>();
    let original = RwSignal::new_local(None::<(ObjectUrl, Crop)>);
    spawn_scoped(async move {
        match pictures.uncropped().await {
            Ok(opened) => original.set(Some(opened)),
            Err(problem) => {
                state.send(Command::Show(None));
                state.send(problem);
            }
        }
    });
    move || match &*original.read() {
        Some((url, crop)) => view! { <Editor url=url.to_string() before=*crop /> }.into_any(),
        None => view! {
            <div class="crop-wait" role="status">
                <Waiting label=Word::Opening on_cancel=state.sends(Command::Show(None)) />
            </div>
        }
        .into_any(),
    }
}

#[component]
fn Editor(url: String, before: Crop) -> impl IntoView {
    let state = use_state();
    let crop = RwSignal::new(before);
    let zoom = move |factor| crop.set(crop.get().zoomed(factor));
    let shape = move |(name, shape): (Word, Option<f64>)| {
        view! {
            <Choice
                group=Word::Shape
                checked=move || crop.get().shape() == shape
                on_change=move || crop.set(crop.get().shaped(shape))
            >
                <Text text=name />
            </Choice>
        }
    };

    let shapes = [
        (Word::ShapeOriginal, None),
        (Word::ShapeSquare, Some(1.0)),
        (Word::ShapeScreen, Some(room::shape(room::use_room().get_untracked()))),
    ];
    let done = move || {
        state.send(if crop.get().frame() == before.frame() {
            Command::Show(None)
        } else {
            Command::Crop(crop.get())
        })
    };
    view! {
        <div class="crop">
            <Area url crop />
            <RadioGroup name=Word::Shape>{shapes.map(shape)}</RadioGroup>
            <div class="crop-actions">
                <Button
                    label=Word::Rotate
                    icon=Icon::ROTATE
                    look=Look::Icon
                    on_press=move || crop.set(crop.get().turned())
                />
                <Button
                    label=Word::ZoomOut
                    icon=Icon::MINUS
                    look=Look::Icon
                    on_press=move || zoom(1.0 / ZOOM_STEP)
                />
                <Button label=Word::ZoomIn icon=Icon::PLUS look=Look::Icon on_press=move || zoom(ZOOM_STEP) />
                <Button label=Word::Done look=Look::Primary on_press=done />
            </div>
        </div>
    }
}

#[component]
fn Area(url: String, crop: RwSignal<Crop>) -> impl IntoView {
    let fingers = StoredValue::new(Fingers::default());
    let on_down = move |event: PointerEvent| {
        fingers.write_value().down(event.pointer_id(), browser::position(&event), event.is_primary());
        browser::capture_pointer(&event);
    };
    let on_move = move |event: PointerEvent| {
        let pinch = fingers.write_value().moved(event.pointer_id(), browser::position(&event));
        if let Some((pinch, window)) = pinch.zip(browser::find(".crop-window")) {
            let (right, down) = (
                pinch.pan.0 / f64::from(window.client_width()),
                pinch.pan.1 / f64::from(window.client_height()),
            );
            crop.set(crop.get().dragged(right, down).zoomed(pinch.scale));
        }
    };
    let on_up = move |event: PointerEvent| fingers.write_value().up(event.pointer_id());
    let on_wheel = move |event: WheelEvent| {
        event.prevent_default();
        crop.set(crop.get().zoomed(browser::zoom_of(&event)));
    };
    let on_key = move |event: KeyboardEvent| {
        if browser::keys::is_chord(&event) {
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
                <div class="crop-picture" class:sideways=move || crop.get().turns() % 2 == 1>
                    <img src=url alt="" draggable="false" />
                </div>
            </div>
        </div>
    }
}
