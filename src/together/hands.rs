//! Who is at the table, where they point and what they hold. None of it is stored.
//!
//! Everyone hears the hands in one order, their own too, and of two grabs the first holds.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tessera_game::jigsaw::{Pieces, TablePoint};
use tessera_game::{Millis, Tile};
use tessera_protocol::Seat;

use super::Player;

/// A hold lapses if its holder has not been heard for this long.
const QUIET_MILLIS: Millis = 5000;

/// No more fit in a message.
const MOST_GROUPS: usize = 400;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hand {
    pub pointer: Option<TablePoint>,
    /// A piece of each group that it holds.
    groups: Vec<u16>,
    /// Where it has the centre of the first.
    pub carried_to: TablePoint,
}

impl Hand {
    pub fn new(
        pointer: Option<TablePoint>,
        groups: impl Iterator<Item = Tile>,
        carried_to: TablePoint,
    ) -> Self {
        Self { pointer, groups: groups.take(MOST_GROUPS).map(|piece| piece.0).collect(), carried_to }
    }

    pub fn held(&self) -> impl Iterator<Item = Tile> {
        self.groups.iter().copied().map(Tile)
    }

    pub(super) fn holds_the_same(&self, other: &Self) -> bool {
        self.groups == other.groups
    }

    pub(super) fn open(&mut self) {
        self.groups.clear();
    }

    fn overlaps(&self, other: &Self, pieces: &Pieces) -> bool {
        self.held().any(|ours| other.held().any(|theirs| pieces.are_joined(ours, theirs)))
    }
}

/// What is passed on, and not stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Live {
    Hello(Player),
    /// With whether its page has heard that its grab came first.
    Hand(Hand, bool),
}

/// Someone else who is present.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Neighbour {
    pub seat: Seat,
    pub player: Player,
    pub hand: Hand,
}

#[derive(Default)]
struct Heard {
    player: Option<Player>,
    hand: Hand,
    /// Counts the grabs of the whole table.
    grab: u64,
    is_sure: bool,
    at: Millis,
}

/// As the relay has told it, this page's own seat included.
#[derive(Default)]
pub(super) struct Hands {
    seats: BTreeMap<Seat, Heard>,
    grabs: u64,
}

impl Hands {
    pub fn set_present(&mut self, seats: &[Seat]) {
        self.seats.retain(|seat, _| seats.contains(seat));
        for &seat in seats {
            self.seats.entry(seat).or_default();
        }
    }

    pub fn count(&self) -> usize {
        self.seats.len()
    }

    pub fn players(&self) -> impl Iterator<Item = &Player> {
        self.seats.values().filter_map(|heard| heard.player.as_ref())
    }

    pub fn hear(&mut self, seat: Seat, live: Live, pieces: &Pieces, now: Millis) {
        let Some(heard) = self.seats.get_mut(&seat) else { return };
        heard.at = now;
        match live {
            Live::Hello(player) => heard.player = Some(player.within_bounds()),
            Live::Hand(mut hand, is_sure) => {
                hand.groups.retain(|&piece| usize::from(piece) < pieces.grid.size());
                if !hand.holds_the_same(&heard.hand) {
                    self.grabs += 1;
                    heard.grab = self.grabs;
                }
                (heard.hand, heard.is_sure) = (hand, is_sure);
            }
        }
    }

    pub fn forget_the_quiet(&mut self, now: Millis) {
        for heard in self.seats.values_mut().filter(|heard| now.saturating_sub(heard.at) > QUIET_MILLIS) {
            heard.hand = Hand::default();
        }
    }

    /// Which of the table's grabs this page's is, once the relay has passed it on.
    pub fn own_grab(&self, own: Seat, hand: &Hand) -> Option<u64> {
        self.seats.get(&own).filter(|heard| heard.hand.holds_the_same(hand)).map(|heard| heard.grab)
    }

    /// Whether another has a better claim to something in this page's hand.
    pub fn has_lost(&self, own: Seat, hand: &Hand, pieces: &Pieces) -> bool {
        let own_grab = self.own_grab(own, hand).unwrap_or(u64::MAX);
        self.seats.iter().any(|(&seat, rival)| {
            // Two who did not hear each other's grab, as one was away, are both sure.
            let is_ahead = rival.grab < own_grab || (rival.is_sure && seat < own);
            seat != own && is_ahead && rival.hand.overlaps(hand, pieces)
        })
    }

    /// Each holds only what it has grabbed first.
    pub fn neighbours(&self, own: Seat, pieces: &Pieces) -> Vec<Neighbour> {
        let neighbour = |(&seat, heard): (&Seat, &Heard)| {
            let mut hand = heard.hand.clone();
            let is_late = self
                .seats
                .values()
                .any(|other| other.grab < heard.grab && other.hand.overlaps(&hand, pieces));
            if is_late || hand.held().any(|piece| pieces.is_placed(piece)) {
                hand.open();
            }
            Some(Neighbour { seat, player: heard.player.clone()?, hand })
        };
        self.seats.iter().filter(|(seat, _)| **seat != own).filter_map(neighbour).collect()
    }
}
