//! Pictures from outside the game: where they are, whom to credit, and why one has not come.

use serde::{Deserialize, Serialize};

/// In bytes. MediaWiki allows no longer name.
const LONGEST_NAME: usize = 255;
const LONGEST_ADDRESS: usize = 2048;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Remote {
    /// A file's name on Wikimedia Commons, with `_` for each space.
    Commons(String),
    /// It may be relative to the page.
    Address(String),
}

impl Remote {
    pub fn commons(name: &str) -> Option<Self> {
        let name = name.strip_prefix("File:").unwrap_or(name);
        let name: String = name.chars().map(|letter| if letter == ' ' { '_' } else { letter }).collect();
        let is_legal = name.bytes().all(|byte| byte > b' ' && !b"#<>[]|{}".contains(&byte));
        (is_legal && (1..=LONGEST_NAME).contains(&name.len())).then_some(Self::Commons(name))
    }

    /// A web address that is all of a typed or pasted text. A file's page on Commons stands for that file.
    pub fn in_text(text: &str) -> Option<Self> {
        let text = text.trim();
        let (scheme, rest) = text.split_once("://").filter(|_| !text.contains(char::is_whitespace))?;
        if !["http", "https"].iter().any(|web| scheme.eq_ignore_ascii_case(web)) {
            return None;
        }
        match rest
            .strip_prefix("commons.wikimedia.org/wiki/File:")
            .and_then(|name| name.split(['?', '#']).next())
        {
            Some(name) => Self::commons(&percent_encoding::percent_decode_str(name).decode_utf8_lossy()),
            None => Self::address(text),
        }
    }

    pub fn address(address: &str) -> Option<Self> {
        (1..=LONGEST_ADDRESS).contains(&address.len()).then(|| Self::Address(address.into()))
    }
}

/// What is shown wherever a picture is. Each part may be empty, and all of it is another site's text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Credit {
    pub title: String,
    pub author: String,
    pub licence: String,
    /// The address of the licence's terms.
    pub terms: String,
    /// The address of the picture's own page.
    pub page: String,
    /// `None` once it has been cropped, since a link would bring all of it.
    pub remote: Option<Remote>,
}

impl Credit {
    /// As a link carries it.
    pub fn of_line(line: String, remote: Option<Remote>) -> Option<Self> {
        (!line.is_empty() || remote.is_some()).then(|| Self { author: line, remote, ..Self::default() })
    }

    /// An address alone is no credit.
    pub fn is_shown(&self) -> bool {
        !self.title.is_empty() || !self.author.is_empty()
    }

    pub fn line(&self) -> String {
        let page = self.page.trim_start_matches("https://");
        let parts = [self.title.as_str(), &self.author, &self.licence, page];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RemoteError {
    Offline,
    Unreachable,
    /// A browser does not tell a host that forbids reading from one that does not answer.
    ForbiddenOrUnreachable,
    /// For so many seconds.
    Busy(u32),
    Failed,
    Gone,
    Slow,
    BadAddress,
}

impl RemoteError {
    /// In seconds, for a host that is busy and does not say for how long.
    pub const USUAL_WAIT: u32 = 5;

    pub fn may_pass(self) -> bool {
        !matches!(self, Self::Gone | Self::BadAddress)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_the_same_however_commons_writes_it() {
        for name in ["File:Red fox.jpg", "Red_fox.jpg"] {
            assert_eq!(Remote::commons(name), Some(Remote::Commons("Red_fox.jpg".into())));
        }
    }

    #[test]
    fn a_pasted_text_is_an_address_only_if_it_is_nothing_else() {
        assert_eq!(
            Remote::in_text(" HTTPS://a.example/b.jpg\r\n"),
            Remote::address("HTTPS://a.example/b.jpg")
        );
        let page = "https://commons.wikimedia.org/wiki/File:R%C3%B8d_rev+1.jpg#file";
        assert_eq!(Remote::in_text(page), Remote::commons("Rød rev+1.jpg"));
        for text in ["red fox", "see https://a.example/b.jpg", "javascript://x", "file:///b.jpg"] {
            assert_eq!(Remote::in_text(text), None, "{text}");
        }
    }

    #[test]
    fn a_name_is_of_one_file() {
        for name in ["", "File:", "A.jpg|File:B.jpg", "A\n.jpg", "<b>.jpg", &"a".repeat(256)] {
            assert_eq!(Remote::commons(name), None, "{name}");
        }
    }
}
