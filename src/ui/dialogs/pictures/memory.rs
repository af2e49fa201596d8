//! Where the player is among the pictures. It lasts for the visit, so that opening Pictures never contacts Commons.

use leptos::html::Div;
use leptos::prelude::*;

use crate::picture::commons::{Continuation, File, Shelf};

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Search {
    pub words: String,
    /// Unless the player has typed them.
    pub shelf: Option<Shelf>,
}

#[derive(Clone, Copy)]
pub struct Memory {
    /// `None` in the overview.
    pub search: RwSignal<Option<Search>>,
    pub files: RwSignal<Vec<File>>,
    /// `None` at the end of the results.
    pub next: RwSignal<Option<Continuation>>,
    /// How far each is scrolled, in pixels.
    pub results_top: RwSignal<i32>,
    pub overview_top: RwSignal<i32>,
}

impl Memory {
    /// It is kept as a context of the page's root, which outlives every dialog.
    pub fn of_this_visit() -> Self {
        use_context().unwrap_or_else(|| {
            let root = std::iter::successors(Owner::current(), Owner::parent).last().unwrap_or_default();
            root.with(|| {
                let memory = Self::new();
                provide_context(memory);
                memory
            })
        })
    }

    fn new() -> Self {
        Self {
            search: RwSignal::default(),
            files: RwSignal::default(),
            next: RwSignal::default(),
            results_top: RwSignal::default(),
            overview_top: RwSignal::default(),
        }
    }

    pub fn open(self, search: Option<Search>) {
        if search != self.search.get_untracked() {
            self.files.set(Vec::new());
            self.next.set(Some(Continuation::new()));
            self.results_top.set(0);
            self.search.set(search);
        }
    }
}

/// It starts at `top`, and keeps that up to date.
#[component]
pub fn Scroller(top: RwSignal<i32>, children: Children) -> impl IntoView {
    let element = NodeRef::<Div>::new();
    // A frame later, when the dialog is open and its content has a height.
    request_animation_frame(move || {
        if let Some(element) = element.try_get_untracked().flatten() {
            element.set_scroll_top(top.get_untracked());
        }
    });
    view! {
        <div
            class="scroller"
            node_ref=element
            on:scroll=move |event| top.set(event_target::<web_sys::Element>(&event).scroll_top())
            on:keydown=|event| super::tile::move_focus(&event).unwrap_or_default()
        >
            {children()}
        </div>
    }
}
