//! Playing without a pointer: choose a piece, hear its sides, and try it against a place in the frame.

use tessera_game::jigsaw::{MoveKind, point};
use tessera_game::{Cell, Direction, Move, Point, Tile};

use super::layout::reading_order;
use super::{Layout, PlayerView};

#[derive(Clone, Copy, Debug)]
pub enum Key {
    Arrow(Direction),
    Select,
    Turn,
    Escape,
    /// Puts a piece in one, or shows it.
    Tray(u8),
}

/// What a screen reader is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Announcement {
    Piece(Tile),
    Picked(Tile, Cell),
    Place(Cell),
    DoesNotFit,
    Unpicked,
    Tray(u8),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cursor {
    /// In the frame, once the chosen piece is picked.
    pub place: Option<Cell>,
    /// The piece has been tried there, and does not fit.
    pub is_misfit: bool,
    /// Among the pieces, so that the next is at hand when this one is placed.
    rank: usize,
    last_place: u16,
}

impl PlayerView {
    pub fn key(&mut self, layout: &Layout, key: Key) -> (Option<Announcement>, Vec<Move>) {
        self.cursor.is_misfit = false;
        let pieces = &layout.pieces;
        let piece = layout.chosen.filter(|&piece| !pieces.is_placed(piece));
        let announcement = match (key, piece, self.cursor.place) {
            (Key::Escape, ..) => {
                self.cursor.place = None;
                self.arrangement.selected.clear();
                self.arrangement.chosen = None;
                Some(Announcement::Unpicked)
            }
            (Key::Turn, ..) if layout.taken().is_some() => return (None, self.turn_held(layout)),
            (Key::Turn, ..) => {
                return (None, Vec::from_iter(piece.map(|piece| MoveKind::Turn.of(piece, (0, 0), 0))));
            }
            (Key::Tray(tray), ..) => {
                // Its own number takes a piece out of a tray again.
                let is_there =
                    piece.and_then(|piece| pieces.tray_of(piece)).is_some_and(|(own, _)| own == tray);
                let is_shown = piece.is_none()
                    && self.arrangement.selected.is_empty()
                    && self.arrangement.tray == Some(tray);
                let tray = if is_there || is_shown { 0 } else { tray };
                return (Some(Announcement::Tray(tray)), self.sort_into(layout, tray));
            }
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
                return (None, vec![MoveKind::Drop.of(piece, pieces.home(piece), 0)]);
            }
            (Key::Select, Some(_), Some(_)) => {
                self.cursor.is_misfit = true;
                Some(Announcement::DoesNotFit)
            }
        };
        (announcement, Vec::new())
    }

    /// The next group this `way`. With none, a hinted one or the one at hand.
    fn choose(&mut self, layout: &Layout, way: Option<Direction>) -> Option<Announcement> {
        let pieces = &layout.pieces;
        let mut open: Vec<_> = layout.movable().map(|group| group[0]).collect();
        open.sort_by_cached_key(|&piece| reading_order(pieces, piece));
        let on_table = open.len();
        open.extend(&layout.in_tray);
        let last = open.len().checked_sub(1)?;
        let rank_of = |piece: Tile| open.iter().position(|&other| other == layout.stack.group(piece)[0]);
        let rank = layout.chosen.and_then(rank_of).unwrap_or(self.cursor.rank).min(last);
        let on_screen = |rank: usize| match rank.checked_sub(on_table) {
            Some(place) => self.tray.centre(place, layout.in_tray.len()),
            None => self.camera.to_screen(point(pieces.centre(open[rank]))),
        };
        self.cursor.rank = match way {
            None => layout.hinted.last().and_then(|&piece| rank_of(piece)).unwrap_or(rank),
            Some(Direction::Right) => (rank + 1) % open.len(),
            Some(Direction::Left) => (rank + last) % open.len(),
            Some(way) => {
                let miss = |other: usize| Some((distance(on_screen(rank), on_screen(other), way)?, other));
                (0..=last).filter_map(miss).min().map_or(rank, |(_, other)| other)
            }
        };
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

/// How far `to` is, if it lies up or down as `way` says. Going sideways counts double.
fn distance(from: Point, to: Point, way: Direction) -> Option<u32> {
    let ahead = (to.1 - from.1) * f64::from(way.delta().1);
    (ahead > 1.0).then(|| (ahead + 2.0 * (to.0 - from.0).abs()) as u32)
}
