//! Tells the flow what happens around the page: it is hidden, another tab writes, the site moves on.

use leptos::ev;
use leptos::prelude::*;
use leptos_use::{use_event_listener, use_media_query};

use super::{Archive, State};
use crate::browser::sound;
use crate::flow::Report;

pub fn listen(state: State, archive: Archive) {
    let prefers_reduced_motion = use_media_query("(prefers-reduced-motion: reduce)");
    Effect::new(move || state.send(Report::PrefersReducedMotion(prefers_reduced_motion.get())));

    let report_visibility = move || state.send(Report::Hidden(document().hidden()));
    let _ = use_event_listener(window(), ev::visibilitychange, move |_| report_visibility());
    let _ = use_event_listener(window(), ev::pageshow, move |_| report_visibility());
    // Safari may close a page without hiding it first.
    let _ = use_event_listener(window(), ev::pagehide, move |_| {
        archive.documents().retry();
        state.send(Report::Hidden(true));
    });
    // To iOS the end of a drag is no gesture, so the click on Start or Resume must wake the sound.
    let _ = use_event_listener(window(), ev::click, move |_| {
        if state.peek(|flow| flow.settings().makes_sounds()) {
            sound::wake();
        }
    });
    let outdated = ev::Custom::<ev::Event>::new("tessera-outdated");
    let _ = use_event_listener(window(), outdated, move |_| state.send(Report::Outdated));
    let _ = use_event_listener(window(), ev::storage, move |event| {
        archive.documents().retry();
        state.send(Report::StorageChanged);
        if event.key().is_some_and(|key| key.ends_with(".settings")) {
            archive.reread_settings();
        }
    });
}
