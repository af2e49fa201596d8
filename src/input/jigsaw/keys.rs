//! Playing without a pointer: choose a piece, hear its sides, and try it against a place in the frame.

use tessera_game::jigsaw::MoveKind;
use tessera_game::{Cell, Direction, Move, Tile};

use super::layout::reading_order;
use super::{Layout, PlayerView};

/// How many pieces Up and Down pass over.
const STRIDE: i32 = 10;

#[derive(Clone, Copy, Debug)]
pub enum Key {
    Arrow(Direction),
    Select,
    Turn,
    Escape,
}

/// What a screen reader is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Announcement {
    Piece(Tile),
    Picked(Tile, Cell),
    Place(Cell),
    DoesNotFit,
    Unpicked,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cursor {
    /// In the frame, once the chosen piece is picked.
    pub place: Option<Cell>,
    /// Among the pieces, so that the next is at hand when this one is placed.
    rank: usize,
    last_place: u16,
}

impl PlayerView {
    pub fn key(&mut self, layout: &Layout, key: Key) -> (Option<Announcement>, Option<Move>) {
        let pieces = &layout.pieces;
        let piece = layout.chosen.filter(|&piece| !pieces.is_placed(piece));
        let announcement = match (key, piece, self.cursor.place) {
            (Key::Escape, ..) => {
                self.cursor.place = None;
                self.arrangement.selected.clear();
                Some(Announcement::Unpicked)
            }
            (Key::Turn, ..) => return (None, piece.map(|piece| MoveKind::Turn.of(piece, (0, 0), 0))),
            (Key::Arrow(_) | Key::Select, None, _) => self.choose(layout, None),
            (Key::Arrow(way), Some(_), None) => self.choose(layout, Some(way)),
            (Key::Select, Some(piece), None) => {
                Some(Announcement::Picked(piece, self.point_at(layout, Cell(self.cursor.last_place))))
            }
            (Key::Arrow(way), Some(_), Some(place)) => {
                let next = pieces.grid.neighbour(place, way).unwrap_or(place);
                Some(Announcement::Place(self.point_at(layout, next)))
            }
            (Key::Select, Some(piece), Some(place))
                if place == piece.home() && pieces.pose(piece).turns == 0 =>
            {
                self.arrangement.chosen = None;
                self.cursor.place = None;
                return (None, Some(MoveKind::Drop.of(piece, pieces.home(piece), 0)));
            }
            (Key::Select, Some(_), Some(_)) => Some(Announcement::DoesNotFit),
        };
        (announcement, None)
    }

    /// The next group this `way`, in the order that they lie. With none, a hinted one or the one at hand.
    fn choose(&mut self, layout: &Layout, way: Option<Direction>) -> Option<Announcement> {
        let pieces = &layout.pieces;
        let is_open = |&piece: &Tile| !pieces.is_placed(piece) && !self.arrangement.hides(pieces, piece);
        let mut open: Vec<_> = layout.stack.iter().map(|group| group[0]).filter(is_open).collect();
        open.sort_by_cached_key(|&piece| reading_order(pieces, piece));
        let (right, down) = way.map_or((0, 0), Direction::delta);
        let next = (self.cursor.rank as i32 + right + down * STRIDE).checked_rem_euclid(open.len() as i32)?;
        let hinted = layout.hinted.last().filter(|_| way.is_none()).map(|&piece| layout.group(piece)[0]);
        self.cursor.rank = open.iter().position(|&piece| Some(piece) == hinted).unwrap_or(next as usize);
        self.cursor.place = None;
        let piece = open[self.cursor.rank];
        self.arrangement.chosen = Some(piece);
        self.reveal(layout, &[piece]);
        Some(Announcement::Piece(piece))
    }

    fn point_at(&mut self, layout: &Layout, place: Cell) -> Cell {
        self.cursor.place = Some(place);
        self.cursor.last_place = place.0;
        self.camera.reveal(layout.pieces.cell_in_frame(Tile(place.0)));
        place
    }
}
