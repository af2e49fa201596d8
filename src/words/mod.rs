//! Everything that a player reads.
//!
//! A text has `{0}`, `{1}`… for values. Where it has two forms, `one|other`, the first value picks.

pub mod chinese;
pub mod english;
mod explain;
mod figures;
pub(crate) mod jigsaw;
mod language;
mod modes;
pub mod norwegian;
mod spoken;
mod titles;

use std::cell::Cell;
use std::fmt::Display;

pub use english::Word;
pub use explain::*;
pub use figures::*;
pub use language::Language;
pub(crate) use modes::of_mode;
pub(crate) use spoken::{describe, describe_hint, describe_move};
pub(crate) use titles::{style, title};

use crate::game::{Difficulty, Mode};
use crate::picture::BuiltIn;

pub type Catalogue = fn(Word) -> &'static str;

thread_local! {
    // The page fetches English like any other language, so that no player downloads two.
    static CATALOGUE: Cell<Catalogue> = Cell::new(if cfg!(split) { |_| "" } else { english::text });
}

pub fn use_catalogue(catalogue: Catalogue) {
    CATALOGUE.set(catalogue);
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
    let form = match text.split_once('|') {
        Some((one, _)) if values.first().is_some_and(|count| count == "1") => one,
        Some((_, other)) => other,
        None => text,
    };
    let mut parts = form.split('{');
    let mut filled = String::from(parts.next().unwrap_or_default());
    for (index, rest) in parts.filter_map(|part| part.split_once('}')) {
        filled.extend(index.parse().ok().and_then(|index: usize| values.get(index)).map(String::as_str));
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
    fn every_translation_has_the_values_of_the_english() {
        let values = |form: &str| ["{0}", "{1}", "{2}", "{3}"].map(|value| form.contains(value));
        for &word in english::ALL {
            let english = english::text(word).rsplit('|').next().unwrap();
            for form in [english::text, chinese::text, norwegian::text]
                .into_iter()
                .flat_map(|text| text(word).split('|'))
            {
                assert!(!form.is_empty() && values(form) == values(english), "{word:?}: {form}");
            }
        }
    }

    #[test]
    fn values_stay_text() {
        assert_eq!(fill("{0} and {1}", &["{1}|x".into(), "b".into()]), "{1}|x and b");
    }
}
