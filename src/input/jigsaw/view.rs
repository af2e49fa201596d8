//! What is one player's own at a jigsaw.

use tessera_game::jigsaw::{Area, Pieces, point};
use tessera_game::{Millis, Point, Tile};

use super::keys::Cursor;
use super::pointers::Pointers;
use super::{Camera, Jigsaw, Layout, Lid, Tray};

/// Fewer pieces than this need no sorting, and have no room taken from them for it.
const LEAST_TO_SORT: usize = 25;

/// The part of a view that its [`Layout`] depends on. Panning, scrolling and carrying leave it alone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Arrangement {
    pub edges_only: bool,
    /// Which one is shown. Without any, the pieces of all lie on their slots.
    pub tray: Option<u8>,
    pub(super) selected: Vec<Tile>,
    /// By a pointer. Its group and all that is selected come with it.
    pub(super) taken: Option<Tile>,
    /// By a tap or the keys.
    pub(super) chosen: Option<Tile>,
    /// A piece of each group that is in another player's hand.
    pub with_others: Vec<Tile>,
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
    /// `None` until it is moved.
    pub lid: Option<Lid>,
    /// When the wheel last turned, and whether it was a trackpad.
    pub(super) last_wheel: Option<(Millis, bool)>,
    pub(super) wants_tray: bool,
    screen: Screen,
    /// Whether it has trays to sort into.
    pub can_sort: bool,
    /// Others play at this table too.
    pub is_shared: bool,
}

/// The part of the screen that is for the table and the tray.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Screen {
    pub size: Point,
    /// It always has a tray.
    pub is_small: bool,
}

impl PlayerView {
    /// It shows everything, once [`Self::resize`] has given it room.
    pub fn new(jigsaw: &Jigsaw, is_small: bool, has_tools: bool) -> Self {
        let mut view = Self {
            camera: Camera::new(Area::around((0.0, 0.0), point(jigsaw.pieces.extent))),
            tray: Tray::default(),
            arrangement: Arrangement { tray: is_small.then_some(0), ..Arrangement::default() },
            cursor: Cursor::default(),
            is_selecting: false,
            pointers: None,
            lid: None,
            last_wheel: None,
            wants_tray: false,
            is_shared: false,
            screen: Screen { is_small, ..Screen::default() },
            can_sort: has_tools && jigsaw.pieces.grid.size() >= LEAST_TO_SORT,
        };
        view.fit(&Layout::new(jigsaw, &view.arrangement));
        view
    }

    pub fn resize(&mut self, screen: Screen) {
        self.screen = screen;
        self.arrangement.tray = self.has_tray().then(|| self.arrangement.tray.unwrap_or(0));
        let window = self.tray.lay_out(screen.size, self.has_tray(), self.can_sort);
        self.camera.resize(window);
        self.let_go();
    }

    pub(super) fn has_tray(&self) -> bool {
        self.screen.is_small || self.wants_tray
    }

    pub(super) fn whole_screen(&self) -> Area {
        Area::between((0.0, 0.0), self.screen.size)
    }

    /// Offers the tray on a screen that has room to do without.
    pub fn toggle_tray(&mut self, jigsaw: &Jigsaw) {
        self.wants_tray = !self.wants_tray;
        self.resize(self.screen);
        self.fit(&Layout::new(jigsaw, &self.arrangement));
    }

    pub fn toggle_rows(&mut self) {
        self.tray.is_open = !self.tray.is_open;
        self.resize(self.screen);
    }

    /// Shows one of the trays, on any screen.
    pub(super) fn show_tray(&mut self, tray: u8) {
        self.wants_tray |= !self.has_tray();
        self.arrangement.tray = Some(tray);
        self.tray.scrolled = 0.0;
        self.resize(self.screen);
    }

    /// `aspect` is the picture's width over height.
    pub fn lid_area(&self, aspect: f64) -> Area {
        self.lid.unwrap_or(Lid::first(self.camera.window, aspect)).area(self.camera.window, aspect)
    }

    /// Drops what a move has outdated, and brings a hint into view when it is asked for.
    pub fn follow(&mut self, jigsaw: &Jigsaw, before: Option<&Jigsaw>) {
        let Jigsaw { pieces, hinted, .. } = jigsaw;
        // A piece that is only turned stays in the hand.
        let stays = |piece| before.is_some_and(|before| before.pieces.centre(piece) == pieces.centre(piece));
        if self.arrangement.taken.is_some_and(|piece| !stays(piece) || pieces.is_placed(piece)) {
            self.let_go();
        }
        self.arrangement.selected.retain(|&piece| !pieces.is_placed(piece));
        self.arrangement.chosen.take_if(|piece| pieces.is_placed(*piece));
        self.arrangement.edges_only = self.arrangement.edges_only && has_loose_edges(pieces);
        if jigsaw.hint_requests > before.map_or(0, |before| before.hint_requests) {
            self.arrangement.edges_only &= hinted.iter().all(|&piece| pieces.is_edge(piece));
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
