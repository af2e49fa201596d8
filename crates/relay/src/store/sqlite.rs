//! The store of a single relay: tables in a file, and what need not outlive the process in memory.

use std::collections::{BTreeMap, HashMap};
use std::error::Error;
use std::net::IpAddr;
use std::path::Path;
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant, SystemTime};

use async_trait::async_trait;
use rusqlite::{Connection, OptionalExtension, TransactionBehavior, params};
use tessera_protocol::{Entry, EntryId, FromRelay, Limits, Mark, Refusal, Seat, TableId, Upload};
use tokio::sync::Mutex;

use super::{Kind, Result, Seating, Store, failed};
use crate::rooms::Rooms;

const VERSION: u32 = 1;
const HOUR: Duration = Duration::from_secs(3600);
const SWEEP_EVERY: Duration = Duration::from_secs(60);

pub struct Sqlite {
    database: Arc<Mutex<Connection>>,
    /// With the connection that has each.
    seats: Mutex<HashMap<TableId, BTreeMap<Seat, u64>>>,
    /// When each address's hour began, and what it has made since.
    senders: Mutex<HashMap<IpAddr, (Instant, u32)>>,
    limits: Limits,
    rooms: Arc<Rooms>,
}

fn now() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as i64)
}

/// On a thread that may wait for the disk.
async fn run<T: Send + 'static>(
    database: &Arc<Mutex<Connection>>,
    work: impl FnOnce(&mut Connection) -> rusqlite::Result<T> + Send + 'static,
) -> Result<T> {
    let mut database = database.clone().lock_owned().await;
    tokio::task::spawn_blocking(move || work(&mut database)).await.map_err(failed)?.map_err(failed)
}

/// One table at a time, so that moves are stored in between.
async fn remove_expired(database: &Arc<Mutex<Connection>>) -> Result<()> {
    const ONE: &str = "DELETE FROM tables WHERE id = (SELECT id FROM tables WHERE expires <= ? LIMIT 1)";
    while run(database, |database| database.execute(ONE, [now()])).await? > 0 {}
    Ok(())
}

async fn sweep(database: Weak<Mutex<Connection>>) {
    while let Some(database) = database.upgrade() {
        remove_expired(&database).await.ok();
        drop(database);
        tokio::time::sleep(SWEEP_EVERY).await;
    }
}

impl Sqlite {
    pub fn open(file: &Path, limits: Limits, rooms: Arc<Rooms>) -> Result<Self, Box<dyn Error>> {
        std::fs::create_dir_all(file.parent().unwrap_or(file))?;
        let mut database = Connection::open(file)?;
        // A commit outlives the process at once, and a power cut from the next checkpoint on.
        database.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON",
        )?;
        database.set_transaction_behavior(TransactionBehavior::Immediate);
        let transaction = database.transaction()?;
        match transaction.pragma_query_value(None, "user_version", |row| row.get(0))? {
            0 => transaction.execute_batch(include_str!("schema.sql"))?,
            VERSION => {}
            other => {
                return Err(format!("it has version {other}, which needs a later relay than this").into());
            }
        }
        transaction.commit()?;
        let database = Arc::new(Mutex::new(database));
        tokio::spawn(sweep(Arc::downgrade(&database)));
        Ok(Self { database, seats: Mutex::default(), senders: Mutex::default(), limits, rooms })
    }

    fn expiry(&self, kind: Kind) -> i64 {
        let seconds = if kind == Kind::Gift { self.limits.gift_seconds } else { self.limits.table_seconds };
        now() + 1000 * seconds as i64
    }
}

struct Appended {
    /// The number of the first that is new.
    first: u32,
    new: Vec<Entry>,
    repeated: Vec<Mark>,
}

fn append(
    database: &mut Connection,
    table: TableId,
    entries: Vec<Entry>,
    limits: Limits,
) -> rusqlite::Result<Result<Appended>> {
    let transaction = database.transaction()?;
    let log = transaction
        .prepare_cached("SELECT log_entries, log_bytes FROM tables WHERE id = ?")?
        .query_row([table.0], |row| Ok((row.get::<_, u32>(0)?, row.get::<_, i64>(1)?)))
        .optional()?;
    let Some((before, mut bytes)) = log else { return Ok(Err(Refusal::Gone)) };
    let (mut last, mut new, mut repeated) = (before, Vec::new(), Vec::new());
    for entry in entries {
        let known = transaction
            .prepare_cached("SELECT number FROM entries WHERE table_id = ? AND id = ?")?
            .query_row(params![table.0, entry.id.0], |row| row.get(0))
            .optional()?;
        if let Some(number) = known {
            repeated.push(Mark { number, id: entry.id });
            continue;
        }
        bytes += entry.sealed.len() as i64;
        if last >= limits.log_entries {
            return Ok(Err(Refusal::TooManyEntries(limits.log_entries)));
        } else if bytes as u64 > limits.log_bytes {
            return Ok(Err(Refusal::LogTooLarge(limits.log_bytes)));
        }
        last += 1;
        transaction.prepare_cached("INSERT INTO entries VALUES (?, ?, ?, ?)")?.execute(params![
            table.0,
            last,
            entry.id.0,
            entry.sealed
        ])?;
        new.push(entry);
    }
    transaction
        .prepare_cached("UPDATE tables SET log_entries = ?, log_bytes = ? WHERE id = ?")?
        .execute(params![last, bytes, table.0])?;
    transaction.commit()?;
    Ok(Ok(Appended { first: before + 1, new, repeated }))
}

