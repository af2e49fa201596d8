//! Downloads within a size and a time, with no cookies. Dropping one stops it.

use std::pin::pin;

use futures::future::{Either, select};
use js_sys::{Array, Promise, Uint8Array};
use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    AbortController, Blob, Headers, ReadableStreamDefaultReader, ReadableStreamReadResult,
    RequestCredentials, RequestInit, RequestMode, Response,
};

use super::time;

/// With nothing received.
const LONGEST_SILENCE_MILLIS: u32 = 20_000;

/// Nothing tells how far an upload has come, so it is given the time for 100 kbit/s.
const SLOWEST_BYTES_PER_MILLI: usize = 12;

pub enum DownloadError {
    Offline,
    /// Or the host does not let this site read it.
    NoAnswer,
    Slow,
    /// With the seconds of its `Retry-After`.
    Status(u16, Option<u32>),
    /// With at least so many bytes.
    TooLarge(u64),
}

#[derive(Default)]
pub struct Download<'a> {
    pub url: &'a str,
    pub most_bytes: u64,
    /// Not even a redirect may lead to another host.
    pub stays_on_this_host: bool,
    pub header: Option<(&'a str, &'a str)>,
    /// A method other than GET, with what it sends.
    pub upload: Option<(&'a str, &'a [u8])>,
}

struct AbortOnDrop(AbortController);

impl Drop for AbortOnDrop {
    fn drop(&mut self) {
        self.0.abort();
    }
}

impl Download<'_> {
    pub async fn run(self) -> Result<Blob, DownloadError> {
        let (response, _abort) = self.begin().await?;
        if !response.ok() {
            let wait = response.headers().get("Retry-After").ok().flatten();
            return Err(DownloadError::Status(response.status(), wait.and_then(seconds_until)));
        }
        self.body(&response).await
    }

    /// The body of a failure too, with whether it is a success.
    pub async fn answer(self) -> Result<(bool, Blob), DownloadError> {
        let (response, _abort) = self.begin().await?;
        Ok((response.ok(), self.body(&response).await?))
    }

    async fn begin(&self) -> Result<(Response, AbortOnDrop), DownloadError> {
        let abort = AbortOnDrop(AbortController::new().map_err(no_answer)?);
        let options = RequestInit::new();
        options.set_signal(Some(&abort.0.signal()));
        options.set_mode(if self.stays_on_this_host { RequestMode::SameOrigin } else { RequestMode::Cors });
        options.set_credentials(RequestCredentials::SameOrigin);
        if let Some((name, value)) = self.header {
            let headers = Headers::new().map_err(no_answer)?;
            headers.set(name, value).map_err(no_answer)?;
            options.set_headers(&headers);
        }
        let mut patience = LONGEST_SILENCE_MILLIS;
        if let Some((method, bytes)) = self.upload {
            options.set_method(method);
            options.set_body(&Uint8Array::from(bytes));
            patience += (bytes.len() / SLOWEST_BYTES_PER_MILLI) as u32;
        }
        Ok((in_time(window().fetch_with_str_and_init(self.url, &options), patience).await?, abort))
    }

    async fn body(&self, response: &Response) -> Result<Blob, DownloadError> {
        let stated = response.headers().get("Content-Length").ok().flatten();
        self.check(stated.and_then(|length| length.parse().ok()).unwrap_or(0))?;
        let chunks = Array::new();
        if let Some(body) = response.body() {
            let reader: ReadableStreamDefaultReader = body.get_reader().unchecked_into();
            let mut length = 0;
            while let Ok(chunk) = in_time::<ReadableStreamReadResult>(reader.read(), LONGEST_SILENCE_MILLIS)
                .await?
                .get_value()
                .dyn_into::<Uint8Array>()
            {
                length += u64::from(chunk.length());
                self.check(length)?;
                chunks.push(&chunk);
            }
        }
        Blob::new_with_u8_array_sequence(&chunks).map_err(no_answer)
    }

    fn check(&self, length: u64) -> Result<(), DownloadError> {
        if length > self.most_bytes { Err(DownloadError::TooLarge(length)) } else { Ok(()) }
    }
}

async fn in_time<T: JsCast>(promise: Promise, millis: u32) -> Result<T, DownloadError> {
    match select(JsFuture::from(promise), pin!(time::sleep(millis))).await {
        Either::Left((answer, _)) => answer.map(JsCast::unchecked_into).map_err(no_answer),
        Either::Right(_) => Err(DownloadError::Slow),
    }
}

fn no_answer(_: JsValue) -> DownloadError {
    if window().navigator().on_line() { DownloadError::NoAnswer } else { DownloadError::Offline }
}

/// `Retry-After` has seconds or a date.
fn seconds_until(retry_after: String) -> Option<u32> {
    let date = Some(js_sys::Date::parse(&retry_after)).filter(|date| date.is_finite());
    retry_after.parse().ok().or(date.map(|date| ((date - js_sys::Date::now()) / 1000.0).ceil() as u32))
}
