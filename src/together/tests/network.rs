//! Pages, a relay that keeps the protocol's promises, and lines that are slow, break and repeat themselves.

use std::collections::VecDeque;

use rand::{Rng, RngExt};
use rand_pcg::Pcg32;
use tessera_game::Millis;
use tessera_protocol::{Entry, FromRelay, Mark, Refusal, Seat, Ticket, ToRelay, decode, encode};

use super::*;

pub const TICKET: Ticket = Ticket([9; 16]);

/// Messages in their order, each with the time that it arrives.
type Queue = VecDeque<(Millis, Vec<u8>)>;

#[derive(Default)]
struct Line {
    up: Queue,
    down: Queue,
    seat: Option<Seat>,
}

pub struct Page {
    pub client: TableClient,
    pub game: Game,
    unsent: usize,
    /// What a reload finds.
    pub saved: String,
    line: Option<Line>,
    /// Nothing passes, and no socket opens.
    pub is_in_tunnel: bool,
}

pub struct Table {
    pub pages: Vec<Page>,
    pub log: Vec<Entry>,
    pub now: Millis,
    pub chance: Pcg32,
    /// The longest that a message takes.
    pub delay: Millis,
    /// The share of messages with entries that come twice.
    pub repeats: f64,
    pub refusal: Option<Refusal>,
    /// The most messages that a page has sent at once.
    pub largest_burst: usize,
}

fn client(log: SharedLog, seed: u64) -> TableClient {
    let mut chance = Pcg32::new(seed, 1);
    let names = "a;b;c;d;e;f;g;h;i;j;k;l".split(';').map(Into::into).collect();
    TableClient::new(TICKET, log, (String::new(), names), Box::new(move |bytes| chance.fill_bytes(bytes)))
}

impl Table {
    pub fn new(game: Game, players: usize, seed: u64) -> Self {
        let chance = Pcg32::new(seed, 0);
        let mut table = Self {
            pages: Vec::new(),
            log: Vec::new(),
            now: 0,
            chance,
            delay: 0,
            repeats: 0.0,
            refusal: None,
            largest_burst: 0,
        };
        (0..players).for_each(|_| table.add_page(game.clone()));
        table
    }

    pub fn add_page(&mut self, game: Game) {
        let log = SharedLog::new(&game).unwrap();
        let (saved, client) = (log.text(), client(log, self.chance.next_u64()));
        self.pages.push(Page { client, game, unsent: 0, saved, line: None, is_in_tunnel: false });
    }

    pub fn pieces(&self, page: usize) -> &Pieces {
        self.pages[page].game.pieces().unwrap()
    }

    pub fn play(&mut self, page: usize, step: impl Fn(&Pieces) -> Move) {
        self.play_all(page, &[step(self.pieces(page))]);
    }

    pub fn play_all(&mut self, page: usize, moves: &[Move]) {
        self.pages[page].client.play(&Vec::from_iter(moves.iter().map(|&step| (step, self.now))));
        self.settle(page);
    }

    pub fn hold(&mut self, page: usize, piece: Option<u16>) {
        self.pages[page]
            .client
            .set_hand(Hand::new(Some((0, 0)), piece.map(Tile).into_iter(), (0, 0)), self.now);
        self.settle(page);
    }

    /// The page hears of it at once.
    pub fn cut(&mut self, page: usize) {
        self.pages[page].client.closed(self.now);
        self.settle(page);
    }

    /// From what a saved game has: the agreed moves, replayed by the rules, and the log's text.
    pub fn reload(&mut self, at: usize) {
        self.hang_up(at);
        let page = &mut self.pages[at];
        let agreed = page.game.journal().len() - page.unsent;
        let journal = page.game.journal().iter().copied().zip(page.game.times().iter().copied()).take(agreed);
        let (puzzle, likeness) = (page.game.puzzle().clone(), page.game.likeness().clone());
        page.game = Game::restore(puzzle, likeness, &Vec::from_iter(journal), 0).unwrap();
        page.client = client(SharedLog::restore(&page.game, &page.saved).unwrap(), self.chance.next_u64());
        self.settle(at);
    }

    pub fn wait(&mut self, millis: Millis) {
        for _ in 0..millis.div_ceil(100) {
            self.now += 100;
            (0..self.pages.len()).for_each(|page| self.carry(page));
        }
    }

    pub fn assert_all_agree(&mut self) {
        let mut seen = self.pages.iter_mut().map(|page| {
            assert_eq!((page.client.status, page.unsent), (Status::Online, 0));
            assert_eq!(page.client.log.pieces().pose(Tile(0)), page.game.pieces().unwrap().pose(Tile(0)));
            let poses =
                Vec::from_iter(page.game.grid().tiles().map(|piece| page.game.pieces().unwrap().pose(piece)));
            (
                poses,
                page.game.journal().to_vec(),
                page.game.times().to_vec(),
                page.client.log.joins().to_vec(),
            )
        });
        let first = seen.next().unwrap();
        seen.for_each(|other| assert_eq!(other, first));
    }

