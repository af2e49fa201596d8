//! The few controls that every screen is made of.

use leptos::prelude::*;
use tessera_game::Mode;
use web_sys::{File, FileList, HtmlInputElement};

use super::icons::{Glyph, Icon};
use super::use_state;
use crate::browser;
use crate::flow::Setting;
use crate::store::Settings;
use crate::words::Word;

impl From<Word> for Signal<String> {
    fn from(word: Word) -> Self {
        Self::stored(word.text().to_owned())
    }
}

/// It sets the element's whole text, because a page translator replaces text nodes, and Leptos would
/// go on updating the old one.
#[component]
pub fn Text(
    #[prop(into)] text: Signal<String>,
    #[prop(optional)] class: Option<&'static str>,
    #[prop(optional)] role: Option<&'static str>,
) -> impl IntoView {
    let text = Memo::new(move |_| text.get());
    view! { <span class=class role=role prop:textContent=text></span> }
}

/// The focus can be put on it.
#[component]
pub fn Heading(word: Word, #[prop(optional)] class: Option<&'static str>) -> impl IntoView {
    view! {
        <h2 class=class tabindex="-1">
            {word.text()}
        </h2>
    }
}

#[component]
pub fn Image(
    url: String,
    #[prop(optional, into)] alt: String,
    #[prop(optional)] class: Option<&'static str>,
) -> impl IntoView {
    view! { <img class=class loading="lazy" draggable="false" alt=alt src=url /> }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Look {
    #[default]
    Plain,
    Primary,
    Start,
    Chooser,
    /// In place of the board's picture.
    Cover,
    Tool,
    Row,
    Quiet,
    InNotice,
    /// The label remains as its name and tooltip.
    Icon,
}

impl Look {
    fn class(self) -> &'static str {
        match self {
            Self::Plain => "button",
            Self::Primary => "button primary",
            Self::Start => "button primary start-button",
            Self::Chooser => "button chooser",
            Self::Cover => "cover",
            Self::Tool => "tool",
            Self::Row => "row",
            Self::Quiet => "quiet",
            Self::InNotice => "notice-action",
            Self::Icon => "icon-button",
        }
    }
}

#[component]
pub fn Button(
    #[prop(into)] label: Signal<String>,
    #[prop(optional)] icon: Option<Icon>,
    #[prop(optional)] look: Look,
    #[prop(optional, into)] disabled: Signal<bool>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    let tooltip = move || (look == Look::Icon).then(|| label.get());
    view! {
        <button
            type="button"
            class=look.class()
            title=tooltip
            disabled=move || disabled.get()
            on:click=move |_| on_press.run(())
        >
            {icon.map(|icon| view! { <Glyph icon /> })}
            <Text text=label />
        </button>
    }
}

/// A button with more in it than a label.
#[component]
pub fn CardButton(
    #[prop(optional)] class: &'static str,
    #[prop(into)] on_press: Callback<()>,
    children: Children,
) -> impl IntoView {
    view! {
        <button type="button" class=class on:click=move |_| on_press.run(())>
            {children()}
        </button>
    }
}

/// One button for both, so that it keeps the focus.
#[component]
pub fn PlayOrPause(
    #[prop(into)] is_playing: Signal<bool>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    let label = move || if is_playing.get() { Word::Pause } else { Word::Play }.text().to_owned();
    view! {
        <CardButton class="tool" on_press>
            {move || view! { <Glyph icon=if is_playing.get() { Icon::PAUSE } else { Icon::PLAY } /> }}
            <Text text=label />
        </CardButton>
    }
}

#[component]
pub fn RadioGroup(
    name: Word,
    #[prop(default = "segments")] class: &'static str,
    children: Children,
) -> impl IntoView {
    view! {
        <div class=class role="radiogroup" aria-label=name.text()>
            {children()}
        </div>
    }
}

/// A radio button of a `group`, or without one, a switch.
#[component]
pub fn Choice(
    #[prop(optional)] group: Option<Word>,
    #[prop(into)] checked: Signal<bool>,
    #[prop(into)] on_change: Callback<()>,
    children: Children,
) -> impl IntoView {
    let (kind, name) = group.map_or(("checkbox", None), |group| ("radio", Some((group as u16).to_string())));
    view! {
        <label class=kind>
            <input
                type=kind
                name=name
                prop:checked=move || checked.get()
                on:change=move |_| on_change.run(())
            />
            {children()}
        </label>
    }
}

/// `accept` is the list of types that the chooser offers. With `folder`, it takes every file of one.
#[component]
pub fn FileButton(
    label: Word,
    icon: Icon,
    #[prop(optional)] look: Look,
    #[prop(optional)] accept: &'static str,
    #[prop(optional)] multiple: bool,
    #[prop(optional)] folder: bool,
    #[prop(optional, into)] on_open: Option<Callback<()>>,
    on_files: impl Fn(Vec<File>) + 'static,
) -> impl IntoView {
    let on_change = move |event| {
        let input: HtmlInputElement = event_target(&event);
        let files = files(input.files());
        // Cleared, so that choosing the same file again counts as a change.
        input.set_value("");
        if !files.is_empty() {
            on_files(files);
        }
    };
    view! {
        <label class=look.class()>
            <input
                type="file"
                accept=accept
                multiple=multiple.then_some("")
                prop:webkitdirectory=folder
                on:change=on_change
                on:click=move |_| {
                    if let Some(on_open) = on_open {
                        on_open.run(())
                    }
                }
            />
            <Glyph icon />
            <Text text=label />
        </label>
    }
}

pub fn files(list: Option<FileList>) -> Vec<File> {
    list.iter().flat_map(|list| (0..list.length()).filter_map(|index| list.get(index))).collect()
}

/// An animation of how a mode is played.
#[component]
pub fn Demo(mode: Mode) -> impl IntoView {
    let url = browser::file_url(&format!("icons/demo-{}.svg", mode.key()));
    view! { <Image class="demo" url /> }
}

/// So many out of three.
#[component]
pub fn Stars(won: u8) -> impl IntoView {
    view! {
        <div class="stars">
            <Star is_won={won > 0} />
            <Star is_won={won > 1} />
            <Star is_won={won > 2} />
            <Text class="unseen" text=Word::Stars.with(&[&won]) />
        </div>
    }
}

#[component]
fn Star(is_won: bool) -> impl IntoView {
    view! {
        <div class=if is_won { "star won" } else { "star" }>
            <Glyph icon=Icon::STAR />
        </div>
    }
}

#[component]
pub fn SettingSwitch(
    label: Word,
    #[prop(optional)] icon: Option<Icon>,
    get: fn(&Settings) -> bool,
    set: fn(bool) -> Setting,
) -> impl IntoView {
    let state = use_state();
    let is_on = move || get(&state.settings.read());
    view! {
        <Choice checked=is_on on_change=move || state.send(set(!is_on()))>
            {icon.map(|icon| view! { <Glyph icon /> })}
            <Text text=label />
        </Choice>
    }
}

/// The names whose flag is on, as the value of `class`.
pub fn classes(flags: &[(bool, &str)]) -> String {
    flags.iter().filter(|(is_on, _)| *is_on).map(|&(_, name)| name).collect::<Vec<_>>().join(" ")
}
