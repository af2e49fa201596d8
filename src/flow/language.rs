//! The language in use, and one that is on its way.

use tessera_game::Millis;

use super::context::{Context, PATIENCE_MILLIS};
use super::{Command, Effect, Problem};
use crate::words::Language;

pub struct Languages {
    pub current: Language,
    next: Option<Language>,
    /// `None` once the wait for the next has been slow.
    pub(super) slow_at: Option<Millis>,
}

impl Languages {
    pub(super) fn new(current: Language) -> Self {
        Self { current, next: None, slow_at: None }
    }

    pub fn chosen(&self) -> Language {
        self.next.unwrap_or(self.current)
    }

    pub(super) fn is_slow(&self) -> bool {
        self.next.is_some() && self.slow_at.is_none()
    }

    pub(super) fn fetch(&mut self, language: Language, cx: &mut Context) {
        self.next = Some(language);
        self.slow_at = cx.after(PATIENCE_MILLIS);
        cx.effects.push(Effect::FetchLanguage(language));
    }

    pub(super) fn stop_waiting(&mut self) {
        self.next = None;
    }

    pub(super) fn fetched(&mut self, language: Language, has_come: bool, cx: &mut Context) {
        let was_awaited = self.next.take_if(|next| *next == language).is_some();
        if has_come {
            self.current = language;
        } else if was_awaited {
            cx.notices.fail(Problem::PartUnavailable, Some(Command::UseLanguage(language)));
        }
    }
}
