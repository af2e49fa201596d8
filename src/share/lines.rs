//! Breaks text into lines, which a canvas does not do.

const ISOLATE: char = '\u{2068}';
const END_OF_ISOLATE: char = '\u{2069}';

/// Breaks at new lines, and where it must, after a space or a Chinese or Japanese stop. A word that is longer than a
/// line breaks between its letters.
pub fn wrap(text: &str, fits: &dyn Fn(&str) -> bool) -> Vec<String> {
    let mut lines = Vec::new();
    let mut line = String::new();
    for word in text.split_inclusive([' ', '\n', '，', '、', '。']) {
        let is_too_long = !fits(word.trim_end());
        for piece in word.split_inclusive(|_| is_too_long) {
            if line.ends_with('\n') || (!line.is_empty() && !fits(format!("{line}{piece}").trim_end())) {
                // Each line is drawn alone, so a name that goes on must be isolated again.
                let open = line.matches(ISOLATE).count().saturating_sub(line.matches(END_OF_ISOLATE).count());
                lines.push(line.trim_end().to_owned());
                line = ISOLATE.to_string().repeat(open);
            }
            line += piece;
        }
    }
    lines.push(line);
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines_of_six(text: &str) -> Vec<String> {
        wrap(text, &|line| {
            line.chars().filter(|letter| ![ISOLATE, END_OF_ISOLATE].contains(letter)).count() <= 6
        })
    }

    #[test]
    fn words_stay_whole_unless_they_are_longer_than_a_line() {
        assert_eq!(lines_of_six("a bc def\ng"), ["a bc", "def", "g"]);
        assert_eq!(lines_of_six("a 一二三四五六七八"), ["a 一二三四", "五六七八"]);
    }

    #[test]
    fn a_name_keeps_its_direction_on_its_second_line() {
        assert_eq!(lines_of_six("a \u{2068}سارة علي\u{2069} 7"), ["a \u{2068}سارة", "\u{2068}علي\u{2069} 7"]);
    }
}
