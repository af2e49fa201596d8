//! The one modal `<dialog>`, which the browser keeps the focus in, and what goes in it.

mod calendar;
mod chart;
mod countdown;
mod crop;
mod daily;
mod day_result;
mod help;
mod levels;
mod menu;
mod my_pictures;
mod records;
mod results;
mod saved_games;
mod score;
pub mod scramble;
mod settings;
mod share;
mod shared_puzzle;
mod ways;

use leptos::prelude::*;
use web_sys::MouseEvent;

use super::controls::{Button, Heading, Look};
use super::icons::Icon;
use super::notices::{Notices, Waiting};
use super::structure::{Keyed, Show};
use super::{spawn_scoped, use_flow, watch};
use crate::browser;
use crate::flow::{Command, Dialog, Report};
use crate::runtime::parts::{self, on_demand};
use crate::words::Word;

type Content = fn(Dialog) -> AnyView;

on_demand!(
    extras,
    fn fetch_content() -> Content {
        super::screens::add_style();
        browser::add_style("dialog-contents", include_str!("../../../style/dialog-contents.css"));
        content
    }
);

fn content(dialog: Dialog) -> AnyView {
    match dialog {
        Dialog::Menu => menu::Menu().into_any(),
        Dialog::SavedGames => saved_games::SavedGames().into_any(),
        Dialog::Gifts => saved_games::Gifts().into_any(),
        Dialog::MyPictures => my_pictures::MyPictures().into_any(),
        Dialog::Crop => crop::CropEditor().into_any(),
        Dialog::Countdown => countdown::CountdownSelector().into_any(),
        Dialog::Levels => levels::Levels().into_any(),
        Dialog::Daily => daily::Daily().into_any(),
        Dialog::Records => records::Records().into_any(),
        Dialog::Settings => settings::SettingsForm().into_any(),
        Dialog::Help => help::Help().into_any(),
        Dialog::Scramble => scramble::Scramble().into_any(),
        Dialog::Score => score::ScoreRules().into_any(),
        Dialog::Share | Dialog::MakeForSomeone => share::Share().into_any(),
    }
}

/// A dialog's title, and the class that sets its width.
fn frame(dialog: Dialog) -> (Word, &'static str) {
    match dialog {
        Dialog::Menu => (Word::Menu, "narrow"),
        Dialog::SavedGames => (Word::SavedGames, ""),
        Dialog::Gifts => (Word::Gifts, ""),
        Dialog::MyPictures => (Word::MyPictures, ""),
        Dialog::Crop => (Word::Crop, ""),
        Dialog::Countdown => (Word::Countdown, "narrow"),
        Dialog::Levels => (Word::Levels, ""),
        Dialog::Daily => (Word::DailyTitle, "wide"),
        Dialog::Records => (Word::Records, ""),
        Dialog::Settings => (Word::Settings, ""),
        Dialog::Help => (Word::Help, ""),
        Dialog::Scramble => (Word::Scramble, "narrow"),
        Dialog::Score => (Word::Score, "narrow"),
        Dialog::Share => (Word::Share, "wide"),
        Dialog::MakeForSomeone => (Word::MakeForSomeone, "wide"),
    }
}

#[component]
pub fn Dialogs() -> impl IntoView {
    let (flow, element) = (use_flow(), NodeRef::<leptos::html::Dialog>::new());
    let open = move || flow.page().dialog;
    let close = move || open().into_iter().for_each(|_| flow.send(Command::Show(None)));
    let mut before = None;
    watch(move || {
        match (element.get(), open()) {
            (Some(element), Some(dialog)) if before != Some(Some(dialog)) => {
                let _ = element.show_modal();
                // A new page with a dialog open already is one in a language just chosen.
                browser::focus_soon(if before.is_none() { "dialog :checked" } else { "dialog h2" });
            }
            (Some(element), None) => element.close(),
            _ => {}
        }
        before = Some(open());
    });
    // A click that begins and ends outside the sheet; a drag out of a text field is not one.
    let pressed_outside = RwSignal::new(false);
    let is_outside = |event: &MouseEvent| event.target() == event.current_target();
    view! {
        <dialog
            node_ref=element
            class=move || open().map_or("", |dialog| frame(dialog).1)
            aria-label=move || open().map(|dialog| frame(dialog).0.text())
            on:cancel=move |_: web_sys::Event| close()
            on:close=move |_| element.get().filter(|element| !element.open()).into_iter().for_each(|_| close())
            on:pointerdown=move |event| pressed_outside.set(is_outside(&event))
            on:click=move |event| (pressed_outside.get() && is_outside(&event)).then(close).unwrap_or_default()
        >
            <Keyed key=move || open().map(|dialog| (dialog as u8).to_string()).unwrap_or_default()>
                {open().map(|dialog| view! { <Sheet dialog /> })}
            </Keyed>
        </dialog>
    }
}

/// It opens at once, and shows that it is waiting until the code of its content has come.
#[component]
fn Sheet(dialog: Dialog) -> impl IntoView {
    let (flow, content) = (use_flow(), RwSignal::new(None::<Content>));
    spawn_scoped(async move {
        match fetch_content().await {
            Ok(fetched) => content.set(Some(fetched)),
            Err(unavailable) => {
                flow.send(Command::Show(None));
                flow.send(Report::Fail(parts::explain(unavailable)));
            }
        }
    });
    // A download that hangs is started afresh the next time.
    let is_waiting = move || content.read().is_none();
    on_cleanup(move || {
        if untrack(is_waiting) {
            parts::cancel_download("extras");
        }
    });
    view! {
        <div class="sheet">
            <div class="sheet-head">
                <Heading word=frame(dialog).0 />
                <Button label=Word::Close icon=Icon::CLOSE look=Look::Icon on_press=flow.sends(Command::Show(None)) />
            </div>
            // Focusable, so that the keyboard can scroll one that has no controls.
            <div class="sheet-body" tabindex="0">
                <Show when=is_waiting>
                    <div role="status"><Waiting label=Word::Loading on_cancel=flow.sends(Command::Show(None)) /></div>
                </Show>
                <Show when=move || content.read().is_some()>{content.get_untracked().map(|content| content(dialog))}</Show>
            </div>
            // Below the content, which then stays where it is under a finger.
            <Notices />
        </div>
    }
}
