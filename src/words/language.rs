//! The languages that `locales/` has a file for. `assets/js/words.js` matches a player's wishes to them.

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

    pub fn from_tag(tag: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|language| language.tag() == tag)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_language_is_found_by_its_tag() {
        assert_eq!(Language::from_tag("zh-Hans"), Some(Language::ZhHans));
        assert_eq!(Language::from_tag("de").map(Language::name), Some("Deutsch"));
        assert_eq!(Language::from_tag("xx"), None);
    }
}
