//! The shared table that is on the board, as views have it.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::LazyLock;

use leptos::{ev, prelude::*};
use tessera_game::{Millis, Move};
use tessera_protocol::{Refusal, Ticket};

use super::Relay;
use super::connection::Connection;
use crate::browser::events::on_window;
use crate::browser::{self, time};
use crate::flow::{Event, TableMoves};
use crate::runtime::{Archive, State};
use crate::store::{Session, SharedCopy};
use crate::together::{Hand, Neighbour, Player, SharedLog, Status, TableClient};

/// Not a context, since the dialogs are no descendants of the board.
static JOINED: LazyLock<ArcRwSignal<Option<JoinedTable>>> = LazyLock::new(ArcRwSignal::default);

/// All that changes less often than a pointer.
#[derive(Clone, PartialEq)]
pub struct Company {
    pub status: Status,
    /// With this page.
    pub present: usize,
    pub me: Option<Player>,
    pub others: Vec<Player>,
    /// Everyone who has played, with how many pieces they have joined.
    pub joins: Vec<(Player, u32)>,
}

/// Its callbacks keep the connection's code out of the part that a jigsaw alone downloads.
#[derive(Clone, Copy)]
pub struct JoinedTable {
    pub company: RwSignal<Company>,
    pub neighbours: RwSignal<Vec<Neighbour>>,
    /// Another has grabbed first.
    pub lost_hold: Trigger,
    pub play: Callback<Vec<Move>>,
    pub set_hand: Callback<Hand>,
    pub set_me: Callback<Player>,
}

impl Company {
    fn alone(status: Status) -> Self {
        Self { status, present: 1, me: None, others: Vec::new(), joins: Vec::new() }
    }

    fn of(client: &mut TableClient, neighbours: &[Neighbour]) -> Self {
        let me = client.me().cloned();
        let others = Vec::from_iter(neighbours.iter().map(|neighbour| neighbour.player.clone()));
        let mut joins = client.log.joins().to_vec();
        // The log has a name as it was at its player's last move.
        for (player, _) in &mut joins {
            *player = me.iter().chain(&others).find(|now| now.id == player.id).unwrap_or(player).clone();
        }
        Self { status: client.status, present: client.present(), me, others, joins }
    }
}

fn set_if_other<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    if signal.try_with_untracked(|old| *old != value) == Some(true) {
        signal.set(value);
    }
}

impl JoinedTable {
    /// A closure that calls this runs again when that is another.
    pub fn current() -> Option<Self> {
        JOINED.get()
    }

    /// Sits down at the table of the game on the board, for as long as the current owner lives. `names` are the
    /// player's usual name, or nothing, and one for each colour.
    pub fn join(state: State, names: (String, Vec<String>)) -> Self {
        let mut table = Self {
            company: RwSignal::new(Company::alone(Status::Ended(Refusal::OtherVersion))),
            neighbours: RwSignal::default(),
            lost_hold: Trigger::new(),
            play: Callback::new(|_| ()),
            set_hand: Callback::new(|_| ()),
            set_me: Callback::new(|_| ()),
        };
        // A copy that cannot be read can still be finished alone.
        if let Some(session) = state.peek(|flow| flow.session().cloned()) {
            table.connect(state, session, names);
        }
        JOINED.set(Some(table));
        on_cleanup(move || {
            JOINED.update(|joined| *joined = joined.filter(|joined| joined.company != table.company))
        });
        table
    }

    fn connect(&mut self, state: State, mut session: Session, names: (String, Vec<String>)) -> Option<()> {
        let SharedCopy { ticket: text, log, unsent } = session.shared.take()?;
        let (ticket, id, attempt) = (Ticket::parse(&text)?, session.id, session.attempt);
        session.game.rewrite(session.game.journal().len() - unsent, &[], 0);
        let log = SharedLog::restore(&session.game, &log)?;
        let client = TableClient::new(ticket, log, names, Box::new(browser::fill_unforeseeably));

        let Self { company, neighbours, lost_hold, .. } = *self;
        let has_played = Rc::new(Cell::new(false));
        let (is_own, is_first) = (has_played.clone(), Cell::new(true));
        let url = Relay::of_this_site().ok().map(|relay| relay.socket_url(ticket.id()));
        let connection = Connection::start(url, client, move |client| {
            let is_own = is_own.take();
            // A long log is shown once it has all come.
            if !is_first.take() && !is_own && client.is_catching_up() {
                return;
            }
            if let Some(rewrite) = client.take_rewrite() {
                let copy =
                    SharedCopy { ticket: text.clone(), log: client.log.text(), unsent: rewrite.unsent };
                state.send(Event::TableMoved(Box::new(TableMoves {
                    attempt,
                    kept: rewrite.kept,
                    moves: rewrite.moves,
                    copy,
                    is_own,
                })));
            }
            if client.take_lost_hold() {
                lost_hold.notify();
            }
            let present = client.neighbours();
            set_if_other(company, Company::of(client, &present));
            set_if_other(neighbours, present);
        });
        let connection = StoredValue::new_local(connection);
        let act = move |action: &dyn Fn(&mut TableClient, Millis)| {
            if let Some(connection) = connection.try_get_value() {
                connection.act(action);
            }
        };

        let has_played = StoredValue::new_local(has_played);
        self.play = Callback::new(move |moves: Vec<Move>| {
            let time = state.peek_play(|play| play.game().elapsed(time::now()));
            let moves = Vec::from_iter(moves.into_iter().map(|step| (step, time)));
            act(&|client, _| has_played.read_value().set(client.play(&moves)));
        });
        self.set_hand =
            Callback::new(move |hand: Hand| act(&|client, now| client.set_hand(hand.clone(), now)));
        self.set_me = Callback::new(move |me: Player| act(&|client, _| client.set_me(me.clone())));

        on_window(ev::offline, move |_| act(&TableClient::closed));
        on_window(ev::online, move |_| act(&TableClient::try_at_once));
        on_window(ev::visibilitychange, move |_| act(&TableClient::try_at_once));
        let documents = expect_context::<Archive>().documents();
        let hear_other_tabs = move || {
            if let Some(theirs) = documents.games().into_iter().find(|game| game.id == id) {
                act(&|client, _| client.hear_other_tab(&theirs.log));
            }
        };
        hear_other_tabs();
        on_window(ev::storage, move |_| hear_other_tabs());
        Some(())
    }
}
