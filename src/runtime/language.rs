//! Fetches a language's words, through `assets/js/words.js`.

use std::cell::RefCell;
use std::pin::pin;

use futures::future::{Either, select};
use wasm_bindgen::prelude::*;

use super::FlowHandle;
use crate::browser::{self, events, time};
use crate::flow::Report;
use crate::store::Settings;
use crate::words::{self, Counting, Language};

/// How long the first page waits for its language.
const FIRST_WAIT_MILLIS: u32 = 3000;

#[wasm_bindgen(raw_module = "./words.js")]
extern "C" {
    type Words;

    #[wasm_bindgen(js_name = fetchWords)]
    fn fetch_words(tag: &str) -> js_sys::Promise;
    #[wasm_bindgen(method)]
    fn texts(this: &Words) -> js_sys::Array;
    #[wasm_bindgen(method)]
    fn form(this: &Words, count: &str) -> usize;
    #[wasm_bindgen(method)]
    fn numeral(this: &Words, number: &str) -> String;
}

thread_local! {
    static SPOKEN: RefCell<(Option<Words>, Vec<&'static str>)> = RefCell::default();
}

/// The language of the settings, or else the browser's.
pub fn wanted(settings: &Settings) -> Language {
    settings
        .language
        .as_deref()
        .and_then(Language::parse)
        .unwrap_or_else(|| Language::choose(&browser::languages()))
}

async fn fetch(language: Language) -> Option<Words> {
    wasm_bindgen_futures::JsFuture::from(fetch_words(language.tag())).await.ok().map(JsCast::unchecked_into)
}

/// Views hold on to texts, so those of each language that is chosen stay in memory.
fn adopt(words: Words) {
    let texts = words.texts().iter().map(|text| &*text.as_string().unwrap_or_default().leak()).collect();
    SPOKEN.set((Some(words), texts));
    words::use_catalogue(|word| {
        SPOKEN.with_borrow(|spoken| spoken.1.get(word as usize).copied().unwrap_or_default())
    });
    words::use_counting(Counting {
        form: |count| SPOKEN.with_borrow(|spoken| spoken.0.as_ref().map_or(0, |words| words.form(count))),
        numeral: |number| {
            SPOKEN.with_borrow(|spoken| {
                spoken.0.as_ref().map(|words| words.numeral(number)).unwrap_or_default()
            })
        },
    });
}

/// Gives the page its first words, and returns their language: the `wanted`, or English if that fails or is slow.
pub async fn begin(wanted: Language) -> Option<Language> {
    let (language, words) = match select(pin!(fetch(wanted)), pin!(time::sleep(FIRST_WAIT_MILLIS))).await {
        Either::Left((Some(words), _)) => (wanted, words),
        _ => (Language::English, fetch(Language::English).await?),
    };
    adopt(words);
    Some(language)
}

pub async fn speak(flow: FlowHandle, language: Language) {
    let came = fetch(language).await.map(adopt).is_some();
    (!came).then(events::download_failed);
    flow.send(Report::Spoke(language, came));
}
