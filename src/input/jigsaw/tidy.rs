//! Lays loose pieces out in the slots again.

use std::collections::BTreeSet;

use tessera_game::jigsaw::{MoveKind, Pieces};
use tessera_game::{Move, Tile};

use super::layout::reading_order;
use super::{Layout, PlayerView};

/// Below this difference between its channels, a colour is sorted with the greys.
const GREY: i32 = 24;
const HUES: i32 = 12;

impl PlayerView {
    /// The moves that do it. They keep the order that the pieces lie in, unless each one's colour is given.
    pub fn tidy(&self, Layout { pieces, .. }: &Layout, colours: &[[u8; 3]]) -> Vec<Move> {
        let mut loose: Vec<_> = pieces.grid.tiles().filter(|&piece| pieces.is_loose(piece)).collect();
        loose.sort_by_cached_key(|&piece| {
            let by_colour = colours.get(piece.index()).copied().map(place_in_spectrum);
            (self.arrangement.hides(pieces, piece), by_colour.unwrap_or(reading_order(pieces, piece)))
        });
        move_to_slots(pieces, &loose)
    }
}

/// To the first slots that no other piece covers, as one step.
pub(super) fn move_to_slots(pieces: &Pieces, moving: &[Tile]) -> Vec<Move> {
    let pitch = pieces.pitch();
    let is_moving: BTreeSet<_> = moving.iter().map(|piece| piece.0).collect();
    let either_side = |at: i32, pitch: i32| [at, at + pitch - 1].map(|at| at.div_euclid(pitch) * pitch);
    let mut covered = BTreeSet::new();
    for piece in pieces.grid.tiles().filter(|piece| !is_moving.contains(&piece.0)) {
        let (x, y) = pieces.centre(piece);
        for x in either_side(x, pitch.0) {
            covered.extend(either_side(y, pitch.1).map(|y| (x, y)));
        }
    }
    let mut moves = Vec::new();
    for (&piece, slot) in moving.iter().zip(pieces.slots(moving.len(), |slot| !covered.contains(&slot))) {
        if pieces.centre(piece) != slot {
            let kind = if moves.is_empty() { MoveKind::Tidy } else { MoveKind::Along };
            moves.push(kind.of(piece, slot, 0));
        }
    }
    moves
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
