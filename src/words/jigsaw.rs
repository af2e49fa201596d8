//! A jigsaw as a screen reader hears it.

use super::Word;
use crate::input::jigsaw::{Desk, SIDES, Said, Side};
use tessera_game::{Cell, Tile};

pub(crate) fn say(desk: &Desk, said: Said) -> String {
    match said {
        Said::Piece(piece) => describe(desk, piece),
        Said::Picked(piece, cell) => {
            format!("{}. {}", Word::Picked.with(&[&name(desk, piece)]), place(desk, cell))
        }
        Said::Place(cell) => place(desk, cell),
        Said::DoesNotFit => Word::DoesNotFit.text().into(),
        Said::Unpicked => Word::Unpicked.text().into(),
    }
}

/// The hint if there is one, or else what the last move came to.
pub(crate) fn news(desk: &Desk) -> String {
    match (desk.hinted.as_slice(), desk.pieces.snapped, desk.cursor.piece) {
        (&[one, other], ..) => Word::HintJigsaw.with(&[&name(desk, other), &name(desk, one)]),
        ([_], ..) => Word::HintTurn.text().into(),
        (_, Some(joined), _) => {
            format!("{}. {}", Word::HasJoined.with(&[&name(desk, joined.group)]), progress(desk))
        }
        (_, None, piece) => piece.map(|piece| describe(desk, piece)).unwrap_or_default(),
    }
}

pub(crate) fn progress(desk: &Desk) -> String {
    Word::PiecesJoined.with(&[&desk.joined(), &desk.looks.len()])
}

fn name(desk: &Desk, piece: Tile) -> String {
    let name = Word::PieceName.with(&[&(piece.0 + 1)]);
    match desk.pieces.group(piece).len() {
        _ if desk.pieces.is_placed(piece) => Word::TileHome.with(&[&name]),
        1 => name,
        size => Word::InGroup.with(&[&name, &size]),
    }
}

fn describe(desk: &Desk, piece: Tile) -> String {
    let turns = usize::from(desk.pieces.pose(piece).turns);
    format!("{}. {}", name(desk, piece), sides(|side| Some(desk.cut.edge(piece, (side + 4 - turns) % 4).0)))
}

/// With the sides that the frame and the placed pieces round it call for.
fn place(desk: &Desk, cell: Cell) -> String {
    let (piece, (col, row)) = (Tile(cell.0), desk.pieces.grid.position(cell));
    let is_known = |side: usize| {
        desk.pieces.neighbour(piece, SIDES[side]).is_none_or(|other| desk.pieces.is_placed(other))
    };
    let needs = sides(|side| is_known(side).then(|| desk.cut.edge(piece, side).0));
    if desk.pieces.is_placed(piece) { Word::PlaceTaken } else { Word::PlaceOpen }.with(&[
        &(row + 1),
        &(col + 1),
        &needs,
    ])
}

fn sides(side: impl Fn(usize) -> Option<Side>) -> String {
    let [top, right, bottom, left] = [0, 1, 2, 3].map(|at| {
        side(at)
            .map_or(Word::SideAny, |side| [Word::SideFlat, Word::SideKnob, Word::SideSocket][side as usize])
            .text()
    });
    Word::Sides.with(&[&top, &right, &bottom, &left])
}
