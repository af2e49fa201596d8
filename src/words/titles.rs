//! What drawn pictures are called.

use super::Word;
use crate::picture::commons::Shelf;
use tessera_art::Drawn;

pub(crate) fn title(drawn: Drawn) -> String {
    let subject = Word::Subjects.item(drawn.title());
    Word::Title.with(&[&subject, &Word::Moods.item(drawn.mood())])
}

pub(crate) fn shelf(shelf: Shelf) -> &'static str {
    Word::Shelves.item(shelf as usize)
}

#[cfg(test)]
mod tests {
    use super::*;
    use tessera_art::MOODS;

    #[test]
    fn every_subject_and_mood_has_a_name() {
        let lengths = [Word::Subjects, Word::Moods].map(|list| list.text().split(';').count());
        assert_eq!(lengths, [Drawn::parse("windmill-1-1x1").unwrap().title() + 1, MOODS]);
        assert_eq!(Word::Shelves.text().split(';').count(), Shelf::ALL.len());
        assert!(title(Drawn::parse("owl-1-1x1").unwrap()).starts_with("“Owl "));
        assert_eq!(title(Drawn::parse("ink-17-3x4").unwrap()), "“Mountain lake at dawn”");
    }
}
