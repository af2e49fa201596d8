//! Paints pieces, so that they look like card.

use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, Element, HtmlCanvasElement, ImageBitmap, Path2d};

use crate::browser::{self, css_number};
use crate::input::jigsaw::{Area, Desk, Mark, Pose, SIDES, Side};
use tessera_game::Point;
use tessera_game::Tile;

/// How far a shadow or a mark reaches beyond a piece's knobs, in pixels.
pub const HALO: f64 = 7.0;
/// A piece smaller than this many pixels has a plain outline: its bevel would cost much and not show.
const FINE_PIXELS: f64 = 22.0;

/// A canvas, and how the table lies on it.
pub struct Sheet {
    pub canvas: HtmlCanvasElement,
    pub pen: CanvasRenderingContext2d,
    /// Its own pixels to one of the screen's.
    pub density: f64,
    /// Its own pixels to the unit.
    pub scale: f64,
    /// Where the frame's centre is, in its own pixels.
    pub origin: Point,
}

pub fn set_style(element: &Element, style: &str) {
    if element.get_attribute("style").as_deref() != Some(style) {
        let _ = element.set_attribute("style", style);
    }
}

pub fn translate((x, y): Point) -> String {
    format!("translate({}px,{}px)", css_number(x), css_number(y))
}

impl Sheet {
    pub fn new(parent: &Element, class: &str) -> Option<Self> {
        let canvas: HtmlCanvasElement = browser::create("canvas")?;
        canvas.set_class_name(class);
        parent.append_child(&canvas).ok()?;
        let pen = canvas.get_context("2d").ok()??.unchecked_into();
        Some(Self { canvas, pen, density: 1.0, scale: 1.0, origin: (0.0, 0.0) })
    }

    /// Clears it, and gives it this size on screen with no more than `most_pixels`.
    pub fn resize(&mut self, (width, height): Point, most_pixels: f64) {
        let sharp = leptos::prelude::window().device_pixel_ratio().min(2.0);
        self.density = sharp.min((most_pixels / (width * height)).sqrt());
        self.canvas.set_width((width * self.density).ceil().max(1.0) as u32);
        self.canvas.set_height((height * self.density).ceil().max(1.0) as u32);
    }

    /// Shows an `area` of the table, at so many of the screen's pixels to the unit.
    pub fn aim(&mut self, area: Area, scale: f64) {
        self.scale = scale * self.density;
        self.origin = ((-area.from.0 * self.scale).round(), (-area.from.1 * self.scale).round());
    }

    pub fn size(&self) -> Point {
        (self.canvas.width().into(), self.canvas.height().into())
    }

    pub fn to_table(&self, (x, y): Point) -> Point {
        ((x - self.origin.0) / self.scale, (y - self.origin.1) / self.scale)
    }

    pub fn area(&self) -> Area {
        Area::between(self.to_table((0.0, 0.0)), self.to_table(self.size()))
    }

    /// Puts its corner at a point of the screen, at so many of the screen's pixels to the unit.
    pub fn put(&self, at: Point, scale: f64) {
        set_style(
            &self.canvas,
            &format!("transform:{} scale({})", translate(at), css_number(scale / self.scale)),
        );
    }

