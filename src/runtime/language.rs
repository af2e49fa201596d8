//! Fetches a language's words.

use super::FlowHandle;
use super::parts::{self, on_demand};
use crate::browser;
use crate::flow::News;
use crate::store::Settings;
use crate::words::{self, Catalogue, Language};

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

pub async fn speak(flow: FlowHandle, language: Language) {
    let catalogue = match language {
        Language::English => Ok(words::english::text as Catalogue),
        Language::Chinese => chinese().await,
        Language::Norwegian => norwegian().await,
    };
    flow.send(News::Spoke(language, catalogue.map(words::use_catalogue).map_err(parts::explain).is_ok()));
}
