//! Slides a tile as the mouse passes over it, for those who have asked for that.

use leptos::ev;
use leptos::prelude::*;

use crate::browser;
use crate::browser::events::on_window;
use crate::flow::Input;
use crate::input::press::Press;
use crate::ui::use_state;

/// Only a cell that the mouse has just entered counts, or a move by key would be taken back at once.
#[component]
pub fn Hover() -> impl IntoView {
    let state = use_state();
    let mut last = None;
    on_window(ev::pointermove, move |event| {
        let (Some(board), Some(tiles)) = (state.board.get_untracked(), browser::find(".tiles")) else {
            return;
        };
        let rect = tiles.get_bounding_client_rect();
        let (x, y) = browser::position(&event);
        let press = Press::new(&board, (rect.width(), rect.height()), (x - rect.x(), y - rect.y()), 0.0, 0);
        let cell = press.map(|press| press.cell());
        if std::mem::replace(&mut last, cell) != cell
            && event.buttons() == 0
            && let Some(cell) = cell.filter(|&cell| board.slide_direction(cell).is_some())
        {
            state.send(Input::Tap(cell));
        }
    });
}
