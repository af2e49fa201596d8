//! Tells the flow what happens around the page: it is hidden, another tab writes, the site moves on.

use leptos::ev;
use leptos::prelude::*;

use tessera_game::Mode;

use super::{Archive, Pictures, State};
use crate::browser::events::{on_media, on_window};
use crate::browser::sound;
use crate::flow::Report;
use crate::store::PictureTask;

pub fn listen(state: State, archive: Archive, pictures: Pictures) {
    on_media("(prefers-reduced-motion: reduce)", move |prefers| {
        state.send(Report::PrefersReducedMotion(prefers))
    });

    let report_visibility = move || state.send(Report::Hidden(document().hidden()));
    on_window(ev::visibilitychange, move |_| report_visibility());
    on_window(ev::pageshow, move |_| report_visibility());
    // Safari may close a page without hiding it first.
    on_window(ev::pagehide, move |_| {
        archive.documents().retry();
        state.send(Report::Hidden(true));
    });
    // To iOS the end of a drag is no gesture, so the click on Start or Resume must wake the sound.
    on_window(ev::click, move |_| {
        if state.peek(|flow| flow.settings().makes_sounds() || flow.shape().0 == Mode::Jigsaw) {
            sound::wake();
        }
    });
    let outdated = ev::Custom::<ev::Event>::new("tessera-outdated");
    on_window(outdated, move |_| state.send(Report::Outdated));
    on_window(ev::storage, move |event| {
        archive.documents().retry();
        state.send(Report::StorageChanged);
        if event.key().is_some_and(|key| key.ends_with(".settings")) {
            archive.reread_settings();
            // Another tab may have chosen the first own picture, of which this one would not hear.
            pictures.run(PictureTask::Look);
        }
    });
}
