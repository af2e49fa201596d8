//! The records and results, as views reach them.

use std::collections::HashSet;
use std::rc::Rc;

use futures::future::LocalBoxFuture;
use leptos::prelude::*;
use leptos::task::spawn_local;
use send_wrapper::SendWrapper;

use super::parts::on_demand;
use super::{State, language};
use crate::browser::persistence;
use crate::flow::{Command, Report};
use crate::store::replays::{self, Spare, WonGame};
use crate::store::results::GameResult;
use crate::store::{Documents, Records, SentGift, Session, StorageProblem, history};

const WINS_WORTH_KEEPING: u64 = 3;

on_demand!(
    pictures,
    fn file(archive: Archive) -> LocalBoxFuture<'static, ()> {
        // Firefox asks the player, who should first have something to lose.
        if archive.records().wins() >= WINS_WORTH_KEEPING {
            persistence::ask_once();
        }
        Box::pin(archive.file())
    }
);

#[derive(Clone, Copy)]
pub struct Archive {
    state: State,
    /// Leptos wants `Send` even in a browser's single thread.
    documents: &'static SendWrapper<Rc<Documents>>,
    /// Whether results wait because the database has refused them.
    is_refused: StoredValue<bool>,
    /// A win, a backup or another tab may have changed the records.
    pub(super) changed: Trigger,
}

impl Archive {
    pub(super) fn new(state: State, documents: Rc<Documents>) -> Self {
        let documents = Box::leak(Box::new(SendWrapper::new(documents)));
        Self { state, documents, is_refused: StoredValue::new(false), changed: Trigger::new() }
    }

    pub(super) fn documents(self) -> &'static Documents {
        self.documents
    }

    /// Read afresh. A closure that calls this runs again when they may have changed.
    pub fn records(self) -> Records {
        self.changed.track();
        self.documents.records()
    }

    /// As [`Self::records`].
    pub fn sent_gifts(self) -> Vec<SentGift> {
        self.changed.track();
        self.documents.sent_gifts()
    }

    pub(super) fn unsaved(self) -> Option<StorageProblem> {
        self.is_refused.get_value().then_some(StorageProblem::ResultsWaiting)
    }

    /// Does [`Self::file`] if there is a need. If its code cannot be fetched, the wins wait for the next time.
    pub(super) fn file_soon(self) {
        if self.is_refused.get_value() || history::is_due(self.documents) {
            spawn_local(async move {
                if let Ok(filing) = file(self).await {
                    filing.await;
                }
            });
        }
    }

    /// As [`history::file`].
    pub async fn file(self) {
        let is_refused = history::file(self.documents).await.is_err() && history::has_waiting(self.documents);
        if is_refused != self.is_refused.get_value() {
            self.is_refused.set_value(is_refused);
            self.state.send(Report::Alarm);
        }
    }

    /// As [`history::results`].
    pub async fn results(self) -> (Vec<GameResult>, HashSet<String>) {
        history::results(self.documents).await.unwrap_or_else(|_| history::unfiled_results(self.documents))
    }

    pub async fn won_game(self, result: GameResult) -> Option<Session> {
        history::game(self.documents, result).await.ok()?
    }

    /// As [`Documents::set_deleted`].
    pub fn set_deleted(self, result: GameResult, is_deleted: bool) {
        self.documents.set_deleted(result, is_deleted);
    }

    /// As [`replays::delete`].
    pub async fn delete_replays(self, games: Spare) -> Vec<WonGame> {
        replays::delete(self.documents, games).await
    }

    pub async fn restore_replays(self, games: &[WonGame]) {
        replays::restore(self.documents, games).await;
        self.file().await;
    }

    /// After another tab or a backup has changed them.
    pub(super) fn reread_settings(self) {
        let settings = self.documents.settings();
        if self.state.peek(|flow| flow.settings().language != settings.language) {
            self.state.send(Command::UseLanguage(language::wanted(&settings)));
        }
        self.state.send(Report::Settings(settings));
    }
}
