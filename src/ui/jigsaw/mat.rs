//! The canvas of the pieces that rest on the table. It repaints only what has changed, a little in each frame.

use wasm_bindgen::JsValue;
use web_sys::{Element, ImageBitmap};

use super::brush::{HALO, Sheet};
use crate::input::jigsaw::{Area, Camera, Desk, Look, SIDES};
use tessera_game::Tile;

/// It reaches this share of the window's shorter side beyond it, so that a short pan uncovers no blank.
const MARGIN: f64 = 0.25;
const MOST_PIXELS: f64 = 9_000_000.0;
/// What one frame may paint, in edges. One that is joined counts as one, and an open one, with its bevel, as more.
const EDGES_PER_FRAME: usize = 900;
const OPEN_EDGE: usize = 4;
/// More stale areas than this become one.
const MOST_AREAS: usize = 24;

pub struct Mat {
    sheet: Sheet,
    /// What it was last aimed by.
    camera: Option<Camera>,
    looks: Vec<Look>,
    /// The most urgent last.
    stale: Vec<Area>,
}

impl Mat {
    pub fn new(parent: &Element) -> Option<Self> {
        Some(Self { sheet: Sheet::new(parent, "mat")?, camera: None, looks: Vec::new(), stale: Vec::new() })
    }

    pub fn forget(&mut self) {
        self.stale = vec![self.sheet.area()];
    }

    pub fn is_aimed(&self, camera: Camera) -> bool {
        self.camera == Some(camera)
    }

    pub fn is_done(&self) -> bool {
        self.stale.is_empty()
    }

    /// Moves what is painted with the camera, and paints nothing.
    pub fn follow(&mut self, camera: Camera) {
        if self.camera.is_none_or(|old| old.window != camera.window) {
            self.sheet.resize(Self::cover(camera).size(), MOST_PIXELS);
            self.aim(camera);
            self.forget();
        }
        let (x, y) = camera.to_screen(self.sheet.area().from);
        let whole = |length: f64| (length * self.sheet.density).round() / self.sheet.density;
        self.sheet.put((whole(x), whole(y)), camera.scale);
    }

    /// Takes on the camera's view. What was painted stands in, stretched, until it is painted again.
    pub fn catch_up(&mut self, camera: Camera) -> Result<(), JsValue> {
        let (old, old_scale) = (self.sheet.area(), self.sheet.scale);
        self.aim(camera);
        let Sheet { pen, canvas, scale, origin, .. } = &self.sheet;
        let ((x, y), (width, height)) = (old.from, old.size());
        let corner = ((origin.0 + x * scale).round(), (origin.1 + y * scale).round());
        pen.set_global_composite_operation("copy")?;
        pen.draw_image_with_html_canvas_element_and_dw_and_dh(
            canvas,
            corner.0,
            corner.1,
            width * scale,
            height * scale,
        )?;
        pen.set_global_composite_operation("source-over")?;
        let new = self.sheet.area();
        match new.within(old).filter(|_| *scale == old_scale) {
            Some(kept) => self.stale.extend([
                Area { to: (new.to.0, kept.from.1), ..new },
                Area { from: (new.from.0, kept.to.1), ..new },
                Area { to: (kept.from.0, new.to.1), ..new },
                Area { from: (kept.to.0, new.from.1), ..new },
            ]),
            None => self.forget(),
        }
        self.follow(camera);
        Ok(())
    }

    /// Notes where pieces have come, gone or changed.
    pub fn compare(&mut self, desk: &Desk) {
        let (before, halo) = (std::mem::replace(&mut self.looks, desk.looks.clone()), self.halo(desk));
        let mut areas: Vec<Area> = Vec::new();
        for (piece, (old, new)) in desk.pieces.grid.tiles().zip(before.iter().zip(&desk.looks)) {
            if (Look { group: new.group, ..*old }) == *new {
                continue;
            }
            for look in [old, new].into_iter().filter(|look| look.is_resting) {
                let (area, is_full) = (desk.cell_at(piece, look.pose).grown(halo), areas.len() >= MOST_AREAS);
                match areas.iter_mut().find(|other| is_full || other.within(area).is_some()) {
                    Some(other) => *other = other.with(area),
                    None => areas.push(area),
                }
            }
        }
        self.stale.extend(areas);
    }

    pub fn paint(&mut self, desk: &Desk, picture: &ImageBitmap) -> Result<(), JsValue> {
        let (mut spent, halo) = (0, self.halo(desk));
        while spent < EDGES_PER_FRAME / 2
            && let Some(area) = self.stale.pop()
        {
            let Some(area) = area.within(self.sheet.area()) else { continue };
            let is_in = |piece: &Tile| {
                desk.cell_at(*piece, desk.pieces.pose(*piece)).within(area.grown(halo)).is_some()
            };
            let resting = desk.stack.iter().filter(|group| desk.looks[group[0].index()].is_resting);
            let groups = resting.map(|group| group.iter().copied().filter(is_in).collect::<Vec<_>>());
            let groups: Vec<_> = groups.filter(|group| !group.is_empty()).collect();
            let edges = |&piece: &Tile| {
                SIDES.map(|way| if desk.pieces.is_joined(piece, way) { 1 } else { OPEN_EDGE })
            };
            let (cost, (width, height)) =
                (groups.iter().flatten().flat_map(edges).sum::<usize>(), area.size());
            if cost > EDGES_PER_FRAME && width.max(height) > 8.0 * halo {
                let (x, y) = area.centre();
                let (to, from) = if width > height {
                    ((x, area.to.1), (x, area.from.1))
                } else {
                    ((area.to.0, y), (area.from.0, y))
                };
                self.stale.extend([Area { from, ..area }, Area { to, ..area }]);
            } else {
                spent += cost;
                self.repaint(area, &groups, desk, picture)?;
            }
        }
        Ok(())
    }

    fn repaint(
        &self,
        area: Area,
        groups: &[Vec<Tile>],
        desk: &Desk,
        picture: &ImageBitmap,
    ) -> Result<(), JsValue> {
        let Sheet { pen, scale, origin, .. } = &self.sheet;
        // Whole pixels, or its border would show.
        let (x, y) = ((origin.0 + area.from.0 * scale).floor(), (origin.1 + area.from.1 * scale).floor());
        let (width, height) =
            ((origin.0 + area.to.0 * scale).ceil() - x, (origin.1 + area.to.1 * scale).ceil() - y);
        pen.save();
        pen.begin_path();
        pen.rect(x, y, width, height);
        pen.clip();
        pen.clear_rect(x, y, width, height);
        let painted = groups.iter().try_for_each(|group| self.sheet.paint(desk, group, picture));
        pen.restore();
        painted
    }

    fn aim(&mut self, camera: Camera) {
        let cover = Self::cover(camera);
        self.sheet.aim(Area::between(camera.to_table(cover.from), camera.to_table(cover.to)), camera.scale);
        self.camera = Some(camera);
    }

    fn cover(camera: Camera) -> Area {
        let (width, height) = camera.window.size();
        camera.window.grown((width.min(height) * MARGIN).round())
    }

    /// Round a piece's cell, on the table.
    fn halo(&self, desk: &Desk) -> f64 {
        desk.cut.knob + HALO * self.sheet.density / self.sheet.scale
    }
}
