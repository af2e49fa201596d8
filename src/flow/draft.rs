//! When the draft of a gift goes on, and when it ends. It is kept in the settings.

use super::{Effect, Flow, Setting};
use crate::store::Draft;

impl Flow {
    /// The picture that it was sent with is being cropped or replaced, so the sending is not over.
    pub(super) fn reopen_draft(&mut self) {
        let draft = &self.settings().draft;
        if draft.sent_with.is_some() && draft.sent_with == self.picture.id() {
            self.store_draft(Draft { sent_with: None, ..draft.clone() });
        }
    }

    /// The player has moved on, to a game or another picture.
    pub(super) fn end_sent_message(&mut self) {
        let draft = &self.settings().draft;
        if draft.sent_with.is_some() && !draft.message.is_empty() {
            self.store_draft(Draft { message: String::new(), ..*draft });
        }
    }

    fn store_draft(&mut self, draft: Draft) {
        self.cx.effects.push(Effect::ChangeSetting(Setting::Draft(draft)));
    }
}
