//! One page's side of a table. It is told what its socket and its player do, and says what the socket is to do next.

use tessera_game::{Millis, Move};
use tessera_protocol::{
    Entry, EntryId, FromRelay, Join, Limits, Purpose, Refusal, Sealer, Seat, Ticket, ToRelay, decode, encode,
};

use super::hands::{Hands, Live};
use super::{Hand, Neighbour, Player, Rewrite, SharedLog};

/// Between two pointers, and between two lots of entries that have piled up.
const PACE_MILLIS: Millis = 50;

/// A hand is sent at least so often. It keeps its hold, and its echo shows that the line is alive.
const HEARTBEAT_MILLIS: Millis = 2000;

/// For that echo.
const ECHO_MILLIS: Millis = 5000;

/// For a socket to open, and for each part of the log.
const CATCH_UP_MILLIS: Millis = 15_000;

/// The wait before trying again doubles from the first to the second, and is then spread by chance.
const RETRY_MILLIS: (Millis, Millis) = (250, 4000);

/// How long a newcomer listens for the others' colours before it takes one.
const INTRODUCTION_MILLIS: Millis = 1000;

/// What lies still in a hand for this long is let go.
const IDLE_HOLD_MILLIS: Millis = 30_000;

/// Once a message has this many bytes, further entries wait for the next.
const FULL_MESSAGE_BYTES: usize = 32_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// For the first time.
    Connecting,
    Online,
    /// It goes on trying.
    Offline(Option<Refusal>),
    Ended(Refusal),
}

#[derive(Debug, PartialEq, Eq)]
pub enum SocketOrder {
    Open,
    Send(Vec<u8>),
    Close,
}

#[derive(Clone, Copy, PartialEq)]
enum Line {
    /// Until then.
    Closed(Millis),
    CatchingUp,
    /// Since then.
    Open(Millis),
}

/// Fills its bytes so that nobody can foresee them.
pub type Chance = Box<dyn FnMut(&mut [u8])>;

pub struct TableClient {
    pub log: SharedLog,
    pub status: Status,
    ticket: Ticket,
    sealer: Sealer,
    chance: Chance,
    seat: Seat,
    /// It leaves once it has the log.
    is_only_reading: bool,
    /// The player's usual name, or nothing; and one for each colour.
    names: (String, Vec<String>),
    hands: Hands,
    hand: Hand,
    hand_moved_at: Millis,
    has_lost_hold: bool,
    line: Line,
    /// The line is dead unless something is heard by then.
    answer_due: Option<Millis>,
    retry_millis: Millis,
    /// The unsent entries that are on their way over this line.
    on_their_way: Vec<EntryId>,
    sent_at: Millis,
    hand_sent: Option<Hand>,
    owes_hello: bool,
    has_moves_to_show: bool,
    orders: Vec<SocketOrder>,
}

fn random<const LENGTH: usize>(chance: &mut Chance) -> [u8; LENGTH] {
    let mut bytes = [0; LENGTH];
    chance(&mut bytes);
    bytes
}

impl TableClient {
    pub fn new(ticket: Ticket, log: SharedLog, names: (String, Vec<String>), mut chance: Chance) -> Self {
        Self {
            log,
            status: Status::Connecting,
            ticket,
            sealer: ticket.sealer(),
            seat: Seat(random(&mut chance)),
            chance,
            is_only_reading: false,
            names,
            hands: Hands::default(),
            hand: Hand::default(),
            hand_moved_at: 0,
            has_lost_hold: false,
            line: Line::Closed(0),
            answer_due: None,
            retry_millis: RETRY_MILLIS.0,
            on_their_way: Vec::new(),
            sent_at: 0,
            hand_sent: None,
            owes_hello: false,
            has_moves_to_show: true,
            orders: Vec::new(),
        }
    }

    #[must_use]
    pub fn only_reading(self) -> Self {
        Self { is_only_reading: true, ..self }
    }

    pub fn me(&self) -> Option<&Player> {
        self.log.me.as_ref()
    }

    /// With this page.
    pub fn present(&self) -> usize {
        self.hands.count().max(1)
    }

    pub fn neighbours(&mut self) -> Vec<Neighbour> {
        self.hands.neighbours(self.seat, self.log.pieces())
    }

    /// The player's own moves, each with its playing time. Returns whether the rules have allowed any.
    pub fn play(&mut self, moves: &[(Move, Millis)]) -> bool {
        let (me, before) = (self.introduce(), self.log.unsent().len());
        self.log.play(&me, moves, || EntryId(random(&mut self.chance)));
        self.has_moves_to_show = true;
        self.send_entries();
        self.log.unsent().len() > before
    }

