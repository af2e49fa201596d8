//! The canvas of what is held. It is painted once, and fades where it lands, with a flash if it has snapped.

use web_sys::{Element, ImageBitmap};

use super::brush::{HALO, Sheet};
use crate::input::jigsaw::{Area, Desk, Pose};
use tessera_game::Point;
use tessera_game::Tile;

const MOST_PIXELS: f64 = 5_000_000.0;

pub struct Held {
    sheet: Sheet,
    /// The piece that was taken, and how it lay.
    taken: Option<(Tile, Pose)>,
}

impl Held {
    pub fn new(parent: &Element) -> Option<Self> {
        Some(Self { sheet: Sheet::new(parent, "lifted")?, taken: None })
    }

    pub fn show(&mut self, desk: &Desk, picture: &ImageBitmap) {
        let taken = desk.held().first().map(|&piece| (piece, desk.pieces.pose(piece)));
        match (std::mem::replace(&mut self.taken, taken), desk.carried()) {
            (before, Some(carried)) => {
                if before != taken {
                    self.paint(desk, carried, picture);
                    self.sheet.canvas.set_class_name("lifted in-hand");
                }
                self.put(desk, carried);
            }
            (Some((piece, before)), None) => {
                let Pose { shift, turns } = desk.pieces.pose(piece);
                let has_landed =
                    turns == before.turns && shift != before.shift && desk.looks[piece.index()].is_resting;
                self.sheet.canvas.set_class_name(
                    match (has_landed && !desk.pieces.is_solved(), desk.pieces.snapped) {
                        (true, Some(_)) => "lifted landed snapped",
                        (true, None) => "lifted landed",
                        (false, _) => "lifted",
                    },
                );
                self.put(desk, ((shift.0 - before.shift.0).into(), (shift.1 - before.shift.1).into()));
            }
            (None, None) => {}
        }
    }

    /// As much of it as a drag could bring into view.
    fn paint(&mut self, desk: &Desk, carried: Point, picture: &ImageBitmap) -> Option<()> {
        let (seen, scale) = (desk.camera.seen(), desk.camera.scale);
        let reachable = Area::around(
            (seen.centre().0 - carried.0, seen.centre().1 - carried.1),
            seen.grown(seen.size().0 / 4.0).size(),
        );
        let all = desk.held().iter().map(|&piece| desk.bounds(piece)).reduce(Area::with)?;
        let area = all.grown(HALO / scale).within(reachable)?;
        self.sheet.resize((area.size().0 * scale, area.size().1 * scale), MOST_PIXELS);
        self.sheet.aim(area, scale);
        let group = |piece: &Tile| desk.looks[piece.index()].group;
        let mut groups = desk.held().chunk_by(|one, other| group(one) == group(other));
        groups.try_for_each(|group| self.sheet.paint(desk, group, picture)).ok()
    }

    fn put(&self, desk: &Desk, (right, down): Point) {
        let (x, y) = self.sheet.area().from;
        self.sheet.put(desk.camera.to_screen((x + right, y + down)), desk.camera.scale);
    }
}
