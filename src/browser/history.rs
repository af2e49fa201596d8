//! The browser's history as a short stack of places, which Back and Forward move through.
//!
//! Each entry's state is `DEPTH` or `DEPTH NAME`; an entry without state is an address newly opened.

use std::cell::Cell;
use std::rc::Rc;

use leptos::ev;
use leptos::prelude::window;

use super::events::on_window;
use super::{task::Latest, time};

const RETURN_MILLIS: u32 = 400;

#[derive(Clone, PartialEq)]
pub struct Place {
    pub name: String,
    pub fragment: String,
}

pub enum Arrival {
    /// By Back or Forward, at this depth and name.
    Entry(usize, String),
    NewAddress,
}

#[derive(Default)]
pub struct Stack {
    /// The page itself has gone back, and the browser has not got there yet.
    is_returning: Cell<bool>,
    /// Stops waiting for a return that the browser may have called off.
    patience: Latest,
}

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

pub fn current() -> Arrival {
    let entry = || {
        let state = window().history().ok()?.state().ok()?.as_string()?;
        let (depth, name) = state.split_once(' ').unwrap_or((&state, ""));
        Some(Arrival::Entry(depth.parse().ok()?, name.into()))
    };
    entry().unwrap_or(Arrival::NewAddress)
}

impl Stack {
    /// `moved` hears where the player has gone, or `None` when the page's own step back is over.
    pub fn follow(self: &Rc<Self>, moved: Rc<dyn Fn(Option<Arrival>)>) {
        let this = self.clone();
        on_window(ev::popstate, move |_| {
            let arrival = current();
            let was_returning = this.is_returning.take();
            let is_new = matches!(arrival, Arrival::NewAddress);
            this.patience.cancel();
            // A link can overtake the page's own step back, which must then not count as the player's.
            if was_returning && is_new {
                this.is_returning.set(true);
                this.patience.start(this.clone().give_up_returning(moved.clone()));
            }
            moved((is_new || !was_returning).then_some(arrival));
        });
    }

    async fn give_up_returning(self: Rc<Self>, moved: Rc<dyn Fn(Option<Arrival>)>) {
        time::sleep(RETURN_MILLIS).await;
        self.is_returning.set(false);
        moved(None);
    }

    /// `None` if it must wait for the browser.
    pub fn write(&self, places: &[Place]) -> Option<()> {
        let history = window().history().ok().filter(|_| !self.is_returning.get())?;
        let location = window().location();
        let site = location.pathname().ok()? + &location.search().ok()?;
        let depth = if let Arrival::Entry(depth, _) = current() { depth } else { 0 };
        let top = places.len() - 1;
        for at in depth..=top.max(depth) {
            let Place { name, fragment } = &places[at.min(top)];
            let (state, address) = (format!("{at} {name}").trim_end().into(), format!("{site}{fragment}"));
            let _ = if at == depth {
                history.replace_state_with_url(&state, "", Some(&address))
            } else {
                history.push_state_with_url(&state, "", Some(&address))
            };
        }
        if depth > top {
            self.is_returning.set(history.go_with_delta(top as i32 - depth as i32).is_ok());
        }
        Some(())
    }
}
