//! Names for pictures.

use std::fmt;
use std::hash::Hasher;

use serde::{Deserialize, Serialize};

use super::BuiltIn;
use tessera_art::Drawn;

/// A short name for some content, the same on every device: FNV-1a, as 16 hex digits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct ContentHash(pub u64);

impl ContentHash {
    pub fn of(content: &[u8]) -> Self {
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(content);
        Self(hasher.finish())
    }

    pub fn parse(text: &str) -> Option<Self> {
        u64::from_str_radix(text, 16).ok().filter(|_| text.len() == 16).map(Self)
    }
}

impl fmt::Display for ContentHash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl From<ContentHash> for String {
    fn from(hash: ContentHash) -> Self {
        hash.to_string()
    }
}

impl TryFrom<String> for ContentHash {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("not a hash")
    }
}

/// Stored as a built-in picture's name, or as the hash of an own picture's JPEG.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum PictureId {
    BuiltIn(BuiltIn),
    Own(ContentHash),
}

impl PictureId {
    pub(crate) fn is_numbers(self) -> bool {
        matches!(self, Self::BuiltIn(picture) if picture.numbering().is_some())
    }

    /// As [`BuiltIn::for_grid`].
    pub(crate) fn for_grid(self, grid: tessera_game::Grid) -> Self {
        if let Self::BuiltIn(picture) = self { Self::BuiltIn(picture.for_grid(grid)) } else { self }
    }

    pub(crate) fn drawn(self) -> Option<Drawn> {
        if let Self::BuiltIn(picture) = self { picture.drawn() } else { None }
    }
}

impl From<Drawn> for PictureId {
    fn from(drawn: Drawn) -> Self {
        Self::BuiltIn(drawn.into())
    }
}

impl Default for PictureId {
    fn default() -> Self {
        Self::BuiltIn(BuiltIn::default())
    }
}

impl From<PictureId> for String {
    fn from(id: PictureId) -> Self {
        match id {
            PictureId::BuiltIn(picture) => picture.to_string(),
            PictureId::Own(hash) => hash.into(),
        }
    }
}

impl TryFrom<String> for PictureId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        BuiltIn::parse(&text)
            .map(Self::BuiltIn)
            .or(ContentHash::parse(&text).map(Self::Own))
            .ok_or("not a picture")
    }
}
