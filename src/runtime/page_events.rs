//! Tells the flow what happens around the page: it is hidden, another tab writes, the site moves on.

use leptos::prelude::document;
use web_sys::StorageEvent;

use super::{Archive, FlowHandle, Pictures};
use crate::browser::{self, events::on_window};
use crate::flow::Report;
use crate::store::PictureTask;

pub fn listen(flow: FlowHandle, archive: Archive, pictures: Pictures) {
    // Not leptos-use's hooks, for the download's sake: see `docs/architecture.md`.
    browser::watch_media("(prefers-reduced-motion: reduce)", move |prefers| {
        flow.send(Report::PrefersStillness(prefers))
    });
    for name in ["visibilitychange", "pageshow"] {
        on_window(name, move |_: web_sys::Event| flow.send(Report::Hidden(document().hidden())));
    }
    // To iOS the end of a drag is no gesture, so the click on Start or Resume must wake the sound.
    on_window("click", move |_: web_sys::Event| {
        _ = flow.read().settings().makes_sounds().then(|| browser::sound::play(&[]))
    });
    on_window("tessera-outdated", move |_: web_sys::Event| flow.send(Report::Outdated));
    // Safari may close a page without hiding it first.
    on_window("pagehide", move |_: web_sys::Event| {
        archive.documents().retry();
        flow.send(Report::Hidden(true));
    });
    on_window("storage", move |event: StorageEvent| {
        archive.documents().retry();
        flow.send(Report::StorageChanged);
        if event.key().is_some_and(|key| key.ends_with(".settings")) {
            archive.adopt_settings(archive.documents().settings());
            // It is all that a tab of the first release says of a new picture.
            pictures.run(PictureTask::Look);
        }
    });
}
