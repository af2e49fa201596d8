//! Slides a tile as the mouse passes over it, for those who have asked for that.

use leptos::prelude::*;
use web_sys::PointerEvent;

use crate::browser;
use crate::flow::Input;
use crate::input::press::Press;
use crate::ui::{on_window, use_flow};

/// Only a cell that the mouse has just entered counts, or a move by key would be taken back at once.
#[component]
pub fn Hover() -> impl IntoView {
    let (flow, last) = (use_flow(), std::cell::Cell::new(None));
    let entered = move |event: &PointerEvent| {
        let (flow, rect) = (flow.read(), browser::find(".tiles")?.get_bounding_client_rect());
        let (board, (x, y)) = (flow.table.as_ref()?.game().tiles(), browser::position(event));
        let cell = Press::new(board, (rect.width(), rect.height()), (x - rect.x(), y - rect.y()), 0.0, 0)
            .map(|press| press.cell());
        let is_new = last.replace(cell) != cell;
        cell.filter(|_| is_new).filter(|&cell| event.buttons() == 0 && board.slide_direction(cell).is_some())
    };
    on_window("pointermove", move |event: PointerEvent| {
        entered(&event).into_iter().for_each(|cell| flow.send(Input::Tap(cell)))
    });
}
