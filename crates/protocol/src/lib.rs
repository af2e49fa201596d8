//! What the page and the relay say to each other. `docs/relay.md` has the requests that carry it.
//!
//! A table is one sealed cover, with the picture and the deal, and one ordered log of sealed entries. A gift is a table
//! with no log. The relay sees ids, numbers and lengths, and has no key.

mod limits;
mod messages;
#[cfg(test)]
mod tests;
mod ticket;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use limits::{Limits, Refusal};
pub use messages::{Entry, EntryId, FromRelay, Join, Mark, Seat, ToRelay, Upload};
pub use ticket::{Nonce, Proof, Purpose, Sealer, TableId, Ticket};

/// Starts the path of every request. A change to any message needs a new one.
pub const ROOT: &str = "relay/v1";

/// The header with a request's [`Proof`].
pub const PROOF_HEADER: &str = "tessera-proof";

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    // Only a sequence of unknown length can fail, and no message has one.
    postcard::to_allocvec(message).unwrap_or_default()
}

/// `None` unless the bytes are one whole message.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::take_from_bytes(bytes).ok().filter(|(_, rest)| rest.is_empty()).map(|(message, _)| message)
}
