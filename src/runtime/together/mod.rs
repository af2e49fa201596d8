//! Gifts and tables on a relay. This code comes on demand, and only where a link or a player asks for it.

mod connection;
mod receiving;
mod requests;
pub mod sending;
mod table;

use futures::future::LocalBoxFuture;
use tessera_protocol::Ticket;

pub use requests::Relay;
pub use table::{Company, JoinedTable};

use super::Pictures;
use super::parts::on_demand;
use crate::browser;
use crate::flow::{PictureAnswer, Problem};
use crate::share::OnRelay;

on_demand!(
    together,
    pub fn receive(
        pictures: Pictures,
        kind: OnRelay,
        ticket: String,
    ) -> LocalBoxFuture<'static, Result<PictureAnswer, Problem>> {
        Box::pin(receiving::receive(pictures, kind, ticket))
    }
);

/// The page says so itself, so that one from a plain host asks for nothing.
pub fn has_relay() -> bool {
    relay_address().is_some()
}

fn relay_address() -> Option<String> {
    browser::root()?.get_attribute("data-relay")
}

fn unforeseeable<const LENGTH: usize>() -> [u8; LENGTH] {
    let mut bytes = [0; LENGTH];
    browser::fill_unforeseeably(&mut bytes);
    bytes
}

fn new_ticket() -> Ticket {
    Ticket(unforeseeable())
}
