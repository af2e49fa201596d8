//! One jigsaw on many devices, as plain values: `docs/relay.md` says how it works.
//!
//! A [`TableClient`] is one page's side of a table. Its `log` puts everyone's moves in the relay's order, with this
//! page's latest on top, and its `hands` know who is there and what they hold.

mod client;
mod cover;
mod hands;
mod log;
mod player;
mod step;
#[cfg(test)]
mod tests;

use tessera_protocol::Refusal;

pub use client::{SocketOrder, Status, TableClient};
pub use cover::Cover;
pub use hands::{Hand, Neighbour};
pub use log::{Rewrite, SharedLog};
pub use player::Player;

/// Why a gift or a table cannot be sent or had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RelayError {
    /// This site has none.
    NoRelay,
    BadTicket,
    Unreachable,
    /// What it holds does not open, or is no puzzle.
    Unreadable,
    GiftGone,
    Refused(Refusal),
}

impl RelayError {
    pub fn may_pass(self) -> bool {
        self == Self::Unreachable || matches!(self, Self::Refused(refusal) if refusal.may_pass())
    }
}
