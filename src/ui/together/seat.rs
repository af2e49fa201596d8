//! Keeps the page at its table, and says when it is cut off.

use leptos::prelude::*;

use crate::browser;
use crate::flow::Command;
use crate::runtime::together::{JoinedTable, sending};
use crate::together::{RelayError, Status};
use crate::ui::controls::{Button, Look};
use crate::ui::use_state;
use crate::words::{self, Word};

#[component]
pub fn Seat() -> impl IntoView {
    let JoinedTable { company, .. } = JoinedTable::join(use_state(), super::first_names(use_state()));
    let status = Memo::new(move |_| company.read().status);
    Effect::new(move || {
        set_on_board("data-players", Some(company.read().present.to_string()));
        set_on_board("data-online", Some((status.get() == Status::Online).to_string()));
    });
    on_cleanup(|| ["data-players", "data-online"].into_iter().for_each(|name| set_on_board(name, None)));

    let note = move || {
        let (text, role) = match status.get() {
            Status::Connecting | Status::Online => return None,
            Status::Offline(None | Some(tessera_protocol::Refusal::Unavailable)) => {
                (Word::TableOffline.text().into(), None)
            }
            Status::Offline(Some(refusal)) | Status::Ended(refusal) => {
                (words::together::error(RelayError::Refused(refusal)), Some("alert"))
            }
        };
        let has_ended = matches!(status.get(), Status::Ended(_));
        Some(view! {
            <div class="table-note">
                <span role=role>{text}</span>
                {has_ended.then(|| view! { <FinishAlone look=Look::InNotice /> })}
            </div>
        })
    };
    view! {
        <div class="seat" role="status">
            {note}
        </div>
    }
}

/// For the page contract. The board stays through every screen, so it is no part of this view.
fn set_on_board(name: &str, value: Option<String>) {
    let Some(board) = browser::find("[data-board]") else { return };
    value.map_or_else(|| board.remove_attribute(name), |value| board.set_attribute(name, &value)).ok();
}

#[component]
pub fn FinishAlone(#[prop(optional)] look: Look) -> impl IntoView {
    let state = use_state();
    let leave = move || match state.peek(sending::copy_of_the_board) {
        Ok(copy) => state.send(Command::GoOnAs(copy.into())),
        Err(problem) => state.send(problem),
    };
    view! { <Button label=Word::FinishAlone look on_press=leave /> }
}
