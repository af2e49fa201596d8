//! The pictures that need only a name: the gallery, which `art/` has drawn, and those drawn from a seed.

use std::fmt;

use crate::art::{Drawn, Style};
use crate::game::Level;

/// Links and saves use these names, so a name is never changed or removed.
const NAMES: [&str; 12] = [
    "balloons", "reef", "city", "garden", "space", "fox", "harbour", "koi", "aurora", "jungle", "peacock",
    "savanna",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BuiltIn(Kind);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Gallery(u8),
    Drawn(Drawn),
}

impl BuiltIn {
    pub const COUNT: usize = NAMES.len();

    /// The gallery.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..NAMES.len()).map(Self::nth)
    }

    /// Counts round and round the gallery.
    pub fn nth(n: usize) -> Self {
        Self(Kind::Gallery((n % NAMES.len()) as u8))
    }

    /// The first levels go round the gallery twice, and the rest have drawn pictures.
    pub(crate) fn of_level(level: Level) -> Self {
        let (index, style) = (level.index(), Style::ALL[level.index() % Style::ALL.len()]);
        if index < 2 * NAMES.len() {
            Self::nth(index)
        } else {
            Drawn { style, seed: index as u32, shape: (1, 1) }.into()
        }
    }

    pub fn parse(name: &str) -> Option<Self> {
        Self::all().find(|picture| picture.name() == name).or(Drawn::parse(name).map(Self::from))
    }

    /// For a drawn picture it is only that of its style; `to_string` has the whole.
    pub fn name(self) -> &'static str {
        self.drawn().map_or(NAMES[self.index()], |drawn| drawn.style.key())
    }

    /// In the gallery, or 0.
    pub fn index(self) -> usize {
        if let Kind::Gallery(index) = self.0 { index.into() } else { 0 }
    }

    pub(crate) fn drawn(self) -> Option<Drawn> {
        if let Kind::Drawn(drawn) = self.0 { Some(drawn) } else { None }
    }

    /// Whether the site has a file at [`Self::drawing_path`].
    pub(crate) fn has_file(self) -> bool {
        self.drawn().is_none_or(|drawn| Drawn::FIRST.contains(&drawn))
    }

    pub fn drawing_path(self) -> String {
        format!("gallery/{self}.{}", if self.drawn().is_some() { "webp" } else { "svg" })
    }

    /// For a drawn picture, a sample of its style.
    pub fn thumbnail_path(self) -> String {
        format!("gallery/{}.webp", self.name())
    }
}

impl Default for BuiltIn {
    fn default() -> Self {
        Self::nth(0)
    }
}

impl From<Drawn> for BuiltIn {
    fn from(drawn: Drawn) -> Self {
        Self(Kind::Drawn(drawn))
    }
}

impl fmt::Display for BuiltIn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.drawn() {
            Some(drawn) => drawn.fmt(f),
            None => f.write_str(self.name()),
        }
    }
}
