//! Shows a view whose code is fetched on first use, with a visible wait and a retry.

use leptos::prelude::*;

use super::controls::Button;
use super::notices::Waiting;
use super::parts::{Build, LazyView};
use super::{spawn_scoped, use_state};
use crate::browser::time;
use crate::flow::{PATIENCE_MILLIS, Report};
use crate::runtime::parts;
use crate::words::Word;

enum Download {
    Begun,
    Slow,
    Failed,
    Done(Build),
}

#[component]
pub fn Lazy(
    #[prop(into)] view: LazyView,
    /// Without it, the view is always shown.
    #[prop(optional)]
    when: Option<Memo<bool>>,
    /// The game goes on as well without it, so its wait and its failure are not shown.
    #[prop(optional)]
    is_optional: bool,
    #[prop(optional)] on_ready: Option<WriteSignal<bool>>,
) -> impl IntoView {
    move || when.is_none_or(|when| when.get()).then(|| view! { <Fetched view is_optional on_ready /> })
}

#[component]
fn Fetched(view: LazyView, is_optional: bool, on_ready: Option<WriteSignal<bool>>) -> impl IntoView {
    let state = use_state();
    let download = RwSignal::new(Download::Begun);
    let retry = Trigger::new();
    Effect::new(move || {
        retry.track();
        spawn_scoped(async move {
            match view.fetch(state).await {
                Some(build) => {
                    download.set(Download::Done(build));
                    if let Some(on_ready) = on_ready {
                        on_ready.set(true);
                    }
                }
                None if is_optional => download.set(Download::Failed),
                None => {
                    download.set(Download::Failed);
                    state.send(parts::unavailable());
                }
            }
        });
        spawn_scoped(async move {
            time::sleep(PATIENCE_MILLIS as u32).await;
            if matches!(*download.read_untracked(), Download::Begun) {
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
    move || match &*download.read() {
        Download::Done(build) => build(),
        Download::Slow if !is_optional => view! {
            <div class="panel">
                <Waiting label=Word::Loading on_cancel=move || parts::cancel_download(view.part()) />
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
