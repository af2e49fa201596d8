//! What is one player's own at a jigsaw. None of it is saved.

use tessera_game::jigsaw::{Area, Pieces, point};
use tessera_game::{Point, Tile};

use super::keys::Cursor;
use super::pointers::Pointers;
use super::{Camera, Jigsaw, Layout, Tray};

/// The part of a view that its [`Layout`] depends on. Panning, scrolling and carrying leave it alone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Arrangement {
    pub edges_only: bool,
    pub(super) has_tray: bool,
    pub(super) selected: Vec<Tile>,
    /// By a pointer. Its group and all that is selected come with it.
    pub(super) taken: Option<Tile>,
    /// By the keys.
    pub(super) chosen: Option<Tile>,
    /// The pieces that have been taken, the latest last.
    pub(super) raised: Vec<Tile>,
}

impl Arrangement {
    pub(super) fn hides(&self, pieces: &Pieces, piece: Tile) -> bool {
        self.edges_only && !pieces.is_edge(piece) && pieces.is_loose(piece)
    }
}

pub struct PlayerView {
    pub camera: Camera,
    pub tray: Tray,
    pub arrangement: Arrangement,
    pub cursor: Cursor,
    /// Whether a drag on the table selects, where it would pan.
    pub is_selecting: bool,
    /// While any is down.
    pub(super) pointers: Option<Pointers>,
}

impl PlayerView {
    /// It shows everything, once [`Self::resize`] has given it room.
    pub fn new(jigsaw: &Jigsaw, has_tray: bool) -> Self {
        let mut view = Self {
            camera: Camera::new(Area::around((0.0, 0.0), point(jigsaw.pieces.extent))),
            tray: Tray::default(),
            arrangement: Arrangement { has_tray, ..Arrangement::default() },
            cursor: Cursor::default(),
            is_selecting: false,
            pointers: None,
        };
        view.fit(&Layout::new(jigsaw, &view.arrangement));
        view
    }

    /// `size` is that of the screen's part for the table and the tray.
    pub fn resize(&mut self, size: Point, has_tray: bool) {
        self.camera.resize(self.tray.lay_out(size, has_tray));
        self.arrangement.has_tray = has_tray;
        self.let_go();
    }

    /// Drops what a move has outdated, and brings a hint into view.
    pub fn follow(&mut self, jigsaw: &Jigsaw) {
        let Jigsaw { pieces, hinted, .. } = jigsaw;
        self.let_go();
        self.arrangement.selected.retain(|&piece| !pieces.is_placed(piece));
        if !has_loose_edges(pieces) || hinted.iter().any(|&piece| !pieces.is_edge(piece)) {
            self.arrangement.edges_only = false;
        }
        if !hinted.is_empty() {
            self.reveal(&Layout::new(jigsaw, &self.arrangement), hinted);
        }
        if self.camera.is_fixed {
            self.keep_all_in_reach(&Layout::new(jigsaw, &self.arrangement));
        }
    }

    fn keep_all_in_reach(&mut self, layout: &Layout) {
        let seen = self.camera.seen();
        if layout.resting().flatten().any(|&piece| !seen.contains(point(layout.pieces.centre(piece)))) {
            self.fit(layout);
        }
    }

    /// Brings the frame under a picture that is being finished beside it, so that the win glides both into place.
    pub fn move_frame_to_largest_group(&mut self, pieces: &Pieces) {
        if let Some(largest) = pieces.groups(pieces.grid.tiles()).iter().max_by_key(|group| group.len()) {
            self.camera.origin = self.camera.to_screen(point(pieces.pose(largest[0]).shift));
        }
    }

    pub fn toggle_edges_only(&mut self, layout: &Layout) {
        self.arrangement.edges_only = !self.arrangement.edges_only && has_loose_edges(&layout.pieces);
        self.arrangement.selected.clear();
    }

    pub fn fit(&mut self, layout: &Layout) {
        let resting = layout.resting().flatten().map(|&piece| layout.bounds(piece));
        self.camera.fit(resting.fold(layout.pieces.frame(), Area::union));
    }

    pub(super) fn reveal(&mut self, layout: &Layout, pieces: &[Tile]) {
        let mut on_table = Vec::new();
        for &piece in pieces {
            match layout.in_tray.iter().position(|&other| other == piece) {
                Some(place) => self.tray.reveal(place, layout.in_tray.len()),
                None => on_table.push(layout.bounds(piece)),
            }
        }
        if let Some(area) = on_table.into_iter().reduce(Area::union) {
            self.camera.reveal(area);
        }
    }
}

fn has_loose_edges(pieces: &Pieces) -> bool {
    pieces.grid.tiles().any(|piece| pieces.is_edge(piece) && pieces.is_loose(piece))
}
