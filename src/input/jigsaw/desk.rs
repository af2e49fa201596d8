//! A jigsaw as one player sees it: what is in view, on top, in the tray, hidden or marked. None of it is saved.

use std::cmp::Reverse;

use super::hands::Hands;
use super::keys::Cursor;
use super::{Area, Camera, Cut, Pieces, Pose, SIDES, Tray};
use tessera_game::Point;
use tessera_game::Tile;
use tessera_game::jigsaw::point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Hint,
    Chosen,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub pose: Pose,
    /// Its lowest piece.
    pub group: Tile,
    /// It lies on the table, and is neither held, hidden nor in the tray.
    pub is_resting: bool,
    pub mark: Option<Mark>,
}

pub struct Desk {
    pub pieces: Pieces,
    pub cut: Cut,
    pub camera: Camera,
    pub tray: Tray,
    /// The groups, from the bottom: the placed, then the larger, then those touched longer ago.
    pub stack: Vec<Vec<Tile>>,
    /// Of each piece.
    pub looks: Vec<Look>,
    /// Goes up whenever the looks may have changed.
    pub version: u32,
    pub edges_only: bool,
    /// Whether a drag on the table selects, where it would pan.
    pub is_selecting: bool,
    pub hinted: Vec<Tile>,
    pub cursor: Cursor,
    pub(super) selected: Vec<Tile>,
    pub(super) hands: Hands,
    /// The version at which each piece was last taken.
    pub(super) touched: Vec<u32>,
}

impl Desk {
    /// `size` is that of the screen's part for the table and the tray.
    pub fn new(pieces: Pieces, seed: u32, size: Point, has_tray: bool) -> Self {
        let mut desk = Self {
            cut: Cut::new(&pieces, seed),
            camera: Camera::new(Area::around((0.0, 0.0), point(pieces.extent))),
            tray: Tray::default(),
            stack: Vec::new(),
            looks: Vec::new(),
            version: 0,
            edges_only: false,
            is_selecting: false,
            hinted: Vec::new(),
            cursor: Cursor::default(),
            selected: Vec::new(),
            hands: Hands::default(),
            touched: vec![0; pieces.grid.size()],
            pieces,
        };
        desk.resize(size, has_tray);
        desk.fit();
        desk
    }

    pub fn resize(&mut self, size: Point, has_tray: bool) {
        self.camera.resize(self.tray.lay_out(size, has_tray));
        self.let_go();
    }

    /// Takes on the game's position. A hint is brought into view when it appears.
    pub fn follow(&mut self, pieces: &Pieces, has_hint: bool) {
        if self.hands.has_played || *pieces != self.pieces {
            if pieces.is_solved() {
                self.centre_on_largest_group();
            }
            self.pieces = pieces.clone();
            self.selected.retain(|&piece| !pieces.is_placed(piece));
            self.edges_only = self.edges_only && self.has_loose_edges();
            self.let_go();
        }
        if has_hint == self.hinted.is_empty() {
            self.hinted = if has_hint { self.pieces.two_that_fit() } else { Vec::new() };
            self.edges_only &= self.hinted.iter().all(|&piece| self.pieces.is_edge(piece));
            self.arrange();
            self.reveal(&self.hinted.clone());
        }
    }

    /// The frame comes to lie under a picture that was finished beside it, and the win then glides both into place.
    fn centre_on_largest_group(&mut self) {
        let largest = self.stack.iter().max_by_key(|group| group.len());
        let shift = largest.map_or((0, 0), |group| self.pieces.pose(group[0]).shift);
        self.camera.origin = self.camera.to_screen(point(shift));
    }

    pub fn show_edges_only(&mut self, is_on: bool) {
        self.edges_only = is_on && self.has_loose_edges();
        self.selected.clear();
        self.arrange();
    }

    pub fn fit(&mut self) {
        let resting = self.pieces.grid.tiles().filter(|piece| self.looks[piece.index()].is_resting);
        self.camera.fit(resting.map(|piece| self.bounds(piece)).fold(self.pieces.frame(), Area::with));
    }

    /// Pieces that are placed, or joined to another.
    pub fn joined(&self) -> usize {
        self.stack.iter().filter(|group| !self.is_loose(group)).map(Vec::len).sum()
    }

    /// Of a piece on the table, with its knobs.
    pub fn bounds(&self, piece: Tile) -> Area {
        self.cell_at(piece, self.pieces.pose(piece)).grown(self.cut.knob)
    }

