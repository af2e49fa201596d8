//! The views of shared tables and short gifts. Their code comes only where there is a relay, and is asked for.
//!
//! The others' pointers and pieces are drawn by `ui/jigsaw/others.rs`.

mod gifts;
mod invite;
mod players;
mod qr_code;
mod result;
mod seat;

pub use gifts::{SentGifts, ShortLinkWay};
pub use invite::Invite;
pub use players::PlayersTool;
pub use result::SharedResult;
pub use seat::Seat;

use leptos::prelude::*;

use crate::runtime::State;
use crate::words;

/// What a player is called until they say otherwise: the name that they sign gifts with, or one for each colour.
fn first_names(state: State) -> (String, Vec<String>) {
    (state.settings.read_untracked().signature.clone(), words::together::player_names())
}
