//! Shows a view whose code is fetched on first use, with a visible wait and a retry.

use leptos::prelude::*;

use super::controls::Button;
use super::notices::Waiting;
use super::{spawn_scoped, use_state};
use crate::browser::time;
use crate::flow::{PATIENCE_MILLIS, Report};
use crate::runtime::parts::{self, Unavailable};
use crate::words::Word;

pub type Component = fn() -> AnyView;

#[derive(Clone, Copy)]
enum Download {
    Begun,
    Slow,
    Failed,
    Done(Component),
}

/// `fetch` is a function of `parts.rs`, and `part` the name that it has there for its file.
#[component]
pub fn Lazy<F: Future<Output = Result<Component, Unavailable>> + 'static>(
    part: &'static str,
    fetch: fn() -> F,
    /// The game goes on as well without it, so its wait and its failure are not shown.
    #[prop(optional)]
    is_optional: bool,
    #[prop(optional)] on_ready: Option<WriteSignal<bool>>,
) -> impl IntoView {
    let state = use_state();
    let download = RwSignal::new(Download::Begun);
    let retry = Trigger::new();
    Effect::new(move || {
        retry.track();
        spawn_scoped(async move {
            let fetched = fetch().await;
            download.set(fetched.clone().map_or(Download::Failed, Download::Done));
            match (fetched, on_ready) {
                (Ok(_), Some(on_ready)) => on_ready.set(true),
                (Err(unavailable), _) if !is_optional => state.send(parts::explain(unavailable)),
                _ => {}
            }
        });
        spawn_scoped(async move {
            time::sleep(PATIENCE_MILLIS as u32).await;
            if matches!(download.get_untracked(), Download::Begun) {
                download.set(Download::Slow);
            }
        });
    });
    let try_again = move || {
        if let Some(id) = state.peek(|flow| flow.notices().alert.as_ref().map(|alert| alert.id)) {
            state.send(Report::Dismissed(id));
        }
        download.set(Download::Begun);
        retry.notify();
    };
    move || match download.get() {
        Download::Done(component) => component(),
        Download::Slow if !is_optional => view! {
            <div class="panel">
                <Waiting label=Word::Loading on_cancel=move || parts::cancel_download(part) />
            </div>
        }
        .into_any(),
        Download::Failed if !is_optional => view! {
            <div class="panel">
                <Button label=Word::TryAgain on_press=try_again />
            </div>
        }
        .into_any(),
        _ => ().into_any(),
    }
}
