//! Passes a table's messages to its connections on this relay, all in one order.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use axum::body::Bytes;
use tessera_protocol::{FromRelay, TableId};
use tokio::sync::broadcast;

/// A connection that is further behind is closed, and its page catches up from the store. So nothing ever waits for a
/// slow reader, and nothing piles up for one.
const MOST_BEHIND: usize = 512;

pub type Inbox = broadcast::Receiver<Bytes>;

#[derive(Default)]
pub struct Rooms(Mutex<HashMap<TableId, broadcast::Sender<Bytes>>>);

impl Rooms {
    /// `None` if it has `most` connections already.
    pub fn enter(&self, table: TableId, most: usize) -> Option<Inbox> {
        let mut rooms = self.all();
        let room = rooms.entry(table).or_insert_with(|| broadcast::Sender::new(MOST_BEHIND));
        (room.receiver_count() < most).then(|| room.subscribe())
    }

    pub fn leave(&self, table: TableId, inbox: Inbox) {
        drop(inbox);
        let mut rooms = self.all();
        if rooms.get(&table).is_some_and(|room| room.receiver_count() == 0) {
            rooms.remove(&table);
        }
    }

    pub fn send(&self, table: TableId, message: &FromRelay) {
        self.send_encoded(table, tessera_protocol::encode(message).into());
    }

    pub fn send_encoded(&self, table: TableId, message: Bytes) {
        let room = self.all().get(&table).cloned();
        if let Some(room) = room {
            room.send(message).ok();
        }
    }

    pub fn is_open(&self, table: TableId) -> bool {
        self.all().contains_key(&table)
    }

    pub fn count(&self) -> usize {
        self.all().len()
    }

    /// Ends every connection.
    pub fn close_all(&self) {
        self.all().clear();
    }

    fn all(&self) -> MutexGuard<'_, HashMap<TableId, broadcast::Sender<Bytes>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
