//! Players who each send ten pointers a second and a move every five, and come back if the relay dies.

use std::collections::BTreeSet;
use std::time::Duration;

use futures_util::future::join_all;
use futures_util::{SinkExt, StreamExt};
use tessera_protocol::*;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::{Instant, MissedTickBehavior, interval_at, sleep};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};
use tungstenite::Message;
use tungstenite::protocol::WebSocketConfig;

const POINTER_EVERY: Duration = Duration::from_millis(100);
const POINTERS_PER_MOVE: u64 = 50;

/// As a page's are, once sealed. The last eight bytes say when it was sent.
const POINTER_BYTES: usize = 56;
const MOVE_BYTES: usize = 72;

/// Nothing is measured while the players arrive.
const WARM_UP: Duration = Duration::from_secs(4);

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

#[derive(Clone, clap::Args)]
pub struct Options {
    /// Of a server on this machine
    port: u16,
    #[arg(long)]
    tables: u64,
    #[arg(long)]
    seconds: u64,
    /// The server is the bare one, which has no protocol
    #[arg(long)]
    bare: bool,
}

struct Player {
    options: Options,
    ticket: Ticket,
    number: u64,
    start: Instant,
    ticks: u64,
    last: Option<Mark>,
    unacknowledged: Vec<Entry>,
    acknowledged: Vec<EntryId>,
    connections: u32,
    /// In microseconds, of all that it was sent.
    delays: Vec<u32>,
}

pub async fn run(options: Options) {
    let ticket = |table: u64| Ticket(u128::from(table).to_be_bytes());
    for table in (0..options.tables).filter(|_| !options.bare) {
        create(options.port, ticket(table)).await;
    }
    let start = Instant::now();
    let play = |number: u64| {
        let player = Player {
            options: options.clone(),
            ticket: ticket(number / 8),
            number,
            start,
            ticks: number,
            last: None,
            unacknowledged: Vec::new(),
            acknowledged: Vec::new(),
            connections: 0,
            delays: Vec::new(),
        };
        tokio::spawn(player.play())
    };
    let playing = Vec::from_iter((0..options.tables * 8).map(play));
    sleep(WARM_UP).await;
    println!("measuring");
    let players = Vec::from_iter(join_all(playing).await.into_iter().map(Result::unwrap));
    println!("measured");

    let mut lost = 0;
    for table in players.chunks(8).filter(|_| !options.bare) {
        let stored = table[0].read_log().await;
        lost +=
            table.iter().flat_map(|player| &player.acknowledged).filter(|id| !stored.contains(id)).count();
    }
    let mut delays = Vec::from_iter(players.iter().flat_map(|player| player.delays.iter().copied()));
    delays.sort_unstable();
    println!(
        r#"{{"delivered":{},"median":{},"p99":{},"acknowledged":{},"lost":{lost},"cameBack":{}}}"#,
        delays.len(),
        delays[delays.len() / 2],
        delays[delays.len() * 99 / 100],
        players.iter().map(|player| player.acknowledged.len()).sum::<usize>(),
        players.iter().filter(|player| player.connections > 1).count(),
    );
}

async fn create(port: u16, ticket: Ticket) {
    let body = encode(&Upload { owner: None, cover: vec![0; 1000] });
    let head = format!(
        "PUT /{ROOT}/tables/{} HTTP/1.0\r\n{PROOF_HEADER}: {}\r\ncontent-length: {}\r\n\r\n",
        ticket.id(),
        ticket.proof().text(),
        body.len()
    );
    let mut stream = TcpStream::connect(("127.0.0.1", port)).await.unwrap();
    stream.write_all(&[head.as_bytes(), &body].concat()).await.unwrap();
    let mut answer = Vec::new();
    stream.read_to_end(&mut answer).await.unwrap();
    assert!(answer.starts_with(b"HTTP/1.0 200"), "{}", String::from_utf8_lossy(&answer));
}