    /// Some or all of one group. As one shape, it has no gap between its pieces.
    pub fn paint(&self, desk: &Desk, pieces: &[Tile], picture: &ImageBitmap) -> Result<(), JsValue> {
        let (pen, pose, side) =
            (&self.pen, desk.pieces.pose(pieces[0]), f64::from(desk.pieces.shorter_side()));
        let (paths, pixel) = (Paths::of(desk, pieces)?, self.density / self.scale);
        let (is_fine, bevel) = (side < FINE_PIXELS * pixel, (side / 70.0).clamp(0.7 * pixel, 2.0 * pixel));
        let stroke = |path: &Path2d, colour: &str, width: f64, (right, down): Point| {
            pen.set_stroke_style_str(colour);
            pen.set_line_width(width);
            self.lay(pose, (right, down)).map(|()| pen.stroke_with_path(path))
        };
        pen.save();
        pen.set_line_join("round");
        pen.set_line_cap("round");
        if !is_fine && pose != Pose::PLACED {
            stroke(&paths.rim, "#00000014", 4.5 * bevel, (0.4 * bevel, bevel))?;
            stroke(&paths.rim, "#00000030", 2.2 * bevel, (0.3 * bevel, 0.8 * bevel))?;
        }
        pen.save();
        self.lay(pose, (0.0, 0.0))?;
        pen.clip_with_path_2d(&paths.body);
        js_sys::Reflect::set(pen, &"imageSmoothingQuality".into(), &"medium".into())?;
        let (corner, size) = (desk.pieces.frame().from, desk.pieces.frame().size());
        pen.draw_image_with_image_bitmap_and_dw_and_dh(picture, corner.0, corner.1, size.0, size.1)?;
        // A line of one of the canvas's own pixels is much the quickest to draw.
        stroke(&paths.joins, "#00000050", 1.0 / self.scale, (0.0, 0.0))?;
        if !is_fine {
            stroke(&paths.rim, "#ffffff66", 2.0 * bevel, (0.6 * bevel, 0.6 * bevel))?;
            stroke(&paths.rim, "#00000055", 2.0 * bevel, (-0.6 * bevel, -0.6 * bevel))?;
        }
        pen.restore();
        stroke(&paths.rim, "#00000066", 1.0 / self.scale, (0.0, 0.0))?;
        for (path, colour) in paths.marks.iter().zip(["#ffd54a", "#fff"]) {
            stroke(path, "#0b3b38", 6.0 * pixel, (0.0, 0.0))?;
            stroke(path, colour, 3.5 * pixel, (0.0, 0.0))?;
        }
        pen.restore();
        Ok(())
    }

    /// From here on, the pen draws in the frame's coordinates, as a group of this pose lies. Light does not turn with it.
    fn lay(&self, pose: Pose, (right, down): Point) -> Result<(), JsValue> {
        let (cos, sin) = Pose { shift: (0, 0), ..pose }.carry((1, 0));
        let (cos, sin) = (f64::from(cos) * self.scale, f64::from(sin) * self.scale);
        let place =
            |origin: f64, shift: i32, further: f64| origin + (f64::from(shift) + further) * self.scale;
        let (x, y) = (place(self.origin.0, pose.shift.0, right), place(self.origin.1, pose.shift.1, down));
        self.pen.set_transform(cos, sin, -sin, cos, x, y)
    }
}

struct Paths {
    /// Joined edges are straight in it: a knob and its socket cancel out.
    body: Path2d,
    rim: Path2d,
    joins: Path2d,
    /// For each [`Mark`].
    marks: [Path2d; 2],
}

impl Paths {
    fn of(desk: &Desk, pieces: &[Tile]) -> Result<Self, JsValue> {
        let new = Path2d::new;
        let paths = Self { body: new()?, rim: new()?, joins: new()?, marks: [new()?, new()?] };
        for &piece in pieces {
            let (start, mark) = (desk.cut.edge(piece, 0).1[0], desk.looks[piece.index()].mark);
            paths.body.move_to(start.0, start.1);
            for (side, way) in SIDES.into_iter().enumerate() {
                let ((shape, edge), is_joined) =
                    (desk.cut.edge(piece, side), desk.pieces.is_joined(piece, way));
                let trace = |path: &Path2d, is_straight: bool| match is_straight {
                    true => path.line_to(edge[12].0, edge[12].1),
                    false => edge[1..].chunks(3).for_each(|to| {
                        path.bezier_curve_to(to[0].0, to[0].1, to[1].0, to[1].1, to[2].0, to[2].1);
                    }),
                };
                trace(&paths.body, is_joined || *shape == Side::Flat);
                let line =
                    if is_joined { (*shape == Side::Knob).then_some(&paths.joins) } else { Some(&paths.rim) };
                let marked = mark.filter(|&mark| !is_joined || mark == Mark::Hint);
                for path in line.into_iter().chain(marked.map(|mark| &paths.marks[mark as usize])) {
                    path.move_to(edge[0].0, edge[0].1);
                    trace(path, *shape == Side::Flat);
                }
            }
        }
        Ok(paths)
    }
}
