//! Where tables are kept and put in order: SQLite for one relay, Valkey or Redis for any number.

mod redis;
mod sqlite;

use std::fmt::Display;
use std::net::IpAddr;
use std::sync::Arc;

use async_trait::async_trait;
use tessera_protocol::{Entry, FromRelay, Limits, Mark, Refusal, Seat, TableId, Upload};

use crate::rooms::Rooms;

pub type Result<T, E = Refusal> = std::result::Result<T, E>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Table,
    Gift,
}

/// A seat, as one connection has it. A later connection of the same page takes it over.
#[derive(Clone, Copy)]
pub struct Seating {
    pub table: TableId,
    pub seat: Seat,
    pub connection: u64,
}

/// Whatever a store tells a table, it tells the [`Rooms`] of every relay that listens, in one order.
#[async_trait]
pub trait Store: Send + Sync {
    async fn used_bytes(&self) -> Result<u64>;

    /// Counts one more new table from an address, and returns how many that makes in its hour.
    async fn count_new(&self, address: IpAddr) -> Result<u32>;

    /// One that is there already stays as it is.
    async fn create(&self, table: TableId, upload: Upload) -> Result<()>;

    /// Keeps it for its whole time from now.
    async fn visit(&self, table: TableId) -> Result<Kind>;

    /// Its whole length, and up to `count` of its bytes from `start` on.
    async fn cover(&self, table: TableId, start: usize, count: usize) -> Result<(usize, Vec<u8>)>;

    async fn take_back(&self, gift: TableId, owner: TableId) -> Result<()>;

    /// Up to `count`, from number `after + 1` on.
    async fn entries(&self, table: TableId, after: u32, count: u32) -> Result<Vec<Entry>>;

    /// Stores all that are new or none, and then tells the table. Returns those that it had already.
    async fn append(&self, table: TableId, entries: Vec<Entry>) -> Result<Vec<Mark>>;

    /// Tells the table, and stores nothing.
    async fn publish(&self, table: TableId, message: &FromRelay) -> Result<()>;

    /// Tells the table who is present, as the next two do if that changes.
    async fn take_seat(&self, seating: Seating) -> Result<()>;

    async fn leave_seat(&self, seating: Seating) -> Result<()>;

    /// Where seats can outlive their relay, they lapse unless they are renewed.
    async fn renew_seat(&self, _: Seating) -> Result<()> {
        Ok(())
    }

    /// To what other relays tell a table.
    async fn listen(&self, _: TableId) -> Result<()> {
        Ok(())
    }

    /// Unless its room is still open.
    async fn stop_listening(&self, _: TableId) -> Result<()> {
        Ok(())
    }
}

/// An error does not quote an address, which may hold a password.
pub async fn open(place: &str, limits: Limits, rooms: Arc<Rooms>) -> Result<Box<dyn Store>, String> {
    if place.contains("://") {
        let store = redis::Redis::open(place, limits, rooms).await;
        Ok(Box::new(store.map_err(|error| format!("cannot use the Valkey or Redis of --store: {error}"))?))
    } else {
        let store = sqlite::Sqlite::open(place.as_ref(), limits, rooms);
        Ok(Box::new(store.map_err(|error| format!("cannot use {place} as the store: {error}"))?))
    }
}

fn failed(error: impl Display) -> Refusal {
    tracing::error!(%error, "the store has failed");
    Refusal::Unavailable
}
