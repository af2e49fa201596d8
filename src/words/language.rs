//! The languages that `locales/` has a file for.

include!(concat!(env!("OUT_DIR"), "/languages.rs"));

impl Language {
    /// For the page's `lang`, for dates, and in the settings.
    pub fn tag(self) -> &'static str {
        TAGS[self as usize]
    }

    /// In the language itself.
    pub fn name(self) -> &'static str {
        NAMES[self as usize]
    }

    /// `assets/js/words.js` guesses alike, before this code has come.
    pub fn parse(tag: &str) -> Option<Self> {
        let has = |part: &str| tag.split('-').any(|other| other == part);
        let language = match tag.split('-').next()? {
            "zh" if has("Hant") || (!has("Hans") && ["TW", "HK", "MO"].into_iter().any(has)) => "zh-Hant",
            "zh" => "zh-Hans",
            "nn" | "no" => "nb",
            language => language,
        };
        [tag, language]
            .into_iter()
            .find_map(|wanted| Self::ALL.into_iter().find(|known| known.tag() == wanted))
    }

    /// The first of a browser's languages that there is a file for.
    pub fn choose(tags: &[String]) -> Self {
        tags.iter().find_map(|tag| Self::parse(tag)).unwrap_or(Self::English)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_known_language_is_chosen() {
        let choice =
            |tags: &str| Language::choose(&tags.split(' ').map(String::from).collect::<Vec<_>>()).tag();
        assert_eq!(["xx no-NO en", "pt-PT de", "xx yy"].map(choice), ["nb", "pt", "en"]);
        assert_eq!(["zh", "zh-CN", "zh-Hans-HK"].map(choice), ["zh-Hans"; 3]);
        assert_eq!(["zh-TW", "zh-HK", "zh-Hant"].map(choice), ["zh-Hant"; 3]);
    }
}
