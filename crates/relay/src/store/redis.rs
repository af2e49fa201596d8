//! The store that relays share. The scripts beside this file make each change in one step, and tell the table.
//!
//! A table's keys start with `tessera:1:{ID}`, which has the version and puts them in one hash slot. That is also its
//! channel, where a message is a letter and then: `L` one that is ready for the pages; `P` the seats that are taken;
//! `E` an entry's number in four bytes, and the entries from that one on.

use std::net::IpAddr;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use async_trait::async_trait;
use axum::body::Bytes;
use redis::aio::{ConnectionManager, ConnectionManagerConfig};
use redis::{
    Client, FromRedisValue, IntoConnectionInfo, Msg, ProtocolVersion, PushInfo, PushKind, RedisError,
    RedisResult, Script, ScriptInvocation, cmd,
};
use tessera_protocol::{Entry, EntryId, FromRelay, Limits, Mark, Refusal, Seat, TableId, Upload, encode};
use tokio::sync::Mutex;

use super::{Kind, Result, Seating, Store, failed};
use crate::rooms::Rooms;

const PREFIX: &str = "tessera:1:";
const ANSWER_WAIT: Duration = Duration::from_secs(5);

/// A seat that has not been renewed for this long was on a relay that has died.
const SEAT_SECONDS: u32 = 20;

static CREATE: LazyLock<Script> = LazyLock::new(|| Script::new(include_str!("redis/create.lua")));
static VISIT: LazyLock<Script> = LazyLock::new(|| Script::new(include_str!("redis/visit.lua")));
static TAKE_BACK: LazyLock<Script> = LazyLock::new(|| Script::new(include_str!("redis/take_back.lua")));
static APPEND: LazyLock<Script> = LazyLock::new(|| Script::new(include_str!("redis/append.lua")));
static SIZES: LazyLock<Script> = LazyLock::new(|| Script::new(include_str!("redis/sizes.lua")));
static SEATS: LazyLock<Script> = LazyLock::new(|| Script::new(include_str!("redis/seats.lua")));

pub struct Redis {
    commands: ConnectionManager,
    /// For pictures and long logs, so that those hold up no pointer or move.
    bulk: ConnectionManager,
    /// The lock keeps a room's closing from overtaking its opening.
    subscriptions: Mutex<ConnectionManager>,
    limits: Limits,
    rooms: Arc<Rooms>,
}

fn key(table: TableId, part: &str) -> String {
    format!("{PREFIX}{{{table}}}{part}")
}

/// Every script has a table's keys in this order.
fn with_keys(script: &'static Script, table: TableId) -> ScriptInvocation<'static> {
    let mut call = script.prepare_invoke();
    for part in ["", ":log", ":numbers", ":seats", ":cover"] {
        call.key(key(table, part));
    }
    call
}

fn with_sizes() -> ScriptInvocation<'static> {
    let mut call = SIZES.key(format!("{PREFIX}{{all}}:sizes"));
    call.key(format!("{PREFIX}{{all}}:expiries"));
    call
}

/// The number of the first, and each entry as its id, its length in four bytes and its content.
fn read_entries(message: &[u8]) -> Option<FromRelay> {
    let (first, mut rest) = message.split_first_chunk()?;
    let mut entries = Vec::new();
    while let Some((id, after_id)) = rest.split_first_chunk() {
        let (length, content) = after_id.split_first_chunk()?;
        let (sealed, after) = content.split_at_checked(u32::from_be_bytes(*length) as usize)?;
        entries.push(Entry { id: EntryId(*id), sealed: sealed.into() });
        rest = after;
    }
    Some(FromRelay::Entries { first: u32::from_be_bytes(*first), entries })
}

