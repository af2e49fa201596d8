//! Chooses a language and fetches its words, through `assets/js/words.js`.

use std::pin::pin;

use futures::future::{Either, select};
use leptos::prelude::*;
use send_wrapper::SendWrapper;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::State;
use crate::browser::{self, events, time};
use crate::flow::Report;
use crate::store::Settings;
use crate::words::{Catalogue, Counting, Forms, Language, Spoken};

/// How long the first page waits for its language.
const FIRST_WAIT_MILLIS: u32 = 3000;

#[wasm_bindgen(raw_module = "./words.js")]
extern "C" {
    #[wasm_bindgen(js_name = matchLanguage)]
    fn match_language(wishes: Vec<String>, known: Vec<String>) -> String;
    #[wasm_bindgen(js_name = fetchWords)]
    fn fetch_words(tag: &str) -> js_sys::Promise;
    #[wasm_bindgen(js_name = fetchWordsAfresh)]
    fn fetch_words_afresh(tag: &str) -> js_sys::Promise;

    type IntlCounting;
    #[wasm_bindgen(constructor)]
    fn new(tag: &str) -> IntlCounting;
    #[wasm_bindgen(method, js_name = pluralCategory)]
    fn plural_category(this: &IntlCounting, count: &str) -> String;
    #[wasm_bindgen(method)]
    fn numeral(this: &IntlCounting, number: &str) -> String;
}

impl Counting for SendWrapper<IntlCounting> {
    fn plural_category(&self, count: &str) -> String {
        IntlCounting::plural_category(self, count)
    }

    fn numeral(&self, number: &str) -> String {
        IntlCounting::numeral(self, number)
    }
}

/// The language of the settings, or else the browser's.
pub fn wanted(settings: &Settings) -> Language {
    let wishes = settings.language.iter().cloned().chain(browser::languages()).collect();
    let known = Language::ALL.map(|language| language.tag().to_owned());
    Language::from_tag(&match_language(wishes, known.into())).unwrap_or(Language::En)
}

/// Views hold on to texts, so the catalogue of each language that is chosen stays in memory.
async fn load(language: Language, fetch: fn(&str) -> js_sys::Promise) -> Option<&'static Catalogue> {
    let file = JsFuture::from(fetch(language.tag())).await.ok()?;
    let all: js_sys::Array = js_sys::Reflect::get(&file, &"all".into()).ok()?.dyn_into().ok()?;
    let texts = all.into_iter().map(forms).collect();
    let counting = SendWrapper::new(IntlCounting::new(language.tag()));
    Some(Box::leak(Box::new(Catalogue::new(texts, counting)?)))
}

/// A word is one text, or an object with a text for each plural category.
fn forms(word: JsValue) -> Forms {
    if let Some(text) = word.as_string() {
        return vec![(String::new(), text)];
    }
    let form = |entry: JsValue| {
        let entry: js_sys::Array = entry.unchecked_into();
        entry.get(0).as_string().zip(entry.get(1).as_string())
    };
    js_sys::Object::entries(word.unchecked_ref()).into_iter().filter_map(form).collect()
}

/// Provides the page's first words to the current owner, which must be the root. It returns their language: the
/// `wanted`, or English if that fails or is slow.
pub async fn begin(wanted: Language) -> Option<Language> {
    let root = Owner::current()?;
    let (language, catalogue) =
        match select(pin!(load(wanted, fetch_words)), pin!(time::sleep(FIRST_WAIT_MILLIS))).await {
            Either::Left((Some(catalogue), _)) => (wanted, catalogue),
            _ => (Language::En, load(Language::En, fetch_words).await?),
        };
    root.with(|| provide_context(Spoken(StoredValue::new(catalogue))));
    Some(language)
}

pub async fn speak(state: State, language: Language) {
    let catalogue = load(language, fetch_words_afresh).await;
    if let Some(catalogue) = catalogue
        && let Some(Spoken(spoken)) = use_context()
    {
        spoken.set_value(catalogue);
    } else {
        events::download_failed();
    }
    state.send(Report::LanguageFetched(language, catalogue.is_some()));
}
