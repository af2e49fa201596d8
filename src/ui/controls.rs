//! The few controls that every screen is made of.
//!
//! Leptos compiles each distinct view to its own code, so sharing these keeps the download small.

use std::rc::Rc;

use leptos::prelude::*;

use super::icons::Icon;
use super::state::{App, Dialog};
use crate::words::Word;

pub type Handler = Rc<dyn Fn()>;
pub type Flag = Box<dyn Fn() -> bool + Send + Sync>;

pub struct Button {
    label: String,
    icon: Option<Icon>,
    class: &'static str,
    enabled: Flag,
    press: Handler,
}

pub fn button(word: Word, press: impl Fn() + 'static) -> Button {
    Button::new(word.text().into(), Rc::new(press))
}

pub fn opener(app: App, word: Word, dialog: Dialog) -> Button {
    button(word, move || app.dialog.set(Some(dialog)))
}

impl Button {
    pub fn new(label: String, press: Handler) -> Self {
        Self { label, icon: None, class: "button", enabled: Box::new(|| true), press }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// Shows the icon alone; the label remains as its name and tooltip.
    pub fn icon_only(self, icon: Icon) -> Self {
        self.icon(icon).class("icon-button")
    }

    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    pub fn enabled(self, when: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self { enabled: Box::new(when), ..self }
    }

    pub fn view(self) -> AnyView {
        let Self { label, icon, class, enabled, press } = self;
        let tooltip = (class == "icon-button").then(|| label.clone());
        view! {
            <button type="button" class=class title=tooltip disabled=move || !enabled() on:click=move |_| press()>
                {icon.map(Icon::view)}
                <span>{label}</span>
            </button>
        }
        .into_any()
    }
}

pub fn content_button(class: &'static str, content: Vec<AnyView>, press: Handler) -> AnyView {
    view! { <button type="button" class=class on:click=move |_| press()>{content}</button> }.into_any()
}

pub fn group(class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{children}</div> }.into_any()
}

pub fn label(class: &'static str, text: impl Into<String>) -> AnyView {
    fn span(class: &'static str, text: String) -> AnyView {
        view! { <span class=class>{text}</span> }.into_any()
    }
    span(class, text.into())
}

pub fn live_label(class: &'static str, text: impl Fn() -> String + Send + Sync + 'static) -> AnyView {
    live(move || Some(label(class, text())))
}

pub fn heading(class: &'static str, text: String) -> AnyView {
    view! { <h2 class=class tabindex="-1">{text}</h2> }.into_any()
}

pub fn image(class: &'static str, url: String, description: String) -> AnyView {
    view! { <img class=class loading="lazy" draggable="false" alt=description src=url /> }.into_any()
}

/// So many out of three.
pub fn stars(won: u8) -> AnyView {
    let star = |place: u8| group(if place < won { "star won" } else { "star" }, vec![Icon::STAR.view()]);
    group("stars", (0..3).map(star).chain([label("unseen", Word::Stars.with(&[&won]))]).collect())
}

/// Builds the content again whenever a signal that it reads changes.
pub fn live(content: impl Fn() -> Option<AnyView> + Send + Sync + 'static) -> AnyView {
    fn erased(content: Box<dyn Fn() -> Option<AnyView> + Send + Sync>) -> AnyView {
        (move || content()).into_any()
    }
    erased(Box::new(content))
}

/// Builds the content when `condition` turns true, and leaves it alone while it stays so.
pub fn when(
    condition: impl Fn() -> bool + Send + Sync + 'static,
    content: impl Fn() -> AnyView + Send + Sync + 'static,
) -> AnyView {
    fn erased(condition: Flag, content: Box<dyn Fn() -> AnyView + Send + Sync>) -> AnyView {
        let holds = Memo::new(move |_| condition());
        live(move || holds.get().then(|| untrack(&content)))
    }
    erased(Box::new(condition), Box::new(content))
}

pub fn radios(class: &'static str, name: Word, options: Vec<AnyView>) -> AnyView {
    view! { <div class=class role="radiogroup" aria-label=name.text()>{options}</div> }.into_any()
}

pub fn radio(
    group: Word,
    content: Vec<AnyView>,
    checked: impl Fn() -> bool + Send + Sync + 'static,
    choose: impl Fn() + 'static,
) -> AnyView {
    option("radio", group, content, Box::new(checked), Rc::new(choose))
}

pub fn switch(
    word: Word,
    icon: Option<Icon>,
    on: impl Fn() -> bool + Send + Sync + 'static,
    toggle: impl Fn() + 'static,
) -> AnyView {
    option(
        "checkbox",
        word,
        icon.map(Icon::view).into_iter().chain([label("", word.text())]).collect(),
        Box::new(on),
        Rc::new(toggle),
    )
}

fn option(kind: &'static str, group: Word, content: Vec<AnyView>, checked: Flag, change: Handler) -> AnyView {
    view! {
        <label class=kind>
            <input type=kind name=(group as u16).to_string() prop:checked=move || (*checked)() on:change=move |_| change() />
            {content}
        </label>
    }
    .into_any()
}

/// `accept` is the list of types that the chooser offers.
pub fn file_button(
    class: &'static str,
    word: Word,
    icon: Icon,
    accept: &'static str,
    take: Rc<dyn Fn(Vec<web_sys::File>)>,
) -> AnyView {
    let on_change = move |event| {
        let input: web_sys::HtmlInputElement = event_target(&event);
        let files = super::intake::files(input.files());
        // Cleared, so that choosing the same file again counts as a change.
        input.set_value("");
        if !files.is_empty() {
            take(files);
        }
    };
    view! {
        <label class=class>
            <input type="file" accept=accept on:change=on_change />
            {icon.view()}
            <span>{word.text()}</span>
        </label>
    }
    .into_any()
}
