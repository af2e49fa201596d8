//! Playing without a pointer: choose a piece, hear its sides, and try it against a place in the frame.

use super::{Desk, Handling};
use tessera_game::{Cell, Direction, Move, Tile};

/// How many pieces Up and Down pass over.
const STRIDE: usize = 10;

#[derive(Clone, Copy, Debug)]
pub enum Key {
    Arrow(Direction),
    Select,
    Turn,
    Escape,
}

/// What a screen reader is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Said {
    Piece(Tile),
    Picked(Tile, Cell),
    Place(Cell),
    DoesNotFit,
    Unpicked,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cursor {
    pub piece: Option<Tile>,
    /// Once the piece is picked.
    pub place: Option<Cell>,
    /// Among the pieces, so that the next is at hand when this one is placed.
    rank: usize,
    last_place: u16,
}

impl Desk {
    pub fn key(&mut self, key: Key) -> (Option<Said>, Option<Move>) {
        let piece = self.cursor.piece.filter(|&piece| !self.pieces.is_placed(piece));
        let outcome = match (key, piece, self.cursor.place.filter(|_| piece.is_some())) {
            (Key::Escape, ..) => {
                (self.cursor.place, self.selected) = (None, Vec::new());
                (Some(Said::Unpicked), None)
            }
            (Key::Turn, Some(piece), _) => (None, Some(Handling::Turn.of(piece, (0, 0), 0))),
            (Key::Turn, None, _) => (None, None),
            (Key::Select, Some(piece), Some(place))
                if place == piece.home() && self.pieces.pose(piece).turns == 0 =>
            {
                (self.cursor.piece, self.cursor.place) = (None, None);
                (None, Some(Handling::Drop.of(piece, self.pieces.home(piece), 0)))
            }
            (Key::Select, _, Some(_)) => (Some(Said::DoesNotFit), None),
            (Key::Select, Some(piece), None) => {
                (Some(Said::Picked(piece, self.point_at(Cell(self.cursor.last_place)))), None)
            }
            (Key::Arrow(way), _, Some(place)) => (
                Some(Said::Place(self.point_at(self.pieces.grid.neighbour(place, way).unwrap_or(place)))),
                None,
            ),
            (Key::Arrow(way), Some(_), None) => (self.choose(Some(way)), None),
            (Key::Arrow(_) | Key::Select, None, None) => (self.choose(None), None),
        };
        self.arrange();
        outcome
    }

    /// The next group this `way`, in the order that they lie. With none, a hinted one or the one at hand.
    fn choose(&mut self, way: Option<Direction>) -> Option<Said> {
        let is_open = |group: &&Vec<Tile>| !self.pieces.is_placed(group[0]) && !self.is_hidden(group);
        let mut open: Vec<_> = self.stack.iter().filter(is_open).map(|group| group[0]).collect();
        open.sort_by_cached_key(|&piece| (self.pieces.centre(piece).1, self.pieces.centre(piece).0));
        let (right, down) = way.map_or((0, 0), Direction::delta);
        let rank =
            (self.cursor.rank as i32 + right + down * STRIDE as i32).checked_rem_euclid(open.len() as i32)?;
        let hinted = self
            .hinted
            .last()
            .and_then(|hinted| open.iter().position(|&piece| piece == self.looks[hinted.index()].group));
        self.cursor.rank = hinted.filter(|_| way.is_none()).unwrap_or(rank as usize);
        let piece = open[self.cursor.rank];
        (self.cursor.piece, self.cursor.place) = (Some(piece), None);
        self.reveal(&[piece]);
        Some(Said::Piece(piece))
    }

    fn point_at(&mut self, place: Cell) -> Cell {
        (self.cursor.place, self.cursor.last_place) = (Some(place), place.0);
        self.camera.reveal(self.pieces.cell_in_frame(Tile(place.0)));
        place
    }
}
