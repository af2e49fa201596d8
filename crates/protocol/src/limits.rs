//! What a relay allows, and how it says no.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Limits {
    pub players: u32,
    pub picture_bytes: u64,
    pub entry_bytes: u64,
    pub log_entries: u32,
    pub log_bytes: u64,
    /// From one connection, on average.
    pub messages_per_second: u32,
    /// Tables and gifts from one address.
    pub new_per_hour: u32,
    /// After its last visit.
    pub table_seconds: u64,
    pub gift_seconds: u64,
    pub store_bytes: u64,
}

impl Limits {
    pub const DEFAULT: Self = Self {
        players: 32,
        picture_bytes: 4_000_000,
        entry_bytes: 64_000,
        log_entries: 200_000,
        log_bytes: 20_000_000,
        messages_per_second: 60,
        new_per_hour: 60,
        table_seconds: 60 * Self::DAY_SECONDS,
        gift_seconds: 365 * Self::DAY_SECONDS,
        store_bytes: 5_000_000_000,
    };

    pub const DAY_SECONDS: u64 = 86_400;

    /// Of what is passed on and not stored. Like the next, it is the same on every relay.
    pub const LIVE_BYTES: usize = 1024;

    /// In one message to the relay.
    pub const ENTRIES_AT_ONCE: usize = 100;
}

/// A number is the limit that was met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    /// First, so that every version reads it.
    OtherVersion,
    /// It has expired or been taken back, or the relay has lost a part of it.
    Gone,
    WrongKey,
    Malformed,
    /// The store does not answer.
    Unavailable,
    TableFull(u32),
    PictureTooLarge(u64),
    EntryTooLarge(u64),
    TooManyEntries(u32),
    LogTooLarge(u64),
    TooFast(u32),
    TooManyNew(u32),
    StoreFull(u64),
}

impl Refusal {
    /// Whether the same may be allowed later.
    pub fn may_pass(self) -> bool {
        matches!(
            self,
            Self::Unavailable
                | Self::TableFull(_)
                | Self::TooFast(_)
                | Self::TooManyNew(_)
                | Self::StoreFull(_)
        )
    }
}