#[async_trait]
impl Store for Sqlite {
    async fn used_bytes(&self) -> Result<u64> {
        const USED: &str = "SELECT (page_count - freelist_count) * page_size
            FROM pragma_page_count, pragma_freelist_count, pragma_page_size";
        remove_expired(&self.database).await?;
        Ok(run(&self.database, |database| database.query_row(USED, [], |row| row.get::<_, i64>(0))).await?
            as u64)
    }

    async fn count_new(&self, address: IpAddr) -> Result<u32> {
        let mut senders = self.senders.lock().await;
        senders.retain(|_, (since, _)| since.elapsed() < HOUR);
        let (_, count) = senders.entry(address).or_insert((Instant::now(), 0));
        *count = count.saturating_add(1);
        Ok(*count)
    }

    async fn create(&self, table: TableId, Upload { owner, cover }: Upload) -> Result<()> {
        let expires = self.expiry(if owner.is_some() { Kind::Gift } else { Kind::Table });
        run(&self.database, move |database| {
            let transaction = database.transaction()?;
            let row = params![table.0, owner.map(|owner| owner.0), expires];
            transaction.execute("INSERT OR IGNORE INTO tables (id, owner, expires) VALUES (?, ?, ?)", row)?;
            transaction.execute("INSERT OR IGNORE INTO covers VALUES (?, ?)", params![table.0, cover])?;
            transaction.commit()
        })
        .await
    }

    async fn visit(&self, table: TableId) -> Result<Kind> {
        const VISIT: &str =
            "UPDATE tables SET expires = iif(owner IS NULL, ?, ?) WHERE id = ? AND expires > ?
            RETURNING owner IS NULL";
        let (of_table, of_gift) = (self.expiry(Kind::Table), self.expiry(Kind::Gift));
        let is_table = run(&self.database, move |database| {
            database
                .prepare_cached(VISIT)?
                .query_row(params![of_table, of_gift, table.0, now()], |row| row.get(0))
                .optional()
        });
        Ok(if is_table.await?.ok_or(Refusal::Gone)? { Kind::Table } else { Kind::Gift })
    }

    async fn cover(&self, table: TableId, start: usize, count: usize) -> Result<(usize, Vec<u8>)> {
        let cover = run(&self.database, move |database| {
            let row = database
                .query_row("SELECT rowid FROM covers WHERE table_id = ?", [table.0], |row| row.get(0))
                .optional()?;
            let Some(row) = row else { return Ok(None) };
            let sealed = database.blob_open("main", "covers", "sealed", row, true)?;
            let mut part = vec![0; count.min(sealed.len().saturating_sub(start))];
            sealed.read_at_exact(&mut part, start)?;
            Ok(Some((sealed.len(), part)))
        });
        cover.await?.ok_or(Refusal::Gone)
    }

    async fn take_back(&self, gift: TableId, owner: TableId) -> Result<()> {
        let is_left = run(&self.database, move |database| {
            database.execute("DELETE FROM tables WHERE id = ? AND owner = ?", [gift.0, owner.0])?;
            database.prepare("SELECT 1 FROM tables WHERE id = ?")?.exists([gift.0])
        });
        if is_left.await? { Err(Refusal::WrongKey) } else { Ok(()) }
    }

    async fn entries(&self, table: TableId, after: u32, count: u32) -> Result<Vec<Entry>> {
        run(&self.database, move |database| {
            database
                .prepare_cached("SELECT id, sealed FROM entries WHERE table_id = ? AND number > ? ORDER BY number LIMIT ?")?
                .query_map(params![table.0, after, count], |row| Ok(Entry { id: EntryId(row.get(0)?), sealed: row.get(1)? }))?
                .collect()
        })
        .await
    }

    async fn append(&self, table: TableId, entries: Vec<Entry>) -> Result<Vec<Mark>> {
        let (limits, rooms) = (self.limits, self.rooms.clone());
        run(&self.database, move |database| {
            // The table is told before the next entry can be stored, and so in order.
            Ok(append(database, table, entries, limits)?.map(|Appended { first, new: entries, repeated }| {
                if !entries.is_empty() {
                    rooms.send(table, &FromRelay::Entries { first, entries });
                }
                repeated
            }))
        })
        .await?
    }

    async fn publish(&self, table: TableId, message: &FromRelay) -> Result<()> {
        self.rooms.send(table, message);
        Ok(())
    }

    async fn take_seat(&self, Seating { table, seat, connection }: Seating) -> Result<()> {
        let mut tables = self.seats.lock().await;
        let seats = tables.entry(table).or_default();
        if seats.len() >= self.limits.players as usize && !seats.contains_key(&seat) {
            return Err(Refusal::TableFull(self.limits.players));
        }
        seats.insert(seat, connection);
        self.rooms.send(table, &FromRelay::Present(seats.keys().copied().collect()));
        Ok(())
    }

    async fn leave_seat(&self, Seating { table, seat, connection }: Seating) -> Result<()> {
        let mut tables = self.seats.lock().await;
        let seats = tables.entry(table).or_default();
        if seats.get(&seat) == Some(&connection) {
            seats.remove(&seat);
            self.rooms.send(table, &FromRelay::Present(seats.keys().copied().collect()));
        }
        if seats.is_empty() {
            tables.remove(&table);
        }
        Ok(())
    }
}
