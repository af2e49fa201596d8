//! The one modal `<dialog>`, which the browser keeps the focus in.

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::MouseEvent;

use super::controls::{Button, Heading, Look};
use super::icons::Icon;
use super::notices::{Notices, Waiting};
use super::parts::{Build, LazyView, ScreensView};
use super::{spawn_scoped, use_state};
use crate::browser;
use crate::flow::{Command, Dialog};
use crate::runtime;
use crate::words::Word;

/// A dialog's title, and the class that sets its size.
fn frame(dialog: Dialog) -> (Word, &'static str) {
    match dialog {
        Dialog::Menu => (Word::Menu, ""),
        Dialog::Pictures => (Word::Pictures, "full"),
        Dialog::SavedGames => (Word::SavedGames, "list"),
        Dialog::Gifts => (Word::Gifts, "list"),
        Dialog::MyPictures => (Word::MyPictures, "list"),
        Dialog::RecentlyDeleted => (Word::RecentlyDeleted, "list"),
        Dialog::Crop => (Word::Crop, ""),
        Dialog::Countdown => (Word::Countdown, "narrow"),
        Dialog::Levels => (Word::Levels, ""),
        Dialog::Daily => (Word::DailyTitle, "wide"),
        Dialog::Records => (Word::Records, ""),
        Dialog::FreeSpace => (Word::FreeSpace, ""),
        Dialog::Settings => (Word::Settings, ""),
        Dialog::Help => (Word::Help, ""),
        Dialog::Scramble => (Word::Scramble, "narrow"),
        Dialog::Score => (Word::Score, "narrow"),
        Dialog::Embed => (Word::Embed, "wide"),
        Dialog::Together => (Word::PlayTogether, "wide"),
        Dialog::SentGifts => (Word::SentGifts, "list"),
        Dialog::Share => (Word::Share, "wide"),
        Dialog::MakeForSomeone => (Word::MakeForSomeone, "wide"),
    }
}

/// The browser gives the focus back to what opened the dialog, but that may be gone.
fn catch_focus() {
    if browser::find("main :focus").is_none() {
        browser::focus("main :is(.start-button, [data-board][tabindex], .verdict)");
    }
}

#[component]
pub fn Modal() -> impl IntoView {
    let state = use_state();
    let element = NodeRef::<leptos::html::Dialog>::new();
    Effect::new(move |has_run: Option<()>| match (element.get(), state.dialog.get()) {
        (Some(element), Some(_)) => {
            element.show_modal().ok();
            // One dialog that leads to another hands its sheet on.
            if let Some(body) = browser::find(".sheet-body") {
                body.set_scroll_top(0);
            }
            // A new page with a dialog open already is one in a language just chosen.
            browser::focus_soon(if has_run.is_none() { "dialog :checked" } else { "dialog h2" });
        }
        (Some(element), None) if has_run.is_some() => {
            element.close();
            request_animation_frame(catch_focus);
        }
        _ => {}
    });
    // By the second move the player is likely to stay, to win, and to open a dialog.
    let is_staying = state.select_play(|play| play.game().journal().len() > 1);
    Effect::new(move || {
        if is_staying.get() {
            for view in [ScreensView::Result.into(), LazyView::Dialog(Dialog::Menu)] {
                spawn_local(async move { drop(view.fetch(state).await) });
            }
        }
    });
    let close_if = move |is_asked: bool| {
        if is_asked && state.dialog.get_untracked().is_some() {
            state.send(Command::Show(None));
        }
    };
    // A click that begins and ends outside the sheet; a drag out of a text field is not one.
    let pressed_outside = StoredValue::new(false);
    let is_outside = |event: &MouseEvent| event.target() == event.current_target();
    view! {
        <dialog
            node_ref=element
            class=move || state.dialog.get().map_or("", |dialog| frame(dialog).1)
            aria-label=move || state.dialog.get().map(|dialog| frame(dialog).0.text())
            on:cancel=move |_: web_sys::Event| close_if(true)
            on:close=move |_| close_if(element.get_untracked().is_some_and(|element| !element.open()))
            on:pointerdown=move |event| pressed_outside.set_value(is_outside(&event))
            on:click=move |event| close_if(pressed_outside.get_value() && is_outside(&event))
        >
            {move || state.dialog.get().map(|dialog| view! { <Sheet dialog /> })}
        </dialog>
    }
}

/// It opens at once, and shows that it is waiting until the code of its content has come.
#[component]
fn Sheet(dialog: Dialog) -> impl IntoView {
    let state = use_state();
    let content = RwSignal::new(None::<Build>);
    spawn_scoped(async move {
        match LazyView::Dialog(dialog).fetch(state).await {
            Some(fetched) => content.set(Some(fetched)),
            None => {
                state.send(Command::Show(None));
                state.send(runtime::parts::unavailable());
            }
        }
    });
    // A download that hangs is started afresh the next time.
    on_cleanup(move || {
        if content.read_untracked().is_none() {
            runtime::parts::cancel_download("dialogs");
        }
    });
    let close = state.sends(Command::Show(None));
    let body = move || match &*content.read() {
        Some(build) => build(),
        None => view! {
            <div role="status">
                <Waiting label=Word::Loading on_cancel=close />
            </div>
        }
        .into_any(),
    };
    view! {
        <div class="sheet">
            <div class="sheet-head">
                <Heading word=frame(dialog).0 />
                <Button label=Word::Close icon=Icon::CLOSE look=Look::Icon on_press=close />
            </div>
            // Focusable, so that the keyboard can scroll one that has no controls.
            <div class="sheet-body" tabindex="0">
                {body}
            </div>
            // Below the content, which then stays where it is under a finger.
            <Notices />
        </div>
    }
}
