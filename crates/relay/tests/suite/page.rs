//! What a page does with a relay.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use tessera_protocol::*;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};
use tungstenite::Message;

use crate::servers::Relay;

/// Only a test that fails waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

pub const TABLE: Ticket = Ticket([1; 16]);
pub const OTHER: Ticket = Ticket([2; 16]);
pub const OWNER: Ticket = Ticket([3; 16]);

pub fn entry(id: u64, bytes: usize) -> Entry {
    Entry { id: EntryId(id.to_be_bytes()), sealed: vec![id as u8; bytes] }
}

pub fn seat(number: u8) -> Seat {
    Seat([number; 8])
}

pub struct Answer {
    pub status: u16,
    /// In lower case.
    pub head: String,
    pub body: Vec<u8>,
}

impl Answer {
    pub fn result(self) -> Result<Vec<u8>, Refusal> {
        if self.status == 200 { Ok(self.body) } else { Err(decode(&self.body).unwrap()) }
    }
}

impl Relay {
    /// Each of the `headers` ends in a line break.
    pub async fn request(&self, method_and_path: &str, headers: &str, body: &[u8]) -> Answer {
        let mut stream = TcpStream::connect(&self.address).await.unwrap();
        let head = format!(
            "{method_and_path} HTTP/1.1\r\nhost: relay\r\n{headers}content-length: {}\r\n\r\n",
            body.len()
        );
        stream.write_all(&[head.as_bytes(), body].concat()).await.unwrap();
        let mut head = Vec::new();
        while !head.ends_with(b"\r\n\r\n") {
            head.push(stream.read_u8().await.unwrap());
        }
        let head = String::from_utf8(head).unwrap().to_lowercase();
        let length = head.lines().find_map(|line| line.strip_prefix("content-length: ")?.parse().ok());
        let mut body = vec![0; length.unwrap_or(0)];
        stream.read_exact(&mut body).await.unwrap();
        Answer { status: head[9..12].parse().unwrap(), head, body }
    }

    pub async fn text(&self, path: &str) -> String {
        String::from_utf8(self.request(&format!("GET {path}"), "", &[]).await.body).unwrap()
    }

    /// Of one table, with the proof of any.
    pub async fn ask(
        &self,
        method: &str,
        table: Ticket,
        with: Ticket,
        body: &[u8],
    ) -> Result<Vec<u8>, Refusal> {
        let proof = format!("{PROOF_HEADER}: {}\r\n", with.proof().text());
        self.request(&format!("{method} /{ROOT}/tables/{}", table.id()), &proof, body).await.result()
    }

    pub async fn upload(&self, ticket: Ticket, owner: Option<Ticket>, cover: &[u8]) -> Result<(), Refusal> {
        let upload = Upload { owner: owner.map(Ticket::id), cover: cover.into() };
        self.ask("PUT", ticket, ticket, &encode(&upload)).await.map(drop)
    }

    pub async fn create(&self, ticket: Ticket) {
        self.upload(ticket, None, b"cover").await.unwrap();
    }

    pub async fn cover(&self, ticket: Ticket) -> Result<Vec<u8>, Refusal> {
        self.ask("GET", ticket, ticket, &[]).await
    }

    pub async fn connect(&self, table: Ticket) -> Page {
        let url = format!("ws://{}/{ROOT}/tables/{}/live", self.address, table.id());
        let (socket, _) = tokio_tungstenite::connect_async_with_config(url, None, true).await.unwrap();
        Page { socket, log: Vec::new(), after: 0 }
    }

    /// Returns once it has caught up.
    pub async fn try_join(
        &self,
        table: Ticket,
        seat: Option<Seat>,
        last: Option<Mark>,
    ) -> Result<Page, Refusal> {
        let mut page = self.connect(table).await;
        page.after = last.map_or(0, |last| last.number);
        page.send(ToRelay::Join(Join { proof: table.proof(), seat, last })).await;
        page.until(|message| (message == FromRelay::CaughtUp).then_some(())).await?;
        Ok(page)
    }

    pub async fn join(&self, table: Ticket, number: u8) -> Page {
        self.try_join(table, Some(seat(number)), None).await.unwrap()
    }

    pub async fn log_of(&self, table: Ticket) -> Vec<Entry> {
        self.try_join(table, None, None).await.unwrap().log
    }
}

pub struct Page {
    pub socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
    /// The entries that it has been sent, each once.
    pub log: Vec<Entry>,
    after: u32,
}

impl Page {
    /// A closed connection shows in what is heard next.
    pub async fn send(&mut self, message: ToRelay) {
        self.socket.send(Message::Binary(encode(&message).into())).await.ok();
    }

    /// `None` once it is closed.
    pub async fn hear(&mut self) -> Option<FromRelay> {
        loop {
            let message = tokio::time::timeout(PATIENCE, self.socket.next()).await.unwrap()?.ok()?;
            let Message::Binary(bytes) = message else { continue };
            let message = decode(&bytes).unwrap();
            if let FromRelay::Entries { first, entries } = &message {
                let next = self.after + self.log.len() as u32 + 1;
                assert!(*first <= next, "no entry is left out");
                self.log.extend(entries.iter().skip((next - first) as usize).cloned());
            }
            return Some(message);
        }
    }

    pub async fn until<T>(&mut self, mut wanted: impl FnMut(FromRelay) -> Option<T>) -> Result<T, Refusal> {
        loop {
            match self.hear().await.expect("the connection stays open") {
                FromRelay::Refused(refusal) => return Err(refusal),
                message => {
                    if let Some(found) = wanted(message) {
                        return Ok(found);
                    }
                }
            }
        }
    }

    pub async fn refusal(&mut self) -> Refusal {
        self.until(|_| None::<()>).await.unwrap_err()
    }

    /// Returns once the last is acknowledged.
    pub async fn add(&mut self, entries: &[Entry]) -> Result<(), Refusal> {
        self.send(ToRelay::Add(entries.into())).await;
        let is_ours = |stored: &[Entry]| stored.contains(entries.last().unwrap());
        self.until(|message| {
            matches!(message, FromRelay::Entries { entries, .. } if is_ours(&entries)).then_some(())
        })
        .await
    }

    pub async fn has_entries(&mut self, count: usize) {
        while self.log.len() < count {
            self.hear().await.unwrap();
        }
    }

    pub async fn sees_present(&mut self, numbers: &[u8]) {
        let wanted = Vec::from_iter(numbers.iter().copied().map(seat));
        let is_wanted = |message| {
            let FromRelay::Present(mut seats) = message else { return None };
            seats.sort();
            (seats == wanted).then_some(())
        };
        self.until(is_wanted).await.unwrap();
    }

    pub async fn next_live(&mut self) -> (Seat, Vec<u8>) {
        let live =
            |message| if let FromRelay::Live(seat, sealed) = message { Some((seat, sealed)) } else { None };
        self.until(live).await.unwrap()
    }
}
