//! The flow as views have it.

use std::ops::Deref;

use futures::channel::mpsc::UnboundedSender;
use leptos::prelude::*;

use crate::flow::{Event, Flow, Play};
use tessera_game::Millis;

/// An event, with when the player's input came if that is what it is.
pub(super) type Stamped = (Event, Option<Millis>);

/// Reads the flow, and sends it events.
#[derive(Clone, Copy)]
pub struct FlowHandle {
    pub(super) state: RwSignal<Flow>,
    pub(super) page: Trigger,
    /// Apart from the flow, so that a tick of the clock touches nothing but the timer.
    pub(super) now: RwSignal<Millis>,
    pub(super) inbox: &'static UnboundedSender<Stamped>,
}

impl FlowHandle {
    pub fn read(self) -> impl Deref<Target = Flow> {
        self.state.read()
    }

    /// As [`Self::read`], for a view of what moves do not change: the screen, picture, dialog or settings.
    /// Not waking those takes about 1 ms off a move, with the CPU slowed 4×.
    pub fn page(self) -> impl Deref<Target = Flow> {
        self.page.track();
        self.state.read_untracked()
    }

    /// Follows one fact about the flow.
    pub fn select<T: PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(&Flow) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| self.state.with(&read))
    }

    /// As the flow is now, without following it.
    pub fn peek<T>(self, read: impl FnOnce(&Flow) -> T) -> T {
        self.state.with_untracked(read)
    }

    /// Reads the game on the board, or gives the default if there is none.
    pub fn table<T: Default>(self, read: impl FnOnce(&Play) -> T) -> T {
        self.read().shown_table().map(read).unwrap_or_default()
    }

    /// Moves on once a second while the clock runs.
    pub fn now(self) -> Millis {
        self.now.get()
    }

    pub fn send(self, event: impl Into<Event>) {
        let event = event.into();
        let came = matches!(event, Event::Input(_) | Event::Moves(_))
            .then(crate::browser::time::of_current_event)
            .flatten();
        let _ = self.inbox.unbounded_send((event, came));
    }

    pub fn sends(self, event: impl Into<Event>) -> Callback<()> {
        let event = event.into();
        Callback::new(move |()| self.send(event.clone()))
    }
}