    pub fn set_hand(&mut self, hand: Hand, now: Millis) {
        if hand != self.hand {
            (self.hand, self.hand_moved_at) = (hand, now);
        }
    }

    pub fn set_me(&mut self, me: Player) {
        self.log.me = Some(me.within_bounds());
        (self.owes_hello, self.has_moves_to_show) = (true, true);
    }

    /// With the saved text of another tab's log.
    pub fn hear_other_tab(&mut self, text: &str) {
        self.has_moves_to_show |= self.log.adopt(text);
    }

    pub fn opened(&mut self) {
        let seat = (!self.is_only_reading).then_some(self.seat);
        self.send(&ToRelay::Join(Join { proof: self.ticket.proof(), seat, last: self.log.last() }));
    }

    /// The socket has closed, or the network has gone.
    pub fn closed(&mut self, now: Millis) {
        if !matches!(self.line, Line::Closed(_)) {
            self.hang_up(None, now);
        }
    }

    /// The network is back, or the page is in view again.
    pub fn try_at_once(&mut self, now: Millis) {
        if let Line::Closed(until) = &mut self.line {
            *until = now;
        }
    }

    pub fn hear(&mut self, bytes: &[u8], now: Millis) {
        self.answer_due = (self.line == Line::CatchingUp).then_some(now + CATCH_UP_MILLIS);
        match decode(bytes) {
            None => self.hang_up(Some(Refusal::Unavailable), now),
            Some(FromRelay::Refused(refusal)) => self.hang_up(Some(refusal), now),
            // One has been missed, which the next connection asks for.
            Some(FromRelay::Entries { first, .. }) if first == 0 || first > self.log.next_number() => {
                self.hang_up(None, now)
            }
            Some(FromRelay::Entries { first, entries }) => {
                let known = (self.log.next_number() - first) as usize;
                for Entry { id, sealed } in entries.into_iter().skip(known) {
                    self.log.agree(
                        id,
                        self.sealer.open(Purpose::Entry(id), &sealed).and_then(|plain| decode(&plain)),
                    );
                    self.has_moves_to_show = true;
                }
            }
            Some(FromRelay::Repeated(marks)) => {
                // A later one is still to come.
                let next = self.log.next_number();
                for mark in marks.into_iter().filter(|mark| mark.number < next) {
                    self.log.withdraw(mark.id);
                    self.has_moves_to_show = true;
                }
            }
            Some(FromRelay::CaughtUp) => {
                (self.status, self.line, self.answer_due) = (Status::Online, Line::Open(now), None);
            }
            Some(FromRelay::Present(seats)) => {
                self.hands.set_present(&seats);
                // Whoever has come knows nothing of us.
                (self.owes_hello, self.hand_sent) = (true, None);
            }
            Some(FromRelay::Live(seat, sealed)) => {
                if let Some(live) =
                    self.sealer.open(Purpose::Live(seat), &sealed).and_then(|plain| decode(&plain))
                {
                    self.hands.hear(seat, live, self.log.pieces(), now);
                }
            }
        }
    }

    /// Does what is due. Call it after anything else, and again at the time that it returns.
    pub fn settle(&mut self, now: Millis) -> Option<Millis> {
        if self.answer_due.is_some_and(|due| due <= now) {
            self.hang_up(None, now);
        }
        match self.line {
            // A page of the next release may yet send what this one cannot.
            _ if matches!(self.status, Status::Ended(Refusal::OtherVersion | Refusal::Malformed)) => None,
            _ if matches!(self.status, Status::Ended(_)) => {
                if !self.log.unsent().is_empty() && self.log.pieces().is_solved() {
                    self.log.accept_unsent();
                    self.has_moves_to_show = true;
                }
                None
            }
            Line::Closed(until) if now < until => Some(until),
            Line::Closed(_) => {
                (self.line, self.answer_due) = (Line::CatchingUp, Some(now + CATCH_UP_MILLIS));
                self.orders.push(SocketOrder::Open);
                self.answer_due
            }
            Line::CatchingUp => self.answer_due,
            Line::Open(_) if self.is_only_reading => None,
            Line::Open(since) => Some(self.keep_talking(since, now)),
        }
    }

    pub fn take_orders(&mut self) -> Vec<SocketOrder> {
        std::mem::take(&mut self.orders)
    }

    /// `None` if the game and what is saved with it are up to date.
    pub fn take_rewrite(&mut self) -> Option<Rewrite> {
        std::mem::take(&mut self.has_moves_to_show).then(|| self.log.take_rewrite())
    }

    pub fn is_catching_up(&self) -> bool {
        self.line == Line::CatchingUp
    }

