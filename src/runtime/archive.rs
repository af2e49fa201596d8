//! The records and results, as views reach them.

use std::rc::Rc;

use futures::future::LocalBoxFuture;
use send_wrapper::SendWrapper;

use super::parts::on_demand;
use super::{State, language};
use crate::flow::{Command, Report};
use crate::store::results::GameResult;
use crate::store::{Documents, GridRecords, PictureStore, Records, Session, history};

const WINS_WORTH_KEEPING: u64 = 3;

on_demand!(
    pictures,
    fn file(archive: Archive) -> LocalBoxFuture<'static, ()> {
        // Firefox asks the player, who should first have something to lose.
        let wins: u64 = archive.records().tables.iter().map(GridRecords::games).sum();
        if wins >= WINS_WORTH_KEEPING {
            PictureStore::ask_to_persist();
        }
        Box::pin(async move {
            if let Err(error) = history::file(archive.documents()).await {
                leptos::logging::warn!("{error}");
            }
        })
    }
);

#[derive(Clone, Copy)]
pub struct Archive {
    state: State,
    /// Leptos wants `Send` even in a browser's single thread.
    documents: &'static SendWrapper<Rc<Documents>>,
}

impl Archive {
    pub(super) fn new(state: State, documents: Rc<Documents>) -> Self {
        Self { state, documents: Box::leak(Box::new(SendWrapper::new(documents))) }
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

    /// After another tab or a backup has changed them.
    pub(super) fn reread_settings(self) {
        let settings = self.documents.settings();
        if self.state.peek(|flow| flow.settings().language != settings.language) {
            self.state.send(Command::UseLanguage(language::wanted(&settings)));
        }
        self.state.send(Report::Settings(settings));
    }
}
