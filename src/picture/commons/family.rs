//! Keeps shelves and searches fit for a family. Commons has no safe search, so this lessens the risk and no more.

use super::File;
use crate::picture::Remote;

/// A query may have 300 characters besides its categories, so these and the player's words share that.
const EXCLUDED_WORDS: [&str; 26] = [
    "nude",
    "nudity",
    "naked",
    "erotic",
    "sex",
    "penis",
    "vulva",
    "topless",
    "mating",
    "war",
    "battle",
    "soldier",
    "weapon",
    "corpse",
    "dead",
    "death",
    "carcass",
    "skull",
    "blood",
    "surgery",
    "anatomy",
    "disease",
    "execution",
    "crucifixion",
    "massacre",
    "prey",
];
const EXCLUDED_CATEGORIES: [&str; 4] = ["Nudity", "Nude_women", "Nude_men", "Corpses"];
/// In characters.
const LONGEST_SEARCH: usize = 60;

/// Without punctuation or capitals, no word is an operator that could undo the exclusions.
fn words_of(text: &str) -> Vec<String> {
    let words = text.split(|letter: char| letter.is_ascii_punctuation() || letter.is_whitespace());
    words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}

fn is_excluded(word: &str) -> bool {
    EXCLUDED_WORDS.contains(&word) || word.strip_suffix('s').is_some_and(|one| EXCLUDED_WORDS.contains(&one))
}

/// `None` if there are no words, or they ask for what is excluded.
pub(super) fn search(text: &str) -> Option<String> {
    let words = words_of(text);
    if words.is_empty() || words.iter().any(|word| is_excluded(word)) {
        return None;
    }
    let mut query: String = words.join(" ").chars().take(LONGEST_SEARCH).collect();
    query += " filetype:bitmap incategory:Featured_pictures_on_Wikimedia_Commons";
    query.extend(EXCLUDED_WORDS.map(|word| format!(" -{word}")));
    query.extend(EXCLUDED_CATEGORIES.map(|category| format!(" -incategory:{category}")));
    Some(query)
}

/// A second look, at the names of what has come.
pub(super) fn allows(file: &File) -> bool {
    let Some(Remote::Commons(name)) = &file.credit.remote else { return false };
    !words_of(&format!("{name} {}", file.credit.title)).iter().any(|word| is_excluded(word))
}
