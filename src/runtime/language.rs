//! Fetches a language's words.

use std::pin::pin;

use futures::future::{Either, select};

use super::FlowHandle;
use super::parts::{self, Unavailable, on_demand};
use crate::browser::{self, time};
use crate::flow::News;
use crate::store::Settings;
use crate::words::{self, Catalogue, Language};

/// How long the first page waits for its language.
const FIRST_WAIT_MILLIS: u32 = 3000;

on_demand!(
    english,
    fn english() -> Catalogue {
        words::english::text
    }
);
on_demand!(
    chinese,
    fn chinese() -> Catalogue {
        words::chinese::text
    }
);
on_demand!(
    norwegian,
    fn norwegian() -> Catalogue {
        words::norwegian::text
    }
);

/// The language of the settings, or else the browser's.
pub fn wanted(settings: &Settings) -> Language {
    settings
        .language
        .as_deref()
        .and_then(Language::parse)
        .unwrap_or_else(|| Language::choose(&browser::languages()))
}

async fn fetch(language: Language) -> Result<Catalogue, Unavailable> {
    match language {
        Language::English => english().await,
        Language::Chinese => chinese().await,
        Language::Norwegian => norwegian().await,
    }
}

/// Gives the page its first words, and returns their language: the `wanted`, or English if that fails or is slow.
pub async fn begin(wanted: Language) -> Option<Language> {
    let (language, catalogue) = match select(pin!(fetch(wanted)), pin!(time::sleep(FIRST_WAIT_MILLIS))).await
    {
        Either::Left((Ok(catalogue), _)) => (wanted, catalogue),
        _ => (Language::English, english().await.ok()?),
    };
    words::use_catalogue(catalogue);
    Some(language)
}

pub async fn speak(flow: FlowHandle, language: Language) {
    let came = fetch(language).await.map(words::use_catalogue).map_err(parts::explain).is_ok();
    flow.send(News::Spoke(language, came));
}
