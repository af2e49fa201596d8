//! Lays loose pieces out in the slots again, and sorts them into trays.

use std::collections::BTreeSet;

use tessera_game::jigsaw::{MoveKind, Pieces, TablePoint};
use tessera_game::{Move, Tile};

use super::layout::reading_order;
use super::view::Arrangement;
use super::{Layout, PlayerView};

/// Below this difference between its channels, a colour is sorted with the greys.
const GREY: i32 = 24;
const HUES: i32 = 12;
/// Loose pieces that lie within so many pieces of one another are a heap that the player has made.
const HEAP: i32 = 2;

impl PlayerView {
    /// The moves that do it. It sorts by colour if each piece's is given.
    ///
    /// It takes the selection if there is one. Otherwise it leaves what the player has sorted: the other trays, heaps,
    /// and whatever they have put beside the frame. At a shared table it leaves all that anyone has laid out.
    pub fn tidy(&self, Layout { pieces, .. }: &Layout, colours: &[[u8; 3]]) -> Vec<Move> {
        let tray = self.arrangement.tray.unwrap_or(0);
        let mut loose = self.arrangement.selected.clone();
        loose.retain(|&piece| pieces.is_loose(piece));
        if loose.is_empty() {
            loose.extend(
                pieces.grid.tiles().filter(|&piece| pieces.tray_of(piece).is_some_and(|(at, _)| at == tray)),
            );
            if tray == 0 && !self.is_shared {
                loose.extend(strays(pieces));
            }
        }
        loose.sort_by_cached_key(|&piece| {
            let by_colour = colours.get(piece.index()).copied().map(place_in_spectrum);
            (self.arrangement.hides(pieces, piece), by_colour.unwrap_or(reading_order(pieces, piece)))
        });
        let mut places = free_slots(pieces, &loose, tray);
        // With no order to bring, it only fills the gaps. Each move is saved for good, and thousands would shift by one.
        if colours.is_empty() && !self.arrangement.edges_only {
            let wanted = BTreeSet::from_iter(places.iter().copied());
            let mut kept = BTreeSet::new();
            loose.retain(|&piece| {
                !(wanted.contains(&pieces.centre(piece)) && kept.insert(pieces.centre(piece)))
            });
            places.retain(|place| !kept.contains(place));
        }
        as_one_step(pieces, loose.into_iter().zip(places))
    }

    /// Puts what is held, chosen or selected in a tray. With nothing to put there, it shows that tray.
    pub fn sort_into(&mut self, layout: &Layout, tray: u8) -> Vec<Move> {
        let Arrangement { taken, chosen, selected, .. } = &mut self.arrangement;
        let mut moving = std::mem::take(selected);
        moving.extend(taken.or(chosen.take()).filter(|piece| !moving.contains(piece)));
        self.cursor.place = None;
        self.let_go();
        let moves = move_to_tray(&layout.pieces, &moving, tray);
        if self.arrangement.tray.is_none_or(|shown| moves.is_empty() && shown != tray) {
            self.show_tray(if moves.is_empty() { tray } else { 0 });
        }
        moves
    }
}

/// The loose pieces that lie alone on the frame.
fn strays(pieces: &Pieces) -> Vec<Tile> {
    let is_out = |&piece: &Tile| pieces.is_loose(piece) && pieces.tray_of(piece).is_none();
    let out: Vec<_> = pieces.grid.tiles().filter(is_out).map(|piece| (piece, pieces.centre(piece))).collect();
    let (half, near) = (pieces.half_frame(), HEAP * pieces.cell.0.max(pieces.cell.1));
    let is_stray = |&&(piece, (x, y)): &&(Tile, TablePoint)| {
        let is_near = |&(other, at): &(Tile, TablePoint)| {
            other != piece && (at.0 - x).abs().max((at.1 - y).abs()) <= near
        };
        x.abs() < half.0 && y.abs() < half.1 && !out.iter().any(is_near)
    };
    out.iter().filter(is_stray).map(|&(piece, _)| piece).collect()
}

/// Of those that are loose. One that is in a tray already keeps its slot.
pub(super) fn move_to_tray(pieces: &Pieces, moving: &[Tile], tray: u8) -> Vec<Move> {
    let loose = moving.iter().copied().filter(|&piece| pieces.is_loose(piece));
    let from_table: Vec<_> = loose.clone().filter(|&piece| pieces.tray_of(piece).is_none()).collect();
    let from_trays =
        loose.filter_map(|piece| pieces.tray_of(piece).map(|(_, (x, y))| (piece, (x + i32::from(tray), y))));
    as_one_step(
        pieces,
        from_trays.chain(from_table.iter().copied().zip(free_slots(pieces, &from_table, tray))),
    )
}

/// The places in a tray on the first slots that no piece covers but those that are `moving`.
fn free_slots(pieces: &Pieces, moving: &[Tile], tray: u8) -> Vec<TablePoint> {
    if moving.is_empty() {
        return Vec::new();
    }
    let pitch = pieces.pitch();
    let is_moving: BTreeSet<_> = moving.iter().map(|piece| piece.0).collect();
    let either_side = |at: i32, pitch: i32| [at, at + pitch - 1].map(|at| at.div_euclid(pitch) * pitch);
    let mut covered = BTreeSet::new();
    for piece in pieces.grid.tiles().filter(|piece| !is_moving.contains(&piece.0)) {
        let (x, y) = pieces.tray_of(piece).map_or(pieces.centre(piece), |(_, slot)| slot);
        for x in either_side(x, pitch.0) {
            covered.extend(either_side(y, pitch.1).map(|y| (x, y)));
        }
    }
    let slots = pieces.slots(moving.len(), |slot| !covered.contains(&slot));
    slots.into_iter().map(|(x, y)| (x + i32::from(tray), y)).collect()
}

fn as_one_step(pieces: &Pieces, places: impl Iterator<Item = (Tile, TablePoint)>) -> Vec<Move> {
    let kinds = std::iter::once(MoveKind::Tidy).chain(std::iter::repeat(MoveKind::Along));
    let changes = places.filter(|&(piece, to)| pieces.centre(piece) != to);
    kinds.zip(changes).map(|(kind, (piece, to))| kind.of(piece, to, 0)).collect()
}

/// (hue, lightness), with the greys after all hues.
fn place_in_spectrum(colour: [u8; 3]) -> (i32, i32) {
    let [red, green, blue] = colour.map(i32::from);
    let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
    let (thirds, lean) = match most {
        _ if most - least < GREY => return (HUES, most + least),
        _ if most == red => (0, green - blue),
        _ if most == green => (1, blue - red),
        _ => (2, red - green),
    };
    // To the nearest hue, or reds that differ by a shade would go to opposite ends.
    let hue = thirds * HUES / 3 + (lean * HUES / 6 + (most - least) / 2).div_euclid(most - least);
    (hue.rem_euclid(HUES), most + least)
}

#[cfg(test)]
mod tests {
    use super::place_in_spectrum;

    #[test]
    fn reds_stay_together_whichever_way_they_lean() {
        for red in [[220, 20, 20], [220, 18, 22], [220, 22, 18]] {
            assert_eq!(place_in_spectrum(red).0, 0, "{red:?}");
        }
    }
}
