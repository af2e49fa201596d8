//! Lays loose pieces out in the slots again.

use std::collections::BTreeSet;

use super::{Desk, Handling, Spot};
use tessera_game::{Move, Tile};

/// Below this difference between its channels, a colour is sorted with the greys.
const GREY: i32 = 24;
const HUES: i32 = 12;

impl Desk {
    /// The moves that do it. They keep the order that the pieces lie in, unless each one's colour is given.
    pub fn tidying(&self, colours: Option<&[[u8; 3]]>) -> Vec<Move> {
        let mut loose: Vec<_> =
            self.stack.iter().filter(|group| self.is_loose(group)).map(|group| group[0]).collect();
        loose.sort_by_cached_key(|&piece| {
            let (x, y) = self.pieces.centre(piece);
            let colour = colours.and_then(|colours| colours.get(piece.index()));
            (self.is_hidden(&[piece]), colour.map_or((y, x), |&colour| place_in_spectrum(colour)))
        });
        self.laying(&loose)
    }

    /// Of those given, the single pieces that are not there already.
    pub(super) fn back_to_the_tray(&self, pieces: &[Tile]) -> Vec<Move> {
        let is_single =
            |piece: &Tile| self.pieces.group(*piece).len() == 1 && !self.tray.pieces.contains(piece);
        self.laying(&pieces.iter().copied().filter(is_single).collect::<Vec<_>>())
    }

    fn laying(&self, laid: &[Tile]) -> Vec<Move> {
        let (pitch, mut stays) = (self.pieces.pitch(), vec![true; self.looks.len()]);
        laid.iter().for_each(|piece| stays[piece.index()] = false);
        let mut covered = BTreeSet::<Spot>::new();
        for piece in self.pieces.grid.tiles().filter(|piece| stays[piece.index()]) {
            let (x, y) = self.pieces.centre(piece);
            let either_side =
                |at: i32, pitch: i32| [at, at + pitch - 1].map(|at| at.div_euclid(pitch) * pitch);
            covered.extend(
                either_side(x, pitch.0).into_iter().flat_map(|x| either_side(y, pitch.1).map(|y| (x, y))),
            );
        }
        let slots = self.pieces.slots(laid.len(), &|slot| !covered.contains(&slot));
        let moved = laid.iter().zip(slots).filter(|&(&piece, slot)| self.pieces.centre(piece) != slot);
        let lay = |(place, (&piece, slot))| {
            if place == 0 { Handling::Tidy } else { Handling::Along }.of(piece, slot, 0)
        };
        moved.enumerate().map(lay).collect()
    }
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
