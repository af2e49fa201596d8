//! Everything that a player reads. The texts are in `locales/`, from whose keys `build.rs` declares [`Word`].

mod backups;
mod catalogue;
mod explain;
mod figures;
mod help;
pub(crate) mod jigsaw;
mod language;
mod modes;
mod pictures;
mod runs;
mod spoken;
mod titles;
pub(crate) mod together;

use std::fmt::Display;

pub use catalogue::{Catalogue, Counting, Forms};
pub use explain::*;
pub use figures::*;
pub(crate) use help::how_to_play;
pub use language::Language;
pub(crate) use modes::of_mode;
pub use spoken::announcement;
pub(crate) use titles::{shelf, title};

use crate::picture::BuiltIn;
use tessera_art::Style;
use tessera_game::{Difficulty, Mode};

include!(concat!(env!("OUT_DIR"), "/words.rs"));

/// The catalogue that the page speaks, as the runtime provides it to the root owner.
#[cfg(page)]
#[derive(Clone, Copy)]
pub struct Spoken(pub leptos::prelude::StoredValue<&'static Catalogue>);

#[cfg(page)]
fn catalogue() -> Option<&'static Catalogue> {
    use leptos::prelude::*;
    use_context::<Spoken>()?.0.try_get_value()
}

/// With no page, and so in native tests, everything is said in English.
#[cfg(not(page))]
fn catalogue() -> Option<&'static Catalogue> {
    static ENGLISH: std::sync::LazyLock<Option<Catalogue>> = std::sync::LazyLock::new(|| {
        let file = include_str!("../../locales/en.json");
        Catalogue::of_texts(serde_json::from_str(file).ok()?)
    });
    ENGLISH.as_ref()
}

/// Keeps a figure such as 4×3 from being read from the right.
pub(crate) fn left_to_right(text: String) -> String {
    if Word::Direction.text() == "rtl" { format!("\u{2066}{text}\u{2069}") } else { text }
}

/// For a player's text that is joined to other text.
pub fn isolated(text: &str) -> String {
    catalogue().map(|catalogue| catalogue.isolate(text)).unwrap_or_default()
}

pub(crate) fn style(style: Style) -> Word {
    [Word::Glass, Word::Ink, Word::Flora, Word::StarTiles, Word::Mosaic, Word::Map, Word::Marble]
        [style as usize]
}

impl Word {
    pub fn text(self) -> &'static str {
        catalogue().map_or("", |catalogue| catalogue.text(self))
    }

    pub fn with(self, values: &[&dyn Display]) -> String {
        catalogue().map(|catalogue| catalogue.fill(self, values)).unwrap_or_default()
    }

    /// Of a text that is a list, with `;` between its items.
    pub fn item(self, index: usize) -> &'static str {
        self.text().split(';').nth(index).unwrap_or_default()
    }

    pub fn for_mode(mode: Mode) -> Self {
        of_mode(mode).name
    }

    pub fn for_difficulty(difficulty: Difficulty) -> Self {
        match difficulty {
            Difficulty::Easy => Self::Easy,
            Difficulty::Medium => Self::Medium,
            Difficulty::Hard => Self::Hard,
            Difficulty::Expert => Self::Expert,
            Difficulty::Custom => Self::Custom,
        }
    }

    pub fn for_picture(picture: BuiltIn) -> Self {
        const TITLES: [Word; BuiltIn::COUNT] = [
            Word::Balloons,
            Word::Reef,
            Word::City,
            Word::Garden,
            Word::Space,
            Word::Fox,
            Word::Harbour,
            Word::Koi,
            Word::Aurora,
            Word::Jungle,
            Word::Peacock,
            Word::Savanna,
        ];
        let numbers = picture
            .numbering()
            .map(|(by_fringe, _)| if by_fringe { Word::NumbersByFringe } else { Word::NumbersByRow });
        picture.drawn().map(|drawn| style(drawn.style)).or(numbers).unwrap_or(TITLES[picture.index()])
    }
}
