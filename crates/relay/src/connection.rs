//! One page's WebSocket, from its proof to its close.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::body::Bytes;
use axum::extract::WebSocketUpgrade;
use axum::extract::ws::{Message, WebSocket};
use axum::response::Response;
use futures_util::SinkExt;
use tessera_protocol::{
    Entry, FromRelay, Join, Limits, Mark, Refusal, Seat, TableId, ToRelay, decode, encode,
};
use tokio::sync::broadcast::error::{RecvError, TryRecvError};
use tokio::time::{interval_at, timeout};

use crate::Relay;
use crate::allowance::Allowance;
use crate::rooms::Inbox;
use crate::store::{Kind, Seating};

const JOIN_WAIT: Duration = Duration::from_secs(10);

/// For a page to take one message.
const SEND_WAIT: Duration = Duration::from_secs(10);

/// How often a seat is renewed, and the page pinged. A browser answers that even for a page that is asleep.
const HEARTBEAT: Duration = Duration::from_secs(8);

/// The library fills its buffer with zeroes before every read, and the default is 128 KB.
const READ_BUFFER_BYTES: usize = 1024;

const SPARE_CONNECTIONS: usize = 32;

/// The log is sent in messages of about this size, each of which a slow line can take in time.
const LOG_PART_BYTES: usize = 64_000;

/// A shared store learns a table's size from its visits, so adding this much counts as one.
const BYTES_PER_VISIT: usize = 250_000;

/// Why a connection ends.
enum End {
    Closed,
    SlowReader,
    Refused(Refusal),
}

impl From<Refusal> for End {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

struct Connection {
    relay: Arc<Relay>,
    table: TableId,
    socket: WebSocket,
    allowance: Allowance,
    last_heard: Instant,
    bytes_since_visit: usize,
}

pub fn accept(relay: Arc<Relay>, table: TableId, upgrade: WebSocketUpgrade) -> Response {
    // With room for an entry that is somewhat too large, so that it is read and its sender hears why.
    let most_bytes = relay.limits.entry_bytes.max(Limits::DEFAULT.entry_bytes).saturating_mul(2) as usize;
    let upgrade =
        upgrade.read_buffer_size(READ_BUFFER_BYTES).max_message_size(most_bytes).max_frame_size(most_bytes);
    upgrade.on_upgrade(async move |socket| {
        let _keeps_a_stop_waiting = relay.is_stopping.subscribe();
        let allowance = Allowance::new(relay.limits.messages_per_second);
        let mut connection = Connection {
            relay: relay.clone(),
            table,
            socket,
            allowance,
            last_heard: Instant::now(),
            bytes_since_visit: 0,
        };
        relay.metrics.connections.inc();
        let end = connection.serve().await.err().unwrap_or(End::Closed);
        connection.close(end).await;
        relay.metrics.connections.dec();
    })
}

impl Connection {
    async fn serve(&mut self) -> Result<(), End> {
        let (relay, table) = (self.relay.clone(), self.table);
        let Join { seat, last, .. } = self.join().await?;
        // The long part comes before the room, where the page would fall behind meanwhile.
        let last = self.send_log(last).await?;
        let Some(seat) = seat else { return self.send(&FromRelay::CaughtUp).await };

        let seating = Seating { table, seat, connection: fastrand::u64(..) };
        let players = relay.limits.players;
        // A seat has more than one connection only until those that have broken are noticed.
        let mut inbox = relay
            .rooms
            .enter(table, players as usize + SPARE_CONNECTIONS)
            .ok_or(Refusal::TableFull(players))?;
        let outcome = self.play(seating, last, &mut inbox).await;
        relay.rooms.leave(table, inbox);
        // If these fail, the seat lapses by itself.
        relay.store.leave_seat(seating).await.ok();
        relay.store.stop_listening(table).await.ok();
        relay.store.visit(table).await.ok();
        outcome
    }

    async fn join(&mut self) -> Result<Join, End> {
        let first = timeout(JOIN_WAIT, self.socket.recv()).await.or(Err(End::Closed))?;
        let Some(ToRelay::Join(join)) = self.read(first)? else { return Err(Refusal::Malformed.into()) };
        if join.proof.id() != self.table {
            return Err(Refusal::WrongKey.into());
        }
        if self.relay.store.visit(self.table).await? == Kind::Gift {
            return Err(Refusal::Gone.into());
        }
        // A store that was restored from a backup may have another log than the page.
        if let Some(Mark { number, id }) = join.last {
            let theirs = self.relay.store.entries(self.table, number.saturating_sub(1), 1).await?;
            theirs.first().filter(|entry| entry.id == id).ok_or(Refusal::Gone)?;
        }
        Ok(join)
    }

    /// All that follows an entry. Returns the last.
    async fn send_log(&mut self, mut last: Option<Mark>) -> Result<Option<Mark>, End> {
        let mut count = 1;
        loop {
            let after = last.map_or(0, |last| last.number);
            let mut entries = self.relay.store.entries(self.table, after, count).await?;
            let mut bytes = 0;
            entries.retain(|entry| {
                let fits = bytes < LOG_PART_BYTES;
                bytes += entry.sealed.len();
                fits
            });
            let Some(&Entry { id, .. }) = entries.last() else { return Ok(last) };
            last = Some(Mark { number: after + entries.len() as u32, id });
            // So that large entries are not read by the hundred.
            count = (2 * entries.len()).min(Limits::ENTRIES_AT_ONCE) as u32;
            self.send(&FromRelay::Entries { first: after + 1, entries }).await?;
        }
    }

