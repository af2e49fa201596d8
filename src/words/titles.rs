//! What drawn pictures are called.

use super::Word;
use tessera_art::{Drawn, SUBJECTS, Style};

pub(crate) fn style(style: Style) -> Word {
    [Word::Glass, Word::Ink, Word::Flora, Word::StarTiles, Word::Mosaic, Word::Map, Word::Marble]
        [style as usize]
}

pub(crate) fn title(drawn: Drawn) -> String {
    let item = |list: Word, index: usize| list.text().split(';').nth(index).unwrap_or_default();
    let subject = item(Word::Subjects, drawn.style as usize * SUBJECTS + drawn.subject());
    Word::Title.with(&[&subject, &item(Word::Moods, drawn.mood())])
}

#[cfg(test)]
mod tests {
    use super::*;
    use tessera_art::MOODS;

    #[test]
    fn every_subject_and_mood_has_a_name() {
        let lengths = [Word::Subjects, Word::Moods].map(|list| list.text().split(';').count());
        assert_eq!(lengths, [Style::ALL.len() * SUBJECTS, MOODS]);
        assert_eq!(title(Drawn::parse("ink-17-3x4").unwrap()), "“Mountain lake at dawn”");
    }
}
