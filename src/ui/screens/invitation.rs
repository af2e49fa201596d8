//! The start screen's panel for a puzzle that a friend has sent.

use std::rc::Rc;

use leptos::prelude::*;

use super::picture_strip::ACCEPT;
use crate::share::Link;
use crate::ui::controls::{button, file_button, group, heading, label, live};
use crate::ui::icons::Icon;
use crate::ui::state::App;
use crate::words::{self, Word};

pub fn panel(app: App, link: &Link) -> Vec<AnyView> {
    let mut lines = vec![
        heading("verdict", Word::ForYou.text().into()),
        label("detail", words::puzzle_name(link.mode, link.grid)),
    ];
    lines.extend(link.challenge.to_beat.map(|feat| label("", Word::ToBeat.with(&[&words::feat(feat)]))));
    lines.extend(link.limit.map(|seconds| label("", Word::CountdownOf.with(&[&words::limit(seconds)]))));
    lines.extend((!link.challenge.message.is_empty()).then(|| label("", Word::MessageWaits.text())));
    let go = move || {
        Some(if app.awaits_poster() {
            file_button(
                "button primary start-button",
                Word::ChoosePoster,
                Icon::PICTURES,
                ACCEPT,
                Rc::new(move |files| app.take_files(files)),
            )
        } else {
            button(Word::Start, move || app.start()).class("button primary start-button").view()
        })
    };
    vec![
        group("invitation", lines),
        live(go),
        button(Word::NewPuzzle, move || app.new_puzzle()).class("quiet").view(),
    ]
}

/// Stands in for a picture that is a surprise, or has not come yet.
pub fn cover(app: App) -> Option<AnyView> {
    let (icon, word) = if app.awaits_poster() {
        (Icon::PICTURES, Word::PosterNeeded)
    } else {
        (Icon::GIFT, Word::SurprisePicture)
    };
    (app.awaits_poster() || app.is_secret())
        .then(|| group("cover", vec![icon.view(), label("", word.text())]))
}
