//! Everything that a player reads. The texts are in `locales/`, from which `build/locales.rs` declares [`Word`].
//!
//! Here a text has `{0}`, `{1}`… for values, and `{#0}` for a number. Where it has forms, `one|other`, the first value picks.

mod explain;
mod figures;
pub(crate) mod jigsaw;
mod language;
mod modes;
mod spoken;
mod titles;

use std::cell::Cell;
use std::fmt::Display;

pub use explain::*;
pub use figures::*;
pub use language::Language;
pub(crate) use modes::of_mode;
pub(crate) use spoken::{describe, describe_hint, describe_move};
pub(crate) use titles::{style, title};

use crate::picture::BuiltIn;
use tessera_game::{Difficulty, Mode};

include!(concat!(env!("OUT_DIR"), "/words.rs"));

pub type Catalogue = fn(Word) -> &'static str;

/// How a language counts.
#[derive(Clone, Copy)]
pub(crate) struct Counting {
    /// Which of a text's forms a count takes.
    pub form: fn(&str) -> usize,
    pub numeral: fn(&str) -> String,
}

thread_local! {
    // The page fetches English like any other language, so that no player downloads two.
    static CATALOGUE: Cell<Catalogue> = Cell::new(if cfg!(page) { |_| "" } else { english::text });
    static COUNTING: Cell<Counting> = Cell::new(Counting { form: |count| (count != "1").into(), numeral: str::to_owned });
}

pub fn use_catalogue(catalogue: Catalogue) {
    CATALOGUE.set(catalogue);
}

pub(crate) fn use_counting(counting: Counting) {
    COUNTING.set(counting);
}

/// Keeps a figure such as 4×3 from being read from the right.
pub(crate) fn left_to_right(text: String) -> String {
    if Word::Direction.text() == "rtl" { format!("\u{2066}{text}\u{2069}") } else { text }
}

impl Word {
    pub fn text(self) -> &'static str {
        CATALOGUE.get()(self)
    }

    pub fn with(self, values: &[&dyn Display]) -> String {
        fill(self.text(), &values.iter().map(ToString::to_string).collect::<Vec<_>>())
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

/// In one pass, so that braces in a value, such as a file's name, stay as they are.
fn fill(text: &str, values: &[String]) -> String {
    let counting = COUNTING.get();
    let form = values
        .first()
        .filter(|_| text.contains('|'))
        .and_then(|count| text.split('|').nth((counting.form)(count)));
    let mut parts = form.unwrap_or(text).split('{');
    let mut filled = String::from(parts.next().unwrap_or_default());
    for (index, rest) in parts.filter_map(|part| part.split_once('}')) {
        let value = index.trim_start_matches('#').parse().ok().and_then(|index: usize| values.get(index));
        filled.extend(
            value.map(|value| if index.starts_with('#') { (counting.numeral)(value) } else { value.clone() }),
        );
        filled.push_str(rest);
    }
    filled
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_pick_their_form() {
        assert_eq!(
            [0, 1, 21].map(|count| Word::MoveCount.with(&[&count])),
            ["0 moves", "1 move", "21 moves"]
        );
    }

    #[test]
    fn values_stay_text() {
        assert_eq!(fill("{0} and {1}", &["{1}|x".into(), "b".into()]), "{1}|x and b");
    }
}
