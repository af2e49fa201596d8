//! The pictures that need only a name: the gallery, which `scripts/art` has drawn, and those drawn from a seed.

use std::fmt;

use tessera_art::{Drawn, Style};
use tessera_game::{Grid, Level};

/// Links and saves use these names, so a name is never changed or removed.
const NAMES: [&str; 12] = [
    "balloons", "reef", "city", "garden", "space", "fox", "harbour", "koi", "aurora", "jungle", "peacock",
    "savanna",
];

/// Coloured by row, and by fringe.
const NUMBERS: [&str; 2] = ["numbers", "fringe"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BuiltIn(Kind);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Gallery(u8),
    Drawn(Drawn),
    /// Which of [`NUMBERS`], and for what grid.
    Numbers(u8, Grid),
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
        let index = level.index();
        let style = Style::ALL[level.index() % Style::ALL.len()];
        if index < 2 * NAMES.len() {
            Self::nth(index)
        } else {
            Drawn::new(style, index as u32, (1, 1)).into()
        }
    }

    pub fn parse(name: &str) -> Option<Self> {
        let (kind, grid) = name.split_once('-').unwrap_or((name, "4x4"));
        let numbers =
            Self::numbers().into_iter().find(|picture| picture.name() == kind).zip(Grid::parse(grid));
        let named = Self::all().find(|picture| picture.name() == name).or(Drawn::parse(name).map(Self::from));
        named.or(numbers.map(|(picture, grid)| picture.for_grid(grid)))
    }

    pub(crate) fn numbers() -> [Self; 2] {
        [0, 1].map(|kind| Self(Kind::Numbers(kind, Grid::clamped(4, 4))))
    }

    /// For a picture of numbers: whether it is coloured by fringe, and its grid.
    pub(crate) fn numbering(self) -> Option<(bool, Grid)> {
        if let Kind::Numbers(kind, grid) = self.0 { Some((kind == 1, grid)) } else { None }
    }

    /// Only a picture of numbers changes with the grid.
    pub(crate) fn for_grid(self, grid: Grid) -> Self {
        if let Kind::Numbers(kind, _) = self.0 { Self(Kind::Numbers(kind, grid.for_tiles())) } else { self }
    }

    /// For a drawn picture it is only that of its style; `to_string` has the whole.
    pub fn name(self) -> &'static str {
        match self.0 {
            Kind::Gallery(_) => NAMES[self.index()],
            Kind::Drawn(drawn) => drawn.style.key(),
            Kind::Numbers(kind, _) => NUMBERS[usize::from(kind)],
        }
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
        self.drawn().is_none_or(|drawn| Drawn::FIRST.contains(&drawn)) && self.numbering().is_none()
    }

    pub fn drawing_path(self) -> String {
        format!("gallery/{self}.{}", if self.drawn().is_some() { "webp" } else { "svg" })
    }

    /// For a drawn picture, a sample of its style.
    pub fn thumbnail_path(self) -> String {
        format!("gallery/{}.{}", self.name(), if self.numbering().is_some() { "svg" } else { "webp" })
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
        match self.0 {
            Kind::Drawn(drawn) => drawn.fmt(f),
            Kind::Numbers(_, grid) => write!(f, "{}-{grid}", self.name()),
            Kind::Gallery(_) => f.write_str(self.name()),
        }
    }
}
