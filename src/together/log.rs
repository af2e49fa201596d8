//! Merging: the relay's entries in their order, and on top of them this page's own that it has yet to acknowledge.

use std::collections::BTreeSet;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD as BASE64, Engine};
use serde::{Deserialize, Serialize};
use tessera_game::jigsaw::{MoveKind, Pieces};
use tessera_game::{Game, Millis, Move};
use tessera_protocol::{EntryId, Mark, decode, encode};

use super::Player;
use super::step::Step;

/// An entry with this many is about 10 KB.
const STEPS_PER_ENTRY: usize = 500;

/// Starts the text of a [`Saved`], with its version.
const VERSION: &str = "1.";

/// What one gesture has done.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Content {
    player: Player,
    steps: Vec<Step>,
}

/// The moves that follow the first `kept` of the game. The last `unsent` of them may yet have to make way.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rewrite {
    pub kept: usize,
    pub moves: Vec<(Move, Millis)>,
    pub unsent: usize,
}

/// What a saved game has besides the moves that are agreed.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Saved {
    me: Option<Player>,
    last: Option<Mark>,
    joins: Vec<(Player, u32)>,
    unsent: Vec<(EntryId, Content)>,
}

impl Saved {
    fn parse(text: &str) -> Option<Self> {
        decode(&BASE64.decode(text.strip_prefix(VERSION)?).ok()?)
    }

    fn text(&self) -> String {
        format!("{VERSION}{}", BASE64.encode(encode(self)))
    }
}

/// The table after some entries.
#[derive(Clone)]
struct Progress {
    pieces: Pieces,
    /// Of each piece. Whoever ends that has joined it.
    is_loose: Vec<bool>,
    joins: Vec<(Player, u32)>,
    /// The moves that the game has not been given yet.
    moves: Vec<(Move, Millis)>,
    time: Millis,
}

impl Progress {
    fn add(&mut self, Content { player, steps }: &Content) {
        let (mut joined, first) = (0, self.moves.len());
        for step in steps {
            let made = step.apply(&mut self.pieces);
            if !made.is_empty() && !self.pieces.is_loose(step.piece()) {
                let group = self.pieces.group(step.piece());
                joined +=
                    group.iter().filter(|piece| std::mem::take(&mut self.is_loose[piece.index()])).count();
            }
            // A step that is dropped leaves no time in a saved game, and so must not count.
            self.time = self.time.max(if made.is_empty() { 0 } else { step.time.into() });
            for mut step in made {
                // What it went along with has been dropped.
                if step.kind == MoveKind::Along && self.moves.len() == first {
                    step.kind = MoveKind::Tidy;
                }
                self.moves.push((Move::Piece(step), self.time));
            }
        }
        let player = player.clone().within_bounds();
        match self.joins.iter_mut().find(|(known, _)| known.id == player.id) {
            Some(known) => *known = (player, known.1.saturating_add(joined as u32)),
            None => self.joins.push((player, joined as u32)),
        }
    }
}

pub struct SharedLog {
    /// `None` until this device has had its colour.
    pub(super) me: Option<Player>,
    last: Option<Mark>,
    agreed: Progress,
    /// How many agreed moves the game has been given.
    given: usize,
    unsent: Vec<(EntryId, Content)>,
    /// The entries that have been seen to be stored, in this visit.
    stored: BTreeSet<EntryId>,
    /// With the unsent on top. `None` once that has to be worked out again.
    shown: Option<Progress>,
}

impl SharedLog {
    /// Of a jigsaw that has had no move.
    pub fn new(game: &Game) -> Option<Self> {
        Self::of(game, Saved::default())
    }

    /// Of a game that has only the agreed moves. `None` if the text is damaged, or from a later release.
    pub fn restore(game: &Game, text: &str) -> Option<Self> {
        Self::of(game, Saved::parse(text)?)
    }

    fn of(game: &Game, Saved { me, last, joins, unsent }: Saved) -> Option<Self> {
        let pieces = game.pieces()?.clone();
        let is_loose = pieces.grid.tiles().map(|piece| pieces.is_loose(piece)).collect();
        let time = game.times().last().copied().flatten().unwrap_or(0);
        let agreed = Progress { pieces, is_loose, joins, moves: Vec::new(), time };
        Some(Self {
            me,
            last,
            agreed,
            given: game.journal().len(),
            unsent,
            stored: BTreeSet::new(),
            shown: None,
        })
    }

