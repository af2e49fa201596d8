//! The texts of one language, as a file of `locales/` has them: see `docs/languages.md`.

use std::fmt::Display;

use super::{WORD_COUNT, Word};

/// How a language counts.
pub trait Counting: Send + Sync {
    /// Such as `one` or `few`: the ending of the key that a count takes.
    fn plural_category(&self, count: &str) -> String;
    /// A number such as `1234` or `1.50`, with its decimals kept.
    fn numeral(&self, number: &str) -> String;
}

pub struct Catalogue {
    /// One for each [`Word`], in the order of their keys.
    entries: Vec<Forms>,
    counting: Box<dyn Counting>,
}

/// Each text of a word with its plural category, which is empty for a word that has only one.
pub type Forms = Vec<(String, String)>;

impl Catalogue {
    /// `None` unless it has every word.
    pub fn new(entries: Vec<Forms>, counting: impl Counting + 'static) -> Option<Self> {
        (entries.len() == WORD_COUNT).then(|| Self { entries, counting: Box::new(counting) })
    }

    /// From the keys and texts of a file, which for the page the build has compiled.
    #[cfg(not(page))]
    pub(super) fn of_texts(texts: std::collections::BTreeMap<String, String>) -> Option<Self> {
        let mut words = std::collections::BTreeMap::<String, Forms>::new();
        for (key, text) in texts {
            let (word, category) = key.split_once('_').unwrap_or((&key, ""));
            words.entry(word.into()).or_default().push((category.into(), text));
        }
        Self::new(words.into_values().collect(), EnglishCounting)
    }

    /// Empty for a word that has plural forms.
    pub fn text(&self, word: Word) -> &str {
        self.form(word, "").unwrap_or_default()
    }

    fn form(&self, word: Word, category: &str) -> Option<&str> {
        self.entries[word as usize].iter().find(|form| form.0 == category).map(|form| form.1.as_str())
    }

    /// In one pass, so that braces in a value, such as a file's name, stay as they are.
    pub fn fill(&self, word: Word, values: &[&dyn Display]) -> String {
        let values: Vec<String> = values.iter().map(ToString::to_string).collect();
        let mut rest = self.template(word, values.first().map_or("", String::as_str)).unwrap_or_default();
        let mut filled = String::new();
        while let Some((before, opened)) = rest.split_once("{{")
            && let Some((placeholder, after)) = opened.split_once("}}")
        {
            filled += before;
            filled += &self.value(placeholder, &values).unwrap_or_default();
            rest = after;
        }
        filled + rest
    }

    pub fn numeral(&self, number: &str) -> String {
        self.counting.numeral(number)
    }

    /// Lets a value keep its own direction, and keeps it from disturbing the text around it.
    pub fn isolate(&self, value: &str) -> String {
        if self.text(Word::Direction) == "rtl" || value.contains(may_run_from_the_right) {
            format!("\u{2068}{value}\u{2069}")
        } else {
            value.into()
        }
    }

    /// A word's only text, or else its plural form for `count`.
    fn template(&self, word: Word, count: &str) -> Option<&str> {
        let text = self.form(word, "").or_else(|| self.form(word, &self.counting.plural_category(count)));
        text.or_else(|| self.form(word, "other"))
    }

    fn value(&self, placeholder: &str, values: &[String]) -> Option<String> {
        let at = |index: &str| values.get(index.parse::<usize>().ok()?);
        if placeholder == "count" {
            Some(self.counting.numeral(values.first()?))
        } else if let Some(index) = placeholder.strip_suffix(", number") {
            Some(self.counting.numeral(at(index)?))
        } else {
            Some(self.isolate(at(placeholder)?))
        }
    }
}

/// Unicode's blocks for such scripts, and its marks that set a direction.
fn may_run_from_the_right(letter: char) -> bool {
    matches!(
        u32::from(letter),
        0x590..=0x8ff | 0x200f | 0x202a..=0x202e | 0x2067 | 0xfb1d..=0xfdff | 0xfe70..=0xfefc | 0x10800..=0x10fff | 0x1e800..=0x1efff
    )
}

/// Stands in for the browser's rules where there is no browser.
#[cfg(not(page))]
struct EnglishCounting;

#[cfg(not(page))]
impl Counting for EnglishCounting {
    fn plural_category(&self, count: &str) -> String {
        if count == "1" { "one" } else { "other" }.into()
    }

    fn numeral(&self, number: &str) -> String {
        number.into()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    /// English, with these texts in place of all forms of their words.
    fn catalogue(json: &str) -> Catalogue {
        let read = |json| serde_json::from_str::<BTreeMap<String, String>>(json).unwrap();
        let (mut texts, changed) = (read(include_str!("../../locales/en.json")), read(json));
        texts.retain(|key, _| changed.keys().all(|other| other.split('_').next() != key.split('_').next()));
        texts.extend(changed);
        Catalogue::of_texts(texts).unwrap()
    }

    #[test]
    fn each_word_finds_the_text_of_its_key() {
        let words = catalogue("{}");
        assert_eq!(
            [Word::Delete, Word::DeleteAll, Word::Watch].map(|word| words.text(word)),
            ["Delete {{0}}", "Delete all", "Watch"]
        );
    }

    #[test]
    fn counts_pick_their_form() {
        let said = [0, 1, 21].map(|count| Word::MoveCount.with(&[&count]));
        assert_eq!(said, ["0 moves", "1 move", "21 moves"]);
    }

    #[test]
    fn a_form_that_the_file_lacks_falls_back_on_other() {
        let words = catalogue(r#"{"MoveCount_other": "{{count}} 步"}"#);
        assert_eq!(words.fill(Word::MoveCount, &[&1]), "1 步");
    }

    #[test]
    fn values_stay_text() {
        let words = catalogue(r#"{"Title": "{{0}} and {{1}}"}"#);
        assert_eq!(words.fill(Word::Title, &[&"{{1}}", &"b"]), "{{1}} and b");
    }

    #[test]
    fn from_the_right_a_value_keeps_its_direction_and_a_number_needs_none() {
        let words = catalogue(r#"{"Direction": "rtl", "Title": "{{0}} {{1, number}}"}"#);
        assert_eq!(words.fill(Word::Title, &[&"1:05", &7]), "\u{2068}1:05\u{2069} 7");
    }

    #[test]
    fn from_the_left_only_a_value_from_the_right_is_isolated() {
        assert_eq!(Word::From.with(&[&"Åse 明"]), "From Åse 明");
        assert_eq!(Word::From.with(&[&"سارة"]), "From \u{2068}سارة\u{2069}");
    }

    #[test]
    fn a_damaged_file_says_less_and_never_panics() {
        let words = catalogue(r#"{"Title": "{{7}}{{x}}{{count}}{{"}"#);
        assert_eq!(words.fill(Word::Title, &[]), "{{");
        assert!(Catalogue::of_texts([("Start".into(), "Start".into())].into()).is_none());
    }
}