async fn send(socket: &mut Socket, message: ToRelay) -> Option<()> {
    socket.send(Message::binary(encode(&message))).await.ok()
}

impl Player {
    async fn play(mut self) -> Self {
        let end = self.start + WARM_UP + Duration::from_secs(self.options.seconds);
        // They arrive over three seconds, and keep that spread.
        let delay = Duration::from_micros(self.number * 1_000_003 % 2_999_999);
        sleep(delay).await;
        let stay = async {
            loop {
                self.visit().await;
                sleep(Duration::from_millis(300) + delay / 3).await;
            }
        };
        tokio::time::timeout_at(end, stay).await.ok();
        self
    }

    async fn connect(&self, seat: Option<Seat>, last: Option<Mark>) -> Option<Socket> {
        let url = format!("ws://127.0.0.1:{}/{ROOT}/tables/{}/live", self.options.port, self.ticket.id());
        let config = WebSocketConfig::default().read_buffer_size(1024);
        let (mut socket, _) =
            tokio_tungstenite::connect_async_with_config(url, Some(config), true).await.ok()?;
        if !self.options.bare {
            send(&mut socket, ToRelay::Join(Join { proof: self.ticket.proof(), seat, last })).await?;
        }
        Some(socket)
    }

    /// Until the connection breaks.
    async fn visit(&mut self) -> Option<()> {
        let mut socket = self.connect(Some(Seat(self.number.to_be_bytes())), self.last).await?;
        self.connections += 1;
        if !self.unacknowledged.is_empty() {
            send(&mut socket, ToRelay::Add(self.unacknowledged.clone())).await?;
        }
        let mut ticks = interval_at(Instant::now(), POINTER_EVERY);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Skip);
        loop {
            tokio::select! {
                _ = ticks.tick() => self.act(&mut socket).await?,
                message = socket.next() => if let Message::Binary(bytes) = message?.ok()? {
                    self.hear(&bytes);
                },
            }
        }
    }

    async fn act(&mut self, socket: &mut Socket) -> Option<()> {
        let now = (self.start.elapsed().as_micros() as u64).to_be_bytes();
        let stamped = |bytes: usize| [&[0; MOVE_BYTES][..bytes - now.len()], &now].concat();
        self.ticks += 1;
        if self.ticks.is_multiple_of(POINTERS_PER_MOVE) {
            let entry = Entry {
                id: EntryId((self.number << 32 | self.ticks).to_be_bytes()),
                sealed: stamped(MOVE_BYTES),
            };
            self.unacknowledged.push(entry.clone());
            send(socket, ToRelay::Add(vec![entry])).await?;
        }
        send(socket, ToRelay::Live(stamped(POINTER_BYTES))).await
    }

    fn hear(&mut self, bytes: &[u8]) {
        match decode(bytes).filter(|_| !self.options.bare) {
            None | Some(FromRelay::Live(..)) => {}
            Some(FromRelay::Entries { first, entries }) => {
                for (number, Entry { id, .. }) in (first..).zip(entries) {
                    self.last = Some(Mark { number, id });
                    self.acknowledged
                        .extend(self.unacknowledged.extract_if(.., |own| own.id == id).map(|own| own.id));
                }
            }
            Some(FromRelay::Refused(refusal)) => panic!("{refusal:?}"),
            Some(_) => return,
        }
        let sent = Duration::from_micros(u64::from_be_bytes(*bytes.last_chunk().unwrap()));
        if sent > WARM_UP {
            self.delays.push((self.start.elapsed() - sent).as_micros() as u32);
        }
    }

    async fn read_log(&self) -> BTreeSet<EntryId> {
        let (mut socket, mut ids) = (self.connect(None, None).await.unwrap(), BTreeSet::new());
        while let Some(FromRelay::Entries { entries, .. }) =
            decode(&socket.next().await.unwrap().unwrap().into_data())
        {
            ids.extend(entries.iter().map(|entry| entry.id));
        }
        ids
    }
}
