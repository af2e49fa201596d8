//! What is known of an own picture without loading it.

use serde::{Deserialize, Serialize};

use crate::picture::{ContentHash, Credit};
use crate::store::{Document, format};

const DAY_MILLIS: u64 = 86_400_000;

/// Times are in milliseconds since 1970.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PictureEntry {
    pub id: ContentHash,
    pub added_at: u64,
    /// Whether it is one of My pictures.
    pub listed: bool,
    /// Set from its deletion until it is restored, or deleted for good.
    pub deleted_at: Option<u64>,
    /// A `data:` address of a small JPEG.
    pub thumbnail: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub credit: Option<Credit>,
}

impl Document for PictureEntry {
    const VERSION: u32 = 2;

    /// Version 1 has no `deleted_at` and no `credit`.
    fn migrate(_: u32, text: &str) -> Option<Self> {
        format::data(text)
    }
}

impl PictureEntry {
    /// How long a deleted picture can be restored.
    pub const DAYS_KEPT: u64 = 30;

    pub fn is_recently_deleted(&self, now: u64) -> bool {
        self.deleted_at.is_some_and(|when| now.saturating_sub(when) < Self::DAYS_KEPT * DAY_MILLIS)
    }

    /// If not, it is kept only while a game needs it.
    pub(super) fn is_wanted(&self, now: u64) -> bool {
        self.listed || self.is_recently_deleted(now)
    }

    pub fn move_to(&mut self, place: PicturePlace, now: u64) {
        self.listed = place == PicturePlace::MyPictures;
        self.deleted_at = (place == PicturePlace::RecentlyDeleted).then_some(now);
    }
}

/// Where the player finds a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PicturePlace {
    MyPictures,
    RecentlyDeleted,
    /// It is removed as soon as no game needs it.
    Nowhere,
}
