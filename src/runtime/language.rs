//! Chooses a language and fetches its words, through `assets/js/words.js`.

use std::pin::pin;
use std::sync::atomic::{AtomicBool, Ordering};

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

/// Whether the page has all of its language, and not only the words of the first download.
static IS_COMPLETE: AtomicBool = AtomicBool::new(false);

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
async fn load(language: Language, fetching: JsFuture) -> Option<&'static Catalogue> {
    let file = fetching.await.ok()?;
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
    let load_first =
        |language: Language| load(language, fetch_words(&[language.tag(), ".first"].concat()).into());
    let (language, catalogue) =
        match select(pin!(load_first(wanted)), pin!(time::sleep(FIRST_WAIT_MILLIS))).await {
            Either::Left((Some(catalogue), _)) => (wanted, catalogue),
            _ => (Language::En, load_first(Language::En).await?),
        };
    root.with(|| provide_context(Spoken(StoredValue::new(catalogue))));
    Some(language)
}

/// Begins to fetch the words that only the later parts say. Resolves to whether they have come.
pub fn complete(state: State) -> impl Future<Output = bool> {
    let is_complete = || IS_COMPLETE.load(Ordering::Relaxed);
    let language = state.peek(|flow| flow.language.current);
    let loading = (!is_complete()).then(|| load(language, fetch_words(language.tag()).into()));
    async move {
        // Another language may be chosen meanwhile, and comes whole.
        if let Some(loading) = loading
            && let Some(catalogue) = loading.await
            && !is_complete()
        {
            put_in_use(catalogue);
        }
        is_complete()
    }
}

fn put_in_use(catalogue: &'static Catalogue) {
    if let Some(Spoken(spoken)) = use_context() {
        spoken.set_value(catalogue);
        IS_COMPLETE.store(true, Ordering::Relaxed);
    }
}

pub async fn speak(state: State, language: Language) {
    let catalogue = load(language, fetch_words_afresh(language.tag()).into()).await;
    catalogue.map_or_else(events::download_failed, put_in_use);
    state.send(Report::LanguageFetched(language, catalogue.is_some()));
}
