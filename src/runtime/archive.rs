//! The settings and records, as views reach them.

use std::rc::Rc;

use futures::future::LocalBoxFuture;
use send_wrapper::SendWrapper;

use super::parts::on_demand;
use super::{FlowHandle, language};
use crate::flow::{Command, Report};
use crate::store::results::GameResult;
use crate::store::{Documents, GridRecords, PictureStore, Records, Session, Settings, history};

const WINS_WORTH_KEEPING: u64 = 3;

on_demand!(
    extras,
    fn file(archive: Archive) -> LocalBoxFuture<'static, ()> {
        // Firefox asks the player, who should first have something to lose.
        let wins: u64 = archive.records().tables.iter().map(GridRecords::games).sum();
        (wins >= WINS_WORTH_KEEPING).then(PictureStore::ask_to_persist);
        Box::pin(async move {
            if let Err(error) = history::file(archive.documents()).await {
                leptos::logging::warn!("{error}");
            }
        })
    }
);

#[derive(Clone, Copy)]
pub struct Archive {
    flow: FlowHandle,
    /// Leptos wants `Send` even in a browser's single thread.
    documents: &'static SendWrapper<Rc<Documents>>,
}

impl Archive {
    pub(super) fn new(flow: FlowHandle, documents: Rc<Documents>) -> Self {
        Self { flow, documents: Box::leak(Box::new(SendWrapper::new(documents))) }
    }

    pub(super) fn documents(self) -> &'static Documents {
        self.documents
    }

    /// Read afresh, since another tab may have added to them.
    pub fn records(self) -> Records {
        self.documents.records()
    }

    /// If its code cannot be fetched, they wait for the next win.
    pub(super) async fn file_wins(self) {
        if let Ok(filing) = file(self).await {
            filing.await;
        }
    }

    /// As [`history::results`].
    pub async fn results(self) -> (Vec<GameResult>, Vec<String>) {
        history::results(self.documents).await.unwrap_or_else(|_| history::unfiled_results(self.documents))
    }

    pub async fn won_game(self, row: GameResult) -> Option<Session> {
        history::game(self.documents, row).await.ok()?
    }

    /// As [`Documents::strike`].
    pub fn strike(self, row: GameResult, is_struck: bool, rows: &[GameResult]) {
        self.documents.strike(row, is_struck, rows);
    }

    pub fn change_settings(self, change: impl FnOnce(&mut Settings)) {
        self.adopt_settings(self.documents.change_settings(change));
    }

    pub(super) fn adopt_settings(self, settings: Settings) {
        if settings.language != self.flow.read().settings().language {
            self.flow.send(Command::Speak(language::wanted(&settings)));
        }
        self.flow.send(Report::Settings(settings));
    }
}