    /// Whether the player has to let go of what they hold.
    pub fn take_lost_hold(&mut self) -> bool {
        std::mem::take(&mut self.has_lost_hold)
    }

    fn keep_talking(&mut self, since: Millis, now: Millis) -> Millis {
        self.hands.forget_the_quiet(now);
        let is_idle = now.saturating_sub(self.hand_moved_at) > IDLE_HOLD_MILLIS;
        if self.hand.held().next().is_some()
            && (is_idle || self.hands.has_lost(self.seat, &self.hand, self.log.pieces()))
        {
            self.hand.open();
            self.has_lost_hold = true;
        }
        if self.hands.players().count() + 1 == self.hands.count() || now >= since + INTRODUCTION_MILLIS {
            self.introduce();
        }
        if now >= since + HEARTBEAT_MILLIS {
            self.retry_millis = RETRY_MILLIS.0;
        }

        let has_grabbed = self.hand_sent.as_ref().is_some_and(|sent| !sent.holds_the_same(&self.hand));
        if has_grabbed || now >= self.sent_at + self.pause() {
            self.sent_at = now;
            self.send_entries();
            if let Some(me) = self.log.me.clone().filter(|_| self.owes_hello) {
                self.owes_hello = false;
                self.send_live(&Live::Hello(me));
            }
            let is_sure = self.hands.own_grab(self.seat, &self.hand).is_some();
            self.send_live(&Live::Hand(self.hand.clone(), is_sure));
            self.hand_sent = Some(self.hand.clone());
            self.answer_due.get_or_insert(now + ECHO_MILLIS);
        }
        self.sent_at + self.pause()
    }

    /// From what was last sent to the next.
    fn pause(&self) -> Millis {
        let has_news =
            self.owes_hello || self.hand_sent.as_ref() != Some(&self.hand) || self.waiting().next().is_some();
        if has_news { PACE_MILLIS } else { HEARTBEAT_MILLIS }
    }

    fn waiting(&self) -> impl Iterator<Item = &(EntryId, super::log::Content)> {
        self.log.unsent().iter().skip_while(|(id, _)| self.on_their_way.contains(id))
    }

    fn send_entries(&mut self) {
        if !matches!(self.line, Line::Open(_)) {
            return;
        }
        self.on_their_way.retain(|id| self.log.unsent().iter().any(|(unsent, _)| unsent == id));
        let waiting = Vec::from_iter(
            self.waiting().take(Limits::ENTRIES_AT_ONCE).map(|(id, content)| (*id, encode(content))),
        );
        let (mut entries, mut bytes) = (Vec::new(), 0);
        for (id, plain) in waiting {
            if bytes < FULL_MESSAGE_BYTES {
                bytes += plain.len();
                entries.push(Entry {
                    id,
                    sealed: self.sealer.seal(Purpose::Entry(id), random(&mut self.chance), &plain),
                });
                self.on_their_way.push(id);
            }
        }
        if !entries.is_empty() {
            self.send(&ToRelay::Add(entries));
        }
    }

    fn send_live(&mut self, live: &Live) {
        let sealed = self.sealer.seal(Purpose::Live(self.seat), random(&mut self.chance), &encode(live));
        self.send(&ToRelay::Live(sealed));
    }

    fn send(&mut self, message: &ToRelay) {
        self.orders.push(SocketOrder::Send(encode(message)));
    }

    /// This device's player, who gets a colour and a name if that has yet to happen.
    fn introduce(&mut self) -> Player {
        if let Some(me) = &self.log.me {
            return me.clone();
        }
        let others =
            Vec::from_iter(self.log.joins().iter().map(|(player, _)| player).chain(self.hands.players()));
        let me = Player::among(
            &others,
            u32::from_be_bytes(random(&mut self.chance)),
            &self.names.0,
            &self.names.1,
        );
        (self.owes_hello, self.has_moves_to_show) = (true, true);
        self.log.me.insert(me).clone()
    }

    fn hang_up(&mut self, refusal: Option<Refusal>, now: Millis) {
        self.status = match refusal {
            Some(refusal) if !refusal.may_pass() => Status::Ended(refusal),
            _ => Status::Offline(refusal),
        };
        let spread = Millis::from(u16::from_be_bytes(random(&mut self.chance))) % self.retry_millis;
        self.line = Line::Closed(now + (self.retry_millis + spread) / 2);
        self.retry_millis = (2 * self.retry_millis).min(RETRY_MILLIS.1);
        (self.hands, self.answer_due, self.hand_sent) = (Hands::default(), None, None);
        self.on_their_way.clear();
        self.orders.push(SocketOrder::Close);
    }
}