    pub fn cell_at(&self, piece: Tile, pose: Pose) -> Area {
        let (width, height) = (self.pieces.cell.0 / 2, self.pieces.cell.1 / 2);
        let half = if pose.turns.is_multiple_of(2) { (width, height) } else { (height, width) };
        Area::around(point(pose.carry(self.pieces.home(piece))), point(half))
    }

    /// The top piece whose own shape is at this point of the table, or else the nearest `within` that distance.
    pub(super) fn piece_at(&self, at: Point, within: f64) -> Option<Tile> {
        let is_near = |&piece: &Tile| {
            self.looks[piece.index()].is_resting
                && !self.pieces.is_placed(piece)
                && self.bounds(piece).grown(within).contains(at)
        };
        let near: Vec<_> = self.stack.iter().rev().flatten().copied().filter(is_near).collect();
        let is_hit = |&piece: &Tile| {
            let Pose { shift, turns } = self.pieces.pose(piece);
            let shifted = (at.0 - f64::from(shift.0), at.1 - f64::from(shift.1));
            self.cut.contains(piece, (0..turns).fold(shifted, |(x, y), _| (y, -x)))
        };
        let miss = |&piece: &Tile| self.cell_at(piece, self.pieces.pose(piece)).distance(at);
        let nearest =
            near.iter().copied().filter(|piece| miss(piece) < within).min_by_key(|piece| miss(piece) as u32);
        near.iter().copied().find(is_hit).or(nearest)
    }

    pub(super) fn reveal(&mut self, pieces: &[Tile]) {
        let on_table: Vec<_> = pieces.iter().filter(|&&piece| !self.tray.reveal(piece)).collect();
        if let Some(area) = on_table.into_iter().map(|&piece| self.bounds(piece)).reduce(Area::with) {
            self.camera.reveal(area);
        }
    }

    pub(super) fn is_loose(&self, group: &[Tile]) -> bool {
        group.len() == 1 && !self.pieces.is_placed(group[0])
    }

    pub(super) fn is_hidden(&self, group: &[Tile]) -> bool {
        self.edges_only && self.is_loose(group) && !self.pieces.is_edge(group[0])
    }

    fn has_loose_edges(&self) -> bool {
        let is_alone = |piece| SIDES.iter().all(|&way| !self.pieces.is_joined(piece, way));
        self.pieces
            .grid
            .tiles()
            .any(|piece| self.pieces.is_edge(piece) && !self.pieces.is_placed(piece) && is_alone(piece))
    }

    /// Works out the stack, the tray and the looks afresh.
    pub(super) fn arrange(&mut self) {
        let (pieces, count) = (&self.pieces, self.pieces.grid.size());
        let (mut is_taken, mut groups) = (vec![false; count], Vec::new());
        let blank = Look { pose: Pose::PLACED, group: Tile(0), is_resting: false, mark: None };
        let (mut looks, mut waiting) = (vec![blank; count], Vec::new());
        for lowest in pieces.grid.tiles() {
            if is_taken[lowest.index()] {
                continue;
            }
            let (group, centre) = (pieces.gather(lowest, &mut is_taken), pieces.centre(lowest));
            let is_waiting = self.tray.area.is_some() && group.len() == 1 && pieces.is_slot(centre);
            let is_shown = !self.is_hidden(&group);
            // A hint's two pieces may be far apart in the tray, so they come to its start.
            let is_plain = !self.hinted.contains(&lowest);
            waiting.extend((is_waiting && is_shown).then_some((is_plain, centre.1, centre.0, lowest.0)));
            let look = Look {
                pose: pieces.pose(lowest),
                group: lowest,
                is_resting: is_shown && !is_waiting,
                mark: None,
            };
            group.iter().for_each(|piece| looks[piece.index()] = look);
            groups.push(group);
        }
        self.selected
            .iter()
            .chain(&self.cursor.piece)
            .for_each(|piece| looks[piece.index()].mark = Some(Mark::Chosen));
        self.hinted.iter().for_each(|piece| looks[piece.index()].mark = Some(Mark::Hint));
        self.held().iter().for_each(|piece| looks[piece.index()].is_resting = false);
        groups.sort_by_cached_key(|group| {
            (!pieces.is_placed(group[0]), Reverse(group.len()), self.touched[group[0].index()])
        });
        waiting.sort_unstable();
        self.tray.pieces = waiting.into_iter().map(|(.., piece)| Tile(piece)).collect();
        self.tray.scroll(0.0);
        (self.stack, self.looks, self.version) = (groups, looks, self.version + 1);
    }
}
