//! The messages, in postcard's format.

use serde::{Deserialize, Serialize};

use crate::{Proof, Refusal, TableId};

/// A page at a table. It chooses its own at random, and takes it back from a connection that has broken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Seat(pub [u8; 8]);

/// Its sender chooses it at random, so that an entry that is sent twice is stored once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct EntryId(pub [u8; 8]);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub id: EntryId,
    #[serde(with = "serde_bytes")]
    pub sealed: Vec<u8>,
}

/// An entry's place in the log, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark {
    pub number: u32,
    pub id: EntryId,
}

/// A new table or gift.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Upload {
    /// Only a gift has one: the id of a second ticket, which its sender keeps to take it back with.
    pub owner: Option<TableId>,
    #[serde(with = "serde_bytes")]
    pub cover: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Join {
    pub proof: Proof,
    /// Without one, the page only reads the log.
    pub seat: Option<Seat>,
    /// The last entry that the page has.
    pub last: Option<Mark>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ToRelay {
    /// The first message, and only that.
    Join(Join),
    Add(Vec<Entry>),
    Live(#[serde(with = "serde_bytes")] Vec<u8>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FromRelay {
    /// The last message.
    Refused(Refusal),
    /// They are stored. Their sender gets them too, as its acknowledgement; any may come twice.
    Entries {
        first: u32,
        entries: Vec<Entry>,
    },
    /// All that was stored before the page joined has been sent.
    CaughtUp,
    /// The entries of an [`ToRelay::Add`] that were stored already.
    Repeated(Vec<Mark>),
    Present(Vec<Seat>),
    /// To everyone in one order, its sender included.
    Live(Seat, #[serde(with = "serde_bytes")] Vec<u8>),
}