    pub fn text(&self) -> String {
        let (me, joins, unsent) = (self.me.clone(), self.agreed.joins.clone(), self.unsent.clone());
        Saved { me, last: self.last, joins, unsent }.text()
    }

    /// The text of one save of a table, with what another has yet to send as well.
    pub fn text_with_unsent_of(text: &str, other: &str) -> Option<String> {
        let (mut saved, mut theirs) = (Saved::parse(text)?, Saved::parse(other)?.unsent);
        theirs.retain(|entry| !saved.unsent.contains(entry));
        saved.unsent.extend(theirs);
        Some(saved.text())
    }

    pub(super) fn last(&self) -> Option<Mark> {
        self.last
    }

    pub(super) fn next_number(&self) -> u32 {
        self.last.map_or(0, |last| last.number).saturating_add(1)
    }

    pub(super) fn unsent(&self) -> &[(EntryId, Content)] {
        &self.unsent
    }

    /// As the player sees them.
    pub fn pieces(&mut self) -> &Pieces {
        &self.shown().pieces
    }

    /// How many pieces each player has joined.
    pub fn joins(&mut self) -> &[(Player, u32)] {
        &self.shown().joins
    }

    fn shown(&mut self) -> &mut Progress {
        self.shown.get_or_insert_with(|| {
            let mut shown = Progress { moves: Vec::new(), ..self.agreed.clone() };
            self.unsent.iter().for_each(|(_, content)| shown.add(content));
            shown
        })
    }

    /// Moves of this page's player, each with its playing time.
    pub(super) fn play(
        &mut self,
        player: &Player,
        moves: &[(Move, Millis)],
        mut new_id: impl FnMut() -> EntryId,
    ) {
        let mut pieces = self.pieces().clone();
        let mut steps = Vec::new();
        for &(step, time) in moves {
            if let Move::Piece(made) = step {
                steps.extend(Step::of(made, time.try_into().unwrap_or(u32::MAX), &mut pieces));
                pieces.apply(made);
            }
        }
        for steps in steps.chunks(STEPS_PER_ENTRY) {
            let content = Content { player: player.clone(), steps: steps.into() };
            self.shown().add(&content);
            self.unsent.push((new_id(), content));
        }
    }

    /// The next entry of the relay's. One that does not open has no content, and is passed over.
    pub(super) fn agree(&mut self, id: EntryId, content: Option<Content>) {
        self.last = Some(Mark { number: self.next_number(), id });
        if let Some(content) = content.filter(|content| content.steps.len() <= STEPS_PER_ENTRY) {
            self.agreed.add(&content);
        }
        self.withdraw(id);
    }

    /// An entry that is in the agreed moves.
    pub(super) fn withdraw(&mut self, id: EntryId) {
        self.stored.insert(id);
        self.unsent.retain(|(unsent, _)| *unsent != id);
        self.shown = None;
    }

    /// For a table that takes no more entries.
    pub(super) fn accept_unsent(&mut self) {
        for (_, content) in std::mem::take(&mut self.unsent) {
            self.agreed.add(&content);
        }
        self.shown = None;
    }

    /// Takes on what another tab has been unable to send, since only one of their saves stays. Returns whether there was any.
    pub(super) fn adopt(&mut self, text: &str) -> bool {
        let mut theirs = Saved::parse(text).unwrap_or_default().unsent;
        theirs.retain(|(id, _)| !self.stored.contains(id) && self.unsent.iter().all(|(ours, _)| ours != id));
        self.shown.take_if(|_| !theirs.is_empty());
        self.unsent.extend_from_slice(&theirs);
        !theirs.is_empty()
    }

    /// What brings the game up to date, from where the last one has left it.
    pub fn take_rewrite(&mut self) -> Rewrite {
        let (kept, mut moves) = (self.given, std::mem::take(&mut self.agreed.moves));
        self.given += moves.len();
        let unsent = &self.shown().moves;
        moves.extend_from_slice(unsent);
        Rewrite { kept, moves, unsent: unsent.len() }
    }
}
