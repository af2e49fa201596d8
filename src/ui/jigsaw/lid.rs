//! The picture beside the work. It is dragged to move and by its corner to resize, or has the arrows, + and −.

use leptos::prelude::*;
use tessera_game::Point;
use tessera_game::jigsaw::Area;
use web_sys::{KeyboardEvent, PointerEvent};

use super::canvas::area_style;
use super::state::TableState;
use crate::browser;
use crate::input::jigsaw::Lid;
use crate::ui::board::direction;
use crate::ui::controls::Image;
use crate::words::Word;

const KEY_PIXELS: f64 = 24.0;

#[derive(Clone, Copy)]
struct Drag {
    from: Point,
    lid: Area,
    resizes: bool,
}

#[component]
pub fn BoxLid(table: TableState, url: String) -> impl IntoView {
    let (width, height) = table.layout.get_untracked().pieces.frame().size();
    let area = Memo::new(move |_| table.view.read().lid_area(width / height));
    let drag = StoredValue::new(None::<Drag>);
    let change =
        move |lid: Area, by: Point, wider: f64| table.view.write().lid = Some(Lid::changed(lid, by, wider));
    let press = move |event: PointerEvent| {
        browser::capture_pointer(&event);
        let resizes = browser::closest(&event, ".corner").is_some();
        drag.set_value(Some(Drag { from: browser::position(&event), lid: area.get(), resizes }));
    };
    let follow = move |event: PointerEvent| {
        let Some(Drag { from, lid, resizes }) = drag.get_value() else { return };
        let (x, y) = browser::position(&event);
        let (right, down) = (x - from.0, y - from.1);
        if resizes {
            change(lid, (0.0, 0.0), right.midpoint(down * width / height));
        } else {
            change(lid, (right, down), 0.0);
        }
    };
    let key = move |event: KeyboardEvent| {
        let (right, down, wider) = match (event.key().as_str(), direction(&event)) {
            (_, Some(way)) => (way.delta().0, way.delta().1, 0.0),
            ("+" | "=", _) => (0, 0, KEY_PIXELS),
            ("-", _) => (0, 0, -KEY_PIXELS),
            _ => return,
        };
        change(area.get(), (f64::from(right) * KEY_PIXELS, f64::from(down) * KEY_PIXELS), wider);
    };
    view! {
        <div
            class="lid"
            role="group"
            tabindex="0"
            aria-label=Word::BoxLid.text()
            style=move || area_style(Some(area.get()))
            on:pointerdown=press
            on:pointermove=follow
            on:pointerup=move |_| drag.set_value(None)
            on:pointercancel=move |_| drag.set_value(None)
            on:keydown=key
        >
            <Image url />
            <div class="corner"></div>
        </div>
    }
}
