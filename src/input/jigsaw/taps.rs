//! Playing without a drag: a tap chooses a piece, and the next says where it goes.

use tessera_game::jigsaw::MoveKind;
use tessera_game::{Move, Tile};

use super::{Layout, PlayerView, Pointer};

impl PlayerView {
    /// `near` is the piece that a drag from there would have taken.
    pub(super) fn tap(&mut self, layout: &Layout, pointer: Pointer, near: Option<Tile>) -> Vec<Move> {
        let at = self.camera.to_table(pointer.at);
        // A finger takes a piece that it only comes near, but the place that it aims at may be beside one.
        let is_on_felt =
            !self.tray.contains(pointer.at) && near != layout.chosen && layout.piece_at(at, 0.0).is_none();
        let misses = layout.held.iter().flatten().all(|&piece| !layout.covers(piece, at));
        if let Some(piece) = layout.chosen.filter(|_| is_on_felt && misses) {
            self.arrangement.chosen = None;
            let pieces = &layout.pieces;
            let is_home = pieces.pose(piece).turns == 0 && layout.outlines.contains(piece, at);
            let to = if is_home { pieces.home(piece) } else { (at.0 as i32, at.1 as i32) };
            return vec![MoveKind::Drop.of(piece, to, pieces.shorter_side())];
        }
        if near.is_none() {
            self.arrangement.selected.clear();
        }
        let is_again = near == layout.chosen;
        self.arrangement.chosen = near.filter(|_| !is_again || layout.pieces.can_turn);
        if is_again || !pointer.is_mouse { self.turn(layout, near, pointer) } else { Vec::new() }
    }
}