    async fn play(&mut self, seating: Seating, last: Option<Mark>, inbox: &mut Inbox) -> Result<(), End> {
        let relay = self.relay.clone();
        if *relay.is_stopping.borrow() {
            return Ok(());
        }
        relay.store.listen(self.table).await?;
        relay.store.take_seat(seating).await?;
        self.send_log(last).await?;
        self.send(&FromRelay::CaughtUp).await?;
        self.last_heard = Instant::now();
        let mut last_visit = Instant::now();
        let mut heartbeat = interval_at((Instant::now() + HEARTBEAT).into(), HEARTBEAT);
        loop {
            tokio::select! {
                // What is to be sent comes first, so that a page cannot put itself behind.
                biased;
                message = inbox.recv() => self.pass_on(message, inbox).await?,
                message = self.socket.recv() => self.take(seating.seat, message).await?,
                _ = heartbeat.tick() => self.keep_alive(seating, &mut last_visit).await?,
            }
        }
    }

    /// With all that waits behind it, in one write.
    async fn pass_on(&mut self, first: Result<Bytes, RecvError>, inbox: &mut Inbox) -> Result<(), End> {
        let mut message =
            first.map_err(|error| if error == RecvError::Closed { End::Closed } else { End::SlowReader })?;
        let sending = async {
            loop {
                self.socket.feed(Message::Binary(message)).await.or(Err(End::Closed))?;
                message = match inbox.try_recv() {
                    Ok(next) => next,
                    Err(TryRecvError::Lagged(_)) => return Err(End::SlowReader),
                    Err(_) => return self.socket.flush().await.or(Err(End::Closed)),
                };
            }
        };
        timeout(SEND_WAIT, sending).await.or(Err(End::SlowReader))?
    }

    async fn take(&mut self, seat: Seat, message: Option<Result<Message, axum::Error>>) -> Result<(), End> {
        match self.read(message)? {
            None => Ok(()),
            Some(ToRelay::Live(sealed)) if sealed.len() <= Limits::LIVE_BYTES => {
                Ok(self.relay.store.publish(self.table, &FromRelay::Live(seat, sealed)).await?)
            }
            Some(ToRelay::Add(entries)) if entries.len() <= Limits::ENTRIES_AT_ONCE => {
                self.add(entries).await
            }
            Some(_) => Err(Refusal::Malformed.into()),
        }
    }

    async fn add(&mut self, entries: Vec<Entry>) -> Result<(), End> {
        let most_bytes = self.relay.limits.entry_bytes;
        if entries.iter().any(|entry| entry.sealed.len() as u64 > most_bytes) {
            return Err(Refusal::EntryTooLarge(most_bytes).into());
        }
        let count = entries.len();
        self.bytes_since_visit +=
            entries.iter().map(|entry| size_of::<Entry>() + entry.sealed.len()).sum::<usize>();
        if self.bytes_since_visit > BYTES_PER_VISIT {
            self.bytes_since_visit = 0;
            self.relay.store.visit(self.table).await?;
        }
        let repeated = self.relay.store.append(self.table, entries).await?;
        self.relay.metrics.entries.inc_by((count - repeated.len()) as u64);
        if repeated.is_empty() { Ok(()) } else { self.send(&FromRelay::Repeated(repeated)).await }
    }

    async fn keep_alive(&mut self, seating: Seating, last_visit: &mut Instant) -> Result<(), End> {
        if self.last_heard.elapsed() > 2 * HEARTBEAT {
            return Err(End::Closed);
        }
        self.relay.store.renew_seat(seating).await?;
        // Staying is visiting, but need not be written down at every beat.
        if last_visit.elapsed().as_secs() >= self.relay.limits.table_seconds / 100 {
            *last_visit = Instant::now();
            self.relay.store.visit(self.table).await?;
        }
        self.write(Message::Ping(Bytes::new())).await
    }

    /// `None` for a ping or its answer.
    fn read(&mut self, message: Option<Result<Message, axum::Error>>) -> Result<Option<ToRelay>, End> {
        let limits = &self.relay.limits;
        let message =
            message.ok_or(End::Closed)?.map_err(|error| match error.into_inner().downcast_ref() {
                Some(tungstenite::Error::Capacity(_)) => Refusal::EntryTooLarge(limits.entry_bytes).into(),
                _ => End::Closed,
            })?;
        self.last_heard = Instant::now();
        self.relay.metrics.messages.inc();
        match message {
            _ if !self.allowance.take(self.last_heard) => {
                Err(Refusal::TooFast(limits.messages_per_second).into())
            }
            Message::Binary(bytes) => Ok(Some(decode(&bytes).ok_or(Refusal::Malformed)?)),
            Message::Text(_) => Err(Refusal::Malformed.into()),
            Message::Ping(_) | Message::Pong(_) => Ok(None),
            Message::Close(_) => Err(End::Closed),
        }
    }

    async fn send(&mut self, message: &FromRelay) -> Result<(), End> {
        self.write(Message::Binary(encode(message).into())).await
    }

    async fn write(&mut self, message: Message) -> Result<(), End> {
        timeout(SEND_WAIT, self.socket.send(message)).await.or(Err(End::SlowReader))?.or(Err(End::Closed))
    }

    async fn close(mut self, end: End) {
        match end {
            End::Closed => {}
            End::SlowReader => {
                self.relay.metrics.slow_readers.inc();
                return;
            }
            End::Refused(refusal) => {
                self.relay.metrics.refused(refusal);
                self.send(&FromRelay::Refused(refusal)).await.ok();
            }
        }
        // A socket that is dropped with something unread is reset, and its last message may be lost.
        let goodbye = async {
            self.socket.close().await.ok();
            while let Some(Ok(_)) = self.socket.recv().await {}
        };
        timeout(Duration::from_secs(1), goodbye).await.ok();
    }
}