    /// What anyone with the key could add.
    pub fn append(&mut self, entry: Entry) {
        self.log.push(entry.clone());
        self.tell_all(&FromRelay::Entries { first: self.log.len() as u32, entries: vec![entry] });
    }

    pub fn tell(&mut self, page: usize, message: &FromRelay) {
        let has_entries = matches!(message, FromRelay::Entries { .. });
        for _ in 0..=u8::from(has_entries && self.chance.random_bool(self.repeats)) {
            let arrives = self.now + self.chance.random_range(0..=self.delay);
            self.pages[page].line.iter_mut().for_each(|line| line.down.push_back((arrives, encode(message))));
        }
    }

    fn tell_all(&mut self, message: &FromRelay) {
        for page in 0..self.pages.len() {
            if self.pages[page].line.as_ref().is_some_and(|line| line.seat.is_some()) {
                self.tell(page, message);
            }
        }
    }

    fn tell_who_is_present(&mut self) {
        self.tell_all(&FromRelay::Present(
            self.pages.iter().filter_map(|page| page.line.as_ref()?.seat).collect(),
        ));
    }

    fn hang_up(&mut self, page: usize) {
        if self.pages[page].line.take().is_some() {
            self.tell_who_is_present();
        }
    }

    fn carry(&mut self, page: usize) {
        let now = self.now;
        let next = |table: &mut Self, way: fn(&mut Line) -> &mut Queue| {
            let Page { line, is_in_tunnel, .. } = &mut table.pages[page];
            way(line.as_mut().filter(|_| !*is_in_tunnel)?).pop_front_if(|(arrives, _)| *arrives <= now)
        };
        while let Some((_, message)) = next(self, |line| &mut line.up) {
            self.relay(page, decode(&message).unwrap());
        }
        while let Some((_, message)) = next(self, |line| &mut line.down) {
            self.pages[page].client.hear(&message, now);
            self.settle(page);
        }
        self.settle(page);
    }

    fn relay(&mut self, page: usize, message: ToRelay) {
        match (message, self.refusal) {
            (_, Some(refusal)) => self.tell(page, &FromRelay::Refused(refusal)),
            (ToRelay::Join(join), _) => {
                let after = join.last.map_or(0, |last| last.number);
                assert_eq!(
                    join.last.map(|last| last.id),
                    after.checked_sub(1).map(|at| self.log[at as usize].id)
                );
                self.tell(
                    page,
                    &FromRelay::Entries { first: after + 1, entries: self.log[after as usize..].into() },
                );
                self.tell(page, &FromRelay::CaughtUp);
                self.pages[page].line.as_mut().unwrap().seat = join.seat;
                self.tell_who_is_present();
            }
            (ToRelay::Add(entries), _) => {
                assert!(entries.len() <= 100 && encode(&entries).len() < 64_000);
                for entry in entries {
                    match self.log.iter().position(|stored| stored.id == entry.id) {
                        Some(at) => self.tell(
                            page,
                            &FromRelay::Repeated(vec![Mark { number: at as u32 + 1, id: entry.id }]),
                        ),
                        None => self.append(entry),
                    }
                }
            }
            (ToRelay::Live(sealed), _) => {
                assert!(sealed.len() <= tessera_protocol::Limits::LIVE_BYTES);
                let seat = self.pages[page].line.as_ref().unwrap().seat.unwrap();
                self.tell_all(&FromRelay::Live(seat, sealed));
            }
        }
    }

    /// As the runtime does after anything has happened.
    fn settle(&mut self, at: usize) {
        let page = &mut self.pages[at];
        let due = page.client.settle(self.now);
        assert!(due.is_none_or(|due| due > self.now), "a timer that is due at once would spin");
        if let Some(rewrite) = page.client.take_rewrite() {
            page.game.rewrite(rewrite.kept, &rewrite.moves, self.now);
            assert_eq!(page.game.journal().len(), rewrite.kept + rewrite.moves.len(), "each move is legal");
            (page.unsent, page.saved) = (rewrite.unsent, page.client.log.text());
        }
        let orders = page.client.take_orders();
        self.largest_burst = self.largest_burst.max(orders.len());
        for order in orders {
            match order {
                SocketOrder::Open if self.pages[at].is_in_tunnel => self.cut(at),
                SocketOrder::Open => {
                    self.pages[at].line = Some(Line::default());
                    self.pages[at].client.opened();
                    self.settle(at);
                }
                SocketOrder::Close => self.hang_up(at),
                SocketOrder::Send(message) => {
                    let has_entries = matches!(decode(&message), Some(ToRelay::Add(_)));
                    for _ in 0..=u8::from(has_entries && self.chance.random_bool(self.repeats)) {
                        let arrives = self.now + self.chance.random_range(0..=self.delay);
                        self.pages[at].line.as_mut().unwrap().up.push_back((arrives, message.clone()));
                    }
                }
            }
        }
    }
}
