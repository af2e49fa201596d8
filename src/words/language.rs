//! The languages that there are catalogues for.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    Chinese,
    Norwegian,
}

impl Language {
    pub const ALL: [Self; 3] = [Self::English, Self::Chinese, Self::Norwegian];

    /// For the page's `lang`, for dates, and in the settings.
    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh-Hans",
            Self::Norwegian => "nb",
        }
    }

    /// In the language itself.
    pub fn name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Chinese => "简体中文",
            Self::Norwegian => "Norsk bokmål",
        }
    }

    pub fn parse(tag: &str) -> Option<Self> {
        match tag.split('-').next()? {
            "en" => Some(Self::English),
            "zh" => Some(Self::Chinese),
            "nb" | "nn" | "no" => Some(Self::Norwegian),
            _ => None,
        }
    }

    /// The first of a browser's languages that there is a catalogue for.
    pub fn choose(tags: &[String]) -> Self {
        tags.iter().find_map(|tag| Self::parse(tag)).unwrap_or(Self::English)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_known_language_is_chosen() {
        let choice = |tags: &str| Language::choose(&tags.split(' ').map(String::from).collect::<Vec<_>>());
        assert_eq!(
            ["de no-NO en", "zh-CN", "fr nl"].map(choice),
            [Language::Norwegian, Language::Chinese, Language::English]
        );
    }
}
