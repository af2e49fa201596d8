//! Fetches from Wikimedia Commons and from addresses. This code comes on demand.

use std::sync::atomic::{AtomicU64, Ordering};

use leptos::prelude::window;
use tessera_game::{Grid, Mode};
use web_sys::{Blob, Url};

use crate::browser::download::{Download, DownloadError};
use crate::browser::{self, bytes, time};
use crate::flow::{PictureName, Problem};
use crate::picture::commons::{self, Continuation, File, Page};
use crate::picture::{Credit, MAX_BYTES, Picture, Refusal, RemoteError, Size};

const LONGEST_ANSWER: u64 = 2_000_000;
/// On the side of a jigsaw's piece, so that it stays sharp when zoomed in on.
const PIECE_PIXELS: f64 = 80.0;
/// A host that asks for a longer wait is asked again after this.
const LONGEST_WAIT_SECONDS: u32 = 3600;

/// Until then Commons has asked to be left alone. In milliseconds since 1970.
static COMMONS_BUSY_UNTIL: AtomicU64 = AtomicU64::new(0);

pub async fn search(words: &str, from: &Continuation) -> Result<Page, Problem> {
    let Some(url) = commons::search_url(words, from) else { return Ok(Page::default()) };
    commons::read_search(&ask_commons(&url).await?, browser::text_of_html).map_err(of_commons)
}

/// With the file that it is made of.
pub(super) async fn from_commons(name: &str, (mode, grid): (Mode, Grid)) -> Result<(Picture, Blob), Problem> {
    let for_pieces =
        if mode == Mode::Jigsaw { f64::from(grid.cols().max(grid.rows())) * PIECE_PIXELS } else { 0.0 };
    let side = Picture::side_for_this_screen().min(1920).max(for_pieces as u32);
    let describe = async |width| -> Result<File, Problem> {
        let answer = ask_commons(&commons::file_url(name, width)).await?;
        commons::read_file(&answer, browser::text_of_html).map_err(of_commons)
    };
    // Its size is not known until it has been asked for, and most are large and wide.
    let guess = commons::width_for(Size { width: 6000, height: 4000 }, side);
    let mut file = describe(guess).await?;
    if commons::width_for(file.size, side) != guess {
        file = describe(commons::width_for(file.size, side)).await?;
    }
    let download = Download { url: &file.url, most_bytes: MAX_BYTES, ..Download::default() };
    let content = download_from_commons(download).await?;
    Ok((decode(&content, &file.credit.title.clone(), Some(file.credit)).await?, content))
}

async fn ask_commons(url: &str) -> Result<String, Problem> {
    let header = Some(("Api-User-Agent", commons::AGENT));
    let answer =
        download_from_commons(Download { url, most_bytes: LONGEST_ANSWER, header, ..Download::default() });
    bytes::text(&answer.await?).await.ok_or(of_commons(RemoteError::Failed))
}

async fn download_from_commons(download: Download<'_>) -> Result<Blob, Problem> {
    let wait = COMMONS_BUSY_UNTIL.load(Ordering::Relaxed).saturating_sub(time::wall_clock());
    if wait > 0 {
        return Err(of_commons(RemoteError::Busy(wait.div_ceil(1000) as u32)));
    }
    let error = match download.run().await {
        Ok(content) => return Ok(content),
        Err(error) => cause(error, RemoteError::Unreachable),
    };
    if let RemoteError::Busy(seconds) = error {
        COMMONS_BUSY_UNTIL.store(time::wall_clock() + u64::from(seconds) * 1000, Ordering::Relaxed);
    }
    Err(of_commons(error))
}

fn of_commons(error: RemoteError) -> Problem {
    Problem::Remote(commons::NAME.into(), error)
}

/// A web address, made whole.
pub(super) struct Address(Url);

impl Address {
    pub fn parse(address: &str) -> Result<Self, Problem> {
        let url = Url::new_with_base(address, &browser::site_url()).ok();
        let url = url.filter(|url| matches!(url.protocol().as_str(), "https:" | "http:"));
        url.map(Self)
            .ok_or_else(|| Problem::Remote(address.chars().take(40).collect(), RemoteError::BadAddress))
    }

    /// `None` if it is this site's.
    pub fn other_host(&self) -> Option<String> {
        (window().location().origin() != Ok(self.0.origin())).then(|| self.0.host())
    }

    /// With the file that it is made of.
    pub async fn picture(&self, credit: Option<Credit>) -> Result<(Picture, Blob), Problem> {
        let (url, stays_on_this_host) = (self.0.href(), self.other_host().is_none());
        let name =
            url.split(['?', '#']).next().and_then(|path| path.rsplit('/').find(|part| !part.is_empty()));
        let name = name.unwrap_or_default();
        let silence =
            if stays_on_this_host { RemoteError::Unreachable } else { RemoteError::ForbiddenOrUnreachable };
        match (Download { url: &url, most_bytes: MAX_BYTES, stays_on_this_host, ..Download::default() })
            .run()
            .await
        {
            Ok(content) => Ok((decode(&content, name, credit).await?, content)),
            Err(DownloadError::TooLarge(bytes)) => Err(refused(name, Refusal::TooManyBytes(bytes))),
            Err(error) => Err(Problem::Remote(self.0.host(), cause(error, silence))),
        }
    }
}

/// `silence` is what it means if no answer comes.
fn cause(error: DownloadError, silence: RemoteError) -> RemoteError {
    match error {
        DownloadError::Offline => RemoteError::Offline,
        DownloadError::NoAnswer | DownloadError::Status(401 | 403, _) => silence,
        DownloadError::Slow => RemoteError::Slow,
        DownloadError::Status(404 | 410, _) => RemoteError::Gone,
        DownloadError::Status(429 | 503, wait) => {
            RemoteError::Busy(wait.unwrap_or(RemoteError::USUAL_WAIT).clamp(1, LONGEST_WAIT_SECONDS))
        }
        DownloadError::Status(..) | DownloadError::TooLarge(_) => RemoteError::Failed,
    }
}

async fn decode(content: &Blob, name: &str, credit: Option<Credit>) -> Result<Picture, Problem> {
    let picture = Picture::from_file(content, None).await.map_err(|refusal| refused(name, refusal))?;
    Ok(picture.credited(credit))
}

fn refused(name: &str, refusal: Refusal) -> Problem {
    Problem::Refused(PictureName::File(name.into()), refusal)
}
