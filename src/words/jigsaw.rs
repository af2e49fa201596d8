//! A jigsaw as a screen reader hears it.

use tessera_game::jigsaw::Side;
use tessera_game::{Cell, Direction, Tile};

use super::Word;
use crate::input::jigsaw::{Announcement, Layout};

pub fn say(layout: &Layout, announcement: Announcement) -> String {
    match announcement {
        Announcement::Piece(piece) => describe(layout, piece),
        Announcement::Picked(piece, cell) => {
            format!("{}. {}", Word::Picked.with(&[&name(layout, piece)]), place(layout, cell))
        }
        Announcement::Place(cell) => place(layout, cell),
        Announcement::DoesNotFit => Word::DoesNotFit.text().into(),
        Announcement::Unpicked => Word::Unpicked.text().into(),
        Announcement::Tray(tray) => tray_name(tray),
    }
}

pub fn tray_name(tray: u8) -> String {
    if tray == 0 { Word::Unsorted.text().into() } else { Word::TrayNumber.with(&[&tray]) }
}

/// The hint if there is one, or else what the last move came to.
pub fn hint_or_last_move(layout: &Layout) -> String {
    match (layout.hinted.as_slice(), layout.pieces.snapped, layout.chosen) {
        (&[one, other], ..) => Word::HintJigsaw.with(&[&name(layout, other), &name(layout, one)]),
        ([_], ..) => Word::HintTurn.text().into(),
        (_, Some(joined), _) => {
            format!("{}. {}", Word::HasJoined.with(&[&name(layout, joined.group)]), progress(layout))
        }
        (_, None, piece) => piece.map(|piece| describe(layout, piece)).unwrap_or_default(),
    }
}

pub fn progress(layout: &Layout) -> String {
    Word::PiecesJoined.with(&[&layout.joined(), &layout.pieces.grid.size()])
}

fn name(layout: &Layout, piece: Tile) -> String {
    let name = Word::PieceName.with(&[&(piece.0 + 1)]);
    match layout.stack.group(piece).len() {
        _ if layout.pieces.is_placed(piece) => Word::TileHome.with(&[&name]),
        1 => name,
        size => Word::InGroup.with(&[&name, &size]),
    }
}

fn describe(layout: &Layout, piece: Tile) -> String {
    let turns = usize::from(layout.pieces.pose(piece).turns);
    format!(
        "{}. {}",
        name(layout, piece),
        sides(|side| Some(layout.outlines.facing(piece, Direction::CLOCKWISE[(side + 4 - turns) % 4]).side))
    )
}

/// With the sides that the frame and the placed pieces round it call for.
fn place(layout: &Layout, cell: Cell) -> String {
    let piece = Tile(cell.0);
    let (col, row) = layout.pieces.grid.position(cell);
    let needs = sides(|side| {
        let edge = layout.outlines.facing(piece, Direction::CLOCKWISE[side]);
        edge.neighbour.is_none_or(|other| layout.pieces.is_placed(other)).then_some(edge.side)
    });
    let word = if layout.pieces.is_placed(piece) { Word::PlaceTaken } else { Word::PlaceOpen };
    word.with(&[&(row + 1), &(col + 1), &needs])
}

fn sides(side: impl Fn(usize) -> Option<Side>) -> String {
    let [top, right, bottom, left] = [0, 1, 2, 3].map(|at| match side(at) {
        None => Word::SideAny.text(),
        Some(Side::Flat) => Word::SideFlat.text(),
        Some(Side::Knob) => Word::SideKnob.text(),
        Some(Side::Socket) => Word::SideSocket.text(),
    });
    Word::Sides.with(&[&top, &right, &bottom, &left])
}
