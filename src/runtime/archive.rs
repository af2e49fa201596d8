//! The settings and records, as views reach them.

use std::rc::Rc;

use send_wrapper::SendWrapper;

use super::{FlowHandle, language};
use crate::flow::{Command, News};
use crate::store::{Records, Settings, Shelf};

#[derive(Clone, Copy)]
pub struct Archive {
    flow: FlowHandle,
    /// Leptos wants `Send` even in a browser's single thread.
    shelf: &'static SendWrapper<Rc<Shelf>>,
}

impl Archive {
    pub(super) fn new(flow: FlowHandle, shelf: Rc<Shelf>) -> Self {
        Self { flow, shelf: Box::leak(Box::new(SendWrapper::new(shelf))) }
    }

    pub(super) fn shelf(self) -> &'static Shelf {
        self.shelf
    }

    /// Read afresh, since another tab may have added to them.
    pub fn records(self) -> Records {
        self.shelf.records()
    }

    pub fn change_settings(self, mut change: impl FnMut(&mut Settings)) {
        self.adopt_settings(self.shelf.change_settings(&mut change));
    }

    pub(super) fn adopt_settings(self, settings: Settings) {
        if settings.language != self.flow.read().settings().language {
            self.flow.send(Command::Speak(language::wanted(&settings)));
        }
        self.flow.send(News::Settings(settings));
    }
}