fn pass_on(push: PushInfo, rooms: &Rooms) -> Option<()> {
    if push.kind == PushKind::Disconnection {
        // Messages may have been missed. The pages come back, and catch up from the log.
        rooms.close_all();
    }
    let message = Msg::from_push_info(push)?;
    let table = TableId::parse(message.get_channel_name().strip_prefix(PREFIX)?.trim_matches(['{', '}']))?;
    match message.get_payload_bytes().split_first()? {
        (b'L', ready) => rooms.send_encoded(table, Bytes::copy_from_slice(ready)),
        (b'P', seats) => {
            rooms.send(table, &FromRelay::Present(seats.as_chunks().0.iter().copied().map(Seat).collect()))
        }
        (b'E', entries) => rooms.send(table, &read_entries(entries)?),
        _ => {}
    }
    Some(())
}

impl Redis {
    pub async fn open(address: &str, limits: Limits, rooms: Arc<Rooms>) -> RedisResult<Self> {
        let info = address.into_connection_info()?;
        let settings = info.redis_settings().clone().set_protocol(ProtocolVersion::RESP3);
        let tcp = info.tcp_settings().clone().set_nodelay(true).set_keepalive(crate::keepalive());
        // Without it, a host that has vanished is waited for for a quarter of an hour.
        #[cfg(target_os = "linux")]
        let tcp = tcp.set_user_timeout(2 * ANSWER_WAIT);
        let client = Client::open(info.set_redis_settings(settings).set_tcp_settings(tcp))?;
        // A page tries again by itself, so a request fails at once and does not wait for the store to return.
        let config = ConnectionManagerConfig::new()
            .set_number_of_retries(0)
            .set_connection_timeout(Some(ANSWER_WAIT))
            .set_response_timeout(Some(ANSWER_WAIT));
        let listeners = rooms.clone();
        let listening = config.clone().set_push_sender(move |push| {
            pass_on(push, &listeners);
            Ok::<(), ()>(())
        });
        Ok(Self {
            commands: client.get_connection_manager_with_config(config.clone()).await?,
            bulk: client.get_connection_manager_with_config(config).await?,
            subscriptions: Mutex::new(client.get_connection_manager_with_config(listening).await?),
            limits,
            rooms,
        })
    }

    async fn run<T: FromRedisValue>(&self, call: &ScriptInvocation<'_>) -> Result<T> {
        call.invoke_async(&mut self.commands.clone()).await.map_err(|error| self.refusal(error))
    }

    /// A script refuses with an error of its own.
    fn refusal(&self, error: RedisError) -> Refusal {
        match error.code() {
            Some("GONE") => Refusal::Gone,
            Some("WRONGKEY") => Refusal::WrongKey,
            Some("TABLEFULL") => Refusal::TableFull(self.limits.players),
            Some("TOOMANYENTRIES") => Refusal::TooManyEntries(self.limits.log_entries),
            Some("LOGTOOLARGE") => Refusal::LogTooLarge(self.limits.log_bytes),
            _ => failed(error),
        }
    }

    async fn change_seat(&self, change: &str, Seating { table, seat, connection }: Seating) -> Result<()> {
        let mut call = with_keys(&SEATS, table);
        self.run(call.arg(change).arg(&seat.0).arg(connection).arg(self.limits.players).arg(SEAT_SECONDS))
            .await
    }
}

#[async_trait]
impl Store for Redis {
    async fn used_bytes(&self) -> Result<u64> {
        self.run(&with_sizes()).await
    }

    async fn count_new(&self, address: IpAddr) -> Result<u32> {
        let key = format!("{PREFIX}new:{address}");
        let mut counting = redis::pipe();
        counting.atomic().incr(&key, 1).cmd("EXPIRE").arg(&key).arg(3600).arg("NX").ignore();
        let (count,) = counting.query_async(&mut self.commands.clone()).await.map_err(failed)?;
        Ok(count)
    }

    async fn create(&self, table: TableId, Upload { owner, cover }: Upload) -> Result<()> {
        let seconds = if owner.is_some() { self.limits.gift_seconds } else { self.limits.table_seconds };
        let owner = owner.map(|owner| owner.to_string()).unwrap_or_default();
        let mut call = with_keys(&CREATE, table);
        call.arg(owner)
            .arg(cover)
            .arg(seconds)
            .invoke_async::<()>(&mut self.bulk.clone())
            .await
            .map_err(failed)?;
        self.visit(table).await.map(drop)
    }

