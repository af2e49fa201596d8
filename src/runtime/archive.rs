//! The settings and records, as views reach them.

use std::rc::Rc;

use futures::future::LocalBoxFuture;
use send_wrapper::SendWrapper;

use super::parts::on_demand;
use super::{FlowHandle, language};
use crate::flow::{Command, News};
use crate::store::results::Row;
use crate::store::{PictureStore, Records, Session, Settings, Shelf, Table, history};

const WINS_WORTH_KEEPING: u64 = 3;

on_demand!(
    extras,
    fn file(archive: Archive) -> LocalBoxFuture<'static, ()> {
        // Firefox asks the player, who should first have something to lose.
        let wins: u64 = archive.records().tables.iter().map(Table::games).sum();
        (wins >= WINS_WORTH_KEEPING).then(PictureStore::ask_to_persist);
        Box::pin(history::file(archive.shelf()))
    }
);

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

    /// If its code cannot be fetched, they wait for the next win.
    pub(super) async fn file_wins(self) {
        if let Ok(filing) = file(self).await {
            filing.await;
        }
    }

    /// As [`history::results`].
    pub async fn results(self) -> (Vec<Row>, Vec<String>) {
        history::results(self.shelf).await
    }

    pub async fn won_game(self, row: Row) -> Option<Session> {
        history::game(self.shelf, row).await
    }

    /// As [`Shelf::strike`].
    pub fn strike(self, row: Row, is_struck: bool, rows: &[Row]) {
        self.shelf.strike(row, is_struck, rows);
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
