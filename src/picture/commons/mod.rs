//! Wikimedia Commons: what to ask its API, and what its answers mean. `docs/library.md` gives the sources.

mod family;
mod shelves;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

pub use shelves::Shelf;

use super::{Credit, Remote, RemoteError, Size};

pub const NAME: &str = "Wikimedia Commons";
pub const AGENT: &str = concat!("Tessera/", env!("CARGO_PKG_VERSION"), " (picture puzzle)");
const SITE: &str = "https://commons.wikimedia.org/";
/// `index.html` allows the same.
const PICTURE_HOSTS: [&str; 2] = ["https://thumb.wikimedia.org/", "https://upload.wikimedia.org/"];
/// It serves no others.
const WIDTHS: [u32; 6] = [330, 500, 960, 1280, 1920, 3840];
const THUMBNAIL_WIDTH: u32 = 500;
const PAGE_LENGTH: &str = "48";
/// In characters, so that a whole credit fits a link.
const LONGEST_TEXT: usize = 64;

/// The fields of an answer's `continue`, which ask for the next page. There are none for the first.
pub type Continuation = BTreeMap<String, Value>;

#[derive(Clone, Debug, PartialEq)]
pub struct File {
    pub credit: Credit,
    /// Of the original.
    pub size: Size,
    /// Of the copy at the width that was asked for.
    pub url: String,
}

#[derive(Debug, Default, PartialEq)]
pub struct Page {
    pub files: Vec<File>,
    pub next: Option<Continuation>,
}

/// `None` for words that no picture is shown for.
pub fn search_url(words: &str, from: &Continuation) -> Option<String> {
    let mut query = query(THUMBNAIL_WIDTH);
    query.extend_pairs([("generator", "search"), ("gsrnamespace", "6"), ("gsrlimit", PAGE_LENGTH)]);
    query.append_pair("gsrsearch", &family::search(words)?);
    for (key, value) in from {
        query.append_pair(key, &value.as_str().map_or(value.to_string(), String::from));
    }
    Some(format!("{SITE}w/api.php?{}", query.finish()))
}

pub fn file_url(name: &str, width: u32) -> String {
    let query =
        query(width).append_pair("titles", &format!("File:{name}")).append_pair("redirects", "1").finish();
    format!("{SITE}w/api.php?{query}")
}

fn query(width: u32) -> form_urlencoded::Serializer<'static, String> {
    let mut query = form_urlencoded::Serializer::new(String::new());
    query.extend_pairs([
        ("action", "query"),
        ("format", "json"),
        ("formatversion", "2"),
        ("origin", "*"),
        ("prop", "imageinfo"),
        ("iiprop", "url|size|mime|extmetadata"),
        ("iiextmetadatafilter", "Artist|ObjectName|LicenseShortName|LicenseUrl"),
        ("iiurlwidth", &width.to_string()),
    ]);
    query
}

/// The least that gives a playable crop this `longer_side`. It is below the original's, which may be refused.
pub fn width_for(original: Size, longer_side: u32) -> u32 {
    let played = original.width.max(original.height).min(2 * original.width.min(original.height)).max(1);
    let needed = u64::from(longer_side) * u64::from(original.width) / u64::from(played);
    let mut served = WIDTHS.into_iter().filter(|&width| width < original.width);
    served.clone().find(|&width| u64::from(width) >= needed).or(served.next_back()).unwrap_or(WIDTHS[0])
}

/// The answer to a [`search_url`]. `text_of` takes the text out of HTML.
pub fn read_search(json: &str, text_of: fn(&str) -> String) -> Result<Page, RemoteError> {
    let mut page = read(json, text_of)?;
    page.files.retain(family::allows);
    Ok(page)
}

/// The answer to a [`file_url`].
pub fn read_file(json: &str, text_of: fn(&str) -> String) -> Result<File, RemoteError> {
    read(json, text_of)?.files.pop().ok_or(RemoteError::Gone)
}

/// An error can come with status 200, and no match comes with no `query`.
#[derive(Deserialize)]
struct Answer {
    error: Option<ApiError>,
    #[serde(default)]
    query: Pages,
    #[serde(rename = "continue")]
    next: Option<Continuation>,
}

#[derive(Deserialize)]
struct ApiError {
    code: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Pages {
    pages: Vec<FilePage>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct FilePage {
    title: String,
    index: u32,
    /// Empty for a file that is gone.
    imageinfo: Vec<ImageInfo>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ImageInfo {
    width: u32,
    height: u32,
    thumburl: String,
    descriptionshorturl: String,
    /// PHP writes an empty one as a list.
    extmetadata: Value,
}

fn read(json: &str, text_of: fn(&str) -> String) -> Result<Page, RemoteError> {
    let Answer { error, query: Pages { mut pages }, next } =
        serde_json::from_str(json).or(Err(RemoteError::Failed))?;
    if let Some(ApiError { code }) = error {
        let is_busy = ["ratelimited", "maxlag", "cirrussearch-too-busy-error"].contains(&code.as_str());
        return Err(if is_busy { RemoteError::Busy(RemoteError::USUAL_WAIT) } else { RemoteError::Failed });
    }
    pages.sort_by_key(|page| page.index);
    Ok(Page { files: pages.into_iter().filter_map(|page| page.into_file(text_of)).collect(), next })
}

impl FilePage {
    fn into_file(mut self, text_of: fn(&str) -> String) -> Option<File> {
        let info = self.imageinfo.pop()?;
        let Some(Remote::Commons(name)) = Remote::commons(&self.title) else { return None };
        let value = |key| info.extmetadata[key]["value"].as_str().unwrap_or_default();
        let text = |key| shortened(&text_of(value(key)));
        let stem = name.rsplit_once('.').map_or(name.as_str(), |(stem, _)| stem).replace('_', " ");
        let long_page = format!(
            "{SITE}wiki/File:{}",
            String::from_iter(form_urlencoded::byte_serialize(name.as_bytes()))
        );
        let credit = Credit {
            title: Some(text("ObjectName")).filter(|title| !title.is_empty()).unwrap_or(shortened(&stem)),
            author: text("Artist"),
            licence: text("LicenseShortName"),
            terms: value("LicenseUrl").into(),
            page: Some(info.descriptionshorturl).filter(|page| page.starts_with(SITE)).unwrap_or(long_page),
            remote: Some(Remote::Commons(name)),
        };
        let size = Size { width: info.width, height: info.height };
        let is_served = PICTURE_HOSTS.iter().any(|host| info.thumburl.starts_with(host));
        (is_served && size.pixels() > 0).then_some(File { credit, size, url: info.thumburl })
    }
}

/// On one line.
fn shortened(text: &str) -> String {
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    match text.char_indices().nth(LONGEST_TEXT) {
        Some((end, _)) => format!("{}…", text[..end].trim_end()),
        None => text,
    }
}