    /// What a log has grown by is counted from here on.
    async fn visit(&self, table: TableId) -> Result<Kind> {
        let Limits { table_seconds, gift_seconds, .. } = self.limits;
        let (is_gift, bytes): (bool, u64) =
            self.run(with_keys(&VISIT, table).arg(table_seconds).arg(gift_seconds)).await?;
        let (kind, seconds) = if is_gift { (Kind::Gift, gift_seconds) } else { (Kind::Table, table_seconds) };
        self.run::<()>(with_sizes().arg(table.to_string()).arg(bytes).arg(seconds)).await?;
        Ok(kind)
    }

    async fn cover(&self, table: TableId, start: usize, count: usize) -> Result<(usize, Vec<u8>)> {
        let (key, mut reading) = (key(table, ":cover"), redis::pipe());
        reading.atomic().strlen(&key).getrange(&key, start as isize, (start + count - 1) as isize);
        let (length, part) = reading.query_async(&mut self.bulk.clone()).await.map_err(failed)?;
        if length == 0 { Err(Refusal::Gone) } else { Ok((length, part)) }
    }

    async fn take_back(&self, gift: TableId, owner: TableId) -> Result<()> {
        self.run::<()>(with_keys(&TAKE_BACK, gift).arg(owner.to_string())).await?;
        self.run(with_sizes().arg(gift.to_string()).arg(0).arg(0)).await
    }

    async fn entries(&self, table: TableId, after: u32, count: u32) -> Result<Vec<Entry>> {
        /// Its number, and its one field: the id with the content.
        type Stored = (String, (Vec<u8>, Vec<u8>));
        let mut range = cmd("XRANGE");
        range.arg(key(table, ":log")).arg(u64::from(after) + 1).arg("+").arg("COUNT").arg(count);
        let entry = |(_, (id, sealed)): Stored| {
            Ok(Entry { id: EntryId(id.try_into().map_err(|_| failed("an entry has no id"))?), sealed })
        };
        range
            .query_async::<Vec<Stored>>(&mut self.bulk.clone())
            .await
            .map_err(failed)?
            .into_iter()
            .map(entry)
            .collect()
    }

    async fn append(&self, table: TableId, entries: Vec<Entry>) -> Result<Vec<Mark>> {
        let mut call = with_keys(&APPEND, table);
        call.arg(self.limits.log_entries).arg(self.limits.log_bytes);
        for entry in &entries {
            call.arg(&entry.id.0).arg(&entry.sealed);
        }
        let known: Vec<u32> = self.run(&call).await?;
        let marks = known.into_iter().zip(entries).map(|(number, entry)| Mark { number, id: entry.id });
        Ok(marks.filter(|mark| mark.number > 0).collect())
    }

    async fn publish(&self, table: TableId, message: &FromRelay) -> Result<()> {
        let message = [b"L".as_slice(), &encode(message)].concat();
        cmd("PUBLISH")
            .arg(key(table, ""))
            .arg(message)
            .query_async(&mut self.commands.clone())
            .await
            .map_err(failed)
    }

    async fn take_seat(&self, seating: Seating) -> Result<()> {
        self.change_seat("take", seating).await
    }

    async fn leave_seat(&self, seating: Seating) -> Result<()> {
        self.change_seat("leave", seating).await
    }

    async fn renew_seat(&self, seating: Seating) -> Result<()> {
        self.change_seat("renew", seating).await
    }

    async fn listen(&self, table: TableId) -> Result<()> {
        self.subscriptions.lock().await.subscribe(key(table, "")).await.map_err(failed)
    }

    async fn stop_listening(&self, table: TableId) -> Result<()> {
        let mut subscriptions = self.subscriptions.lock().await;
        if self.rooms.is_open(table) {
            return Ok(());
        }
        subscriptions.unsubscribe(key(table, "")).await.map_err(failed)
    }
}
