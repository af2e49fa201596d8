//! What is known of an own picture without loading it.

use serde::{Deserialize, Serialize};

use super::Document;
use crate::picture::ContentHash;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PictureEntry {
    pub id: ContentHash,
    pub added_at: u64,
    /// Whether it is one of My pictures. If not, it is kept only while a game needs it.
    pub listed: bool,
    /// A `data:` address of a small JPEG.
    pub thumbnail: String,
}

impl Document for PictureEntry {
    const VERSION: u32 = 1;
}

/// Work on the stored pictures.
#[derive(Debug)]
pub enum PictureTask {
    /// Stores the one in play, and removes those that nothing needs any more.
    Sweep,
    /// Changes nothing.
    Look,
    List(ContentHash),
    Delete(Vec<ContentHash>),
    Undelete(Vec<ContentHash>),
    /// No deletion can be undone any more.
    EmptyBin,
    /// Offers storage the ones that it has refused.
    Retry,
}
