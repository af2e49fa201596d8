//! The gifts that this device has put on a relay, with what it takes to get them back.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use tessera_game::{Grid, Mode};

use super::format::key;
use super::{Document, Documents, GameId};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SentGift {
    pub id: GameId,
    /// As its link has it.
    pub ticket: String,
    /// The ticket that takes it back, which no link has.
    pub owner: String,
    /// In milliseconds since 1970.
    pub sent_at: u64,
    pub mode: Mode,
    pub grid: Grid,
    pub message: String,
}

impl Document for SentGift {
    const VERSION: u32 = 1;
}

fn gift_key(id: &str) -> String {
    key(SentGift::VERSION, &format!("sent.{id}"))
}

impl Documents {
    /// The latest first.
    pub fn sent_gifts(&self) -> Vec<SentGift> {
        let read = |(key, id): (String, GameId)| Some(SentGift { id, ..self.read(&key)? });
        let mut gifts: Vec<_> = self.keys_of(&gift_key("")).into_iter().filter_map(read).collect();
        gifts.sort_by_cached_key(|gift| Reverse(gift.sent_at));
        gifts
    }

    pub fn add_sent_gift(&self, gift: &SentGift) {
        self.write(&gift_key(&gift.id.to_string()), gift);
    }

    pub fn forget_sent_gift(&self, id: GameId) {
        self.remove(&gift_key(&id.to_string()));
    }
}
