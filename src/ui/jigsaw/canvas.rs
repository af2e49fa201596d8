//! Paints pieces, so that they look like card.

use leptos::prelude::window;
use tessera_game::jigsaw::{Area, Edge, Pose, Side};
use tessera_game::{Point, Tile};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageBitmap, Path2d};

use crate::input::jigsaw::{Highlight, Layout};

/// How far a shadow or a highlight reaches beyond a piece's outline, in pixels.
pub const HALO: f64 = 7.0;
/// A piece smaller than this many pixels has a plain outline: its bevel would cost much and not show.
const FINE_PIXELS: f64 = 22.0;

/// Lays an element over an area of the screen, or hides it.
pub fn area_style(area: Option<Area>) -> String {
    let Some(area) = area else { return "display:none".into() };
    let (width, height) = area.size();
    format!("width:{width}px;height:{height}px;transform:translate({}px,{}px)", area.from.0, area.from.1)
}

/// A canvas, and how the table lies on it.
pub struct Canvas {
    element: HtmlCanvasElement,
    pub context: CanvasRenderingContext2d,
    /// Its own pixels to one of the screen's.
    pub density: f64,
    /// Its own pixels to the unit.
    pub scale: f64,
    /// Where the frame's centre is, in its own pixels.
    origin: Point,
    size: Point,
}

impl Canvas {
    /// Clears an element and sizes it for an `area` of the table, at so many of the screen's pixels to the unit.
    pub fn new(element: HtmlCanvasElement, area: Area, scale: f64, most_pixels: f64) -> Option<Self> {
        let (width, height) = (area.size().0 * scale, area.size().1 * scale);
        let density = window().device_pixel_ratio().min(2.0).min((most_pixels / (width * height)).sqrt());
        let size = ((width * density).ceil().max(1.0), (height * density).ceil().max(1.0));
        element.set_width(size.0 as u32);
        element.set_height(size.1 as u32);
        let context = element.get_context("2d").ok()??.unchecked_into();
        let mut canvas = Self { element, context, density, scale, origin: (0.0, 0.0), size };
        canvas.aim(area.from, scale);
        Some(canvas)
    }

    fn aim(&mut self, corner: Point, scale: f64) {
        self.scale = scale * self.density;
        self.origin = ((-corner.0 * self.scale).round(), (-corner.1 * self.scale).round());
    }

    /// Shows the table from another corner and at another scale. What was painted moves and stretches to suit.
    pub fn move_to(&mut self, corner: Point, scale: f64) -> Result<(), JsValue> {
        let before = self.area();
        self.aim(corner, scale);
        let painted = self.to_pixels(before);
        let (x, y) = painted.from;
        let (width, height) = painted.size();
        self.context.set_global_composite_operation("copy")?;
        self.context.draw_image_with_html_canvas_element_and_dw_and_dh(
            &self.element,
            x.round(),
            y.round(),
            width.round(),
            height.round(),
        )?;
        self.context.set_global_composite_operation("source-over")
    }

    /// The part of the table that it shows.
    pub fn area(&self) -> Area {
        let to_table = |(x, y): Point| ((x - self.origin.0) / self.scale, (y - self.origin.1) / self.scale);
        Area::between(to_table((0.0, 0.0)), to_table(self.size))
    }

    fn to_pixels(&self, area: Area) -> Area {
        let to_pixels = |(x, y): Point| (self.origin.0 + x * self.scale, self.origin.1 + y * self.scale);
        Area::between(to_pixels(area.from), to_pixels(area.to))
    }

    /// The style that puts its corner at a point of the screen, at so many of the screen's pixels to the unit.
    pub fn style(&self, (x, y): Point, scale: f64) -> String {
        format!("transform:translate({x}px,{y}px) scale({})", scale / self.scale)
    }

    /// Replaces what is in one area, and leaves the rest.
    pub fn repaint(
        &self,
        area: Area,
        layout: &Layout,
        groups: &[Vec<Tile>],
        picture: &ImageBitmap,
    ) -> Result<(), JsValue> {
        // Whole pixels, or its border would show.
        let Area { from, to } = self.to_pixels(area);
        let (x, y) = (from.0.floor(), from.1.floor());
        let (width, height) = (to.0.ceil() - x, to.1.ceil() - y);
        self.context.save();
        self.context.begin_path();
        self.context.rect(x, y, width, height);
        self.context.clip();
        self.context.clear_rect(x, y, width, height);
        let painted = self.paint(layout, groups, picture);
        self.context.restore();
        painted
    }

    /// From the bottom.
    pub fn paint(&self, layout: &Layout, groups: &[Vec<Tile>], picture: &ImageBitmap) -> Result<(), JsValue> {
        for group in groups {
            self.paint_group(layout, group, picture)?;
        }
        Ok(())
    }

    /// Some or all of it. As one shape, it has no gap between its pieces.
    fn paint_group(&self, layout: &Layout, pieces: &[Tile], picture: &ImageBitmap) -> Result<(), JsValue> {
        let context = &self.context;
        let paths = Paths::of(layout, pieces)?;
        let pose = layout.pieces.pose(pieces[0]);
        let side = f64::from(layout.pieces.shorter_side());
        let pixel = self.density / self.scale;
        let is_fine = side < FINE_PIXELS * pixel;
        let bevel = (side / 70.0).clamp(0.7 * pixel, 2.0 * pixel);
        let stroke = |path: &Path2d, colour: &str, width: f64, offset: Point| -> Result<(), JsValue> {
            context.set_stroke_style_str(colour);
            context.set_line_width(width);
            self.set_pose(pose, offset)?;
            context.stroke_with_path(path);
            Ok(())
        };
        context.save();
        context.set_line_join("round");
        context.set_line_cap("round");
        if !is_fine && pose != Pose::PLACED {
            stroke(&paths.rim, "#00000014", 4.5 * bevel, (0.4 * bevel, bevel))?;
            stroke(&paths.rim, "#00000030", 2.2 * bevel, (0.3 * bevel, 0.8 * bevel))?;
        }
        context.save();
        self.set_pose(pose, (0.0, 0.0))?;
        context.clip_with_path_2d(&paths.body);
        js_sys::Reflect::set(context, &"imageSmoothingQuality".into(), &"medium".into())?;
        let frame = layout.pieces.frame();
        let (width, height) = frame.size();
        context.draw_image_with_image_bitmap_and_dw_and_dh(
            picture,
            frame.from.0,
            frame.from.1,
            width,
            height,
        )?;
        // A line of one of the canvas's own pixels is much the quickest to draw.
        stroke(&paths.joins, "#00000050", 1.0 / self.scale, (0.0, 0.0))?;
        if !is_fine {
            stroke(&paths.rim, "#ffffff66", 2.0 * bevel, (0.6 * bevel, 0.6 * bevel))?;
            stroke(&paths.rim, "#00000055", 2.0 * bevel, (-0.6 * bevel, -0.6 * bevel))?;
        }
        context.restore();
        stroke(&paths.rim, "#00000066", 1.0 / self.scale, (0.0, 0.0))?;
        let is_highlighted = pieces.iter().any(|&piece| layout.appearance(piece).highlight.is_some());
        for (path, colour) in
            [(&paths.hinted, "#ffd54a"), (&paths.chosen, "#fff")].into_iter().filter(|_| is_highlighted)
        {
            stroke(path, "#0b3b38", 6.0 * pixel, (0.0, 0.0))?;
            stroke(path, colour, 3.5 * pixel, (0.0, 0.0))?;
        }
        context.restore();
        Ok(())
    }

    /// From here on, it draws in the frame's coordinates, as a group of this pose lies. Light does not turn with it.
    fn set_pose(&self, pose: Pose, (right, down): Point) -> Result<(), JsValue> {
        let (cos, sin) = Pose { shift: (0, 0), ..pose }.carry((1, 0));
        let (cos, sin) = (f64::from(cos) * self.scale, f64::from(sin) * self.scale);
        let place =
            |origin: f64, shift: i32, further: f64| origin + (f64::from(shift) + further) * self.scale;
        let (x, y) = (place(self.origin.0, pose.shift.0, right), place(self.origin.1, pose.shift.1, down));
        self.context.set_transform(cos, sin, -sin, cos, x, y)
    }
}

struct Paths {
    /// Joined edges are straight in it: a knob and its socket cancel out.
    body: Path2d,
    rim: Path2d,
    joins: Path2d,
    hinted: Path2d,
    chosen: Path2d,
}

impl Paths {
    fn of(layout: &Layout, pieces: &[Tile]) -> Result<Self, JsValue> {
        let new = Path2d::new;
        let paths = Self { body: new()?, rim: new()?, joins: new()?, hinted: new()?, chosen: new()? };
        for &piece in pieces {
            let edges = layout.outlines.edges(piece);
            paths.body.move_to(edges[0].start().0, edges[0].start().1);
            for edge in edges {
                let is_joined = layout.is_joined_at(piece, edge);
                trace(&paths.body, edge, is_joined || edge.side == Side::Flat);
                let add_to = |path: &Path2d| {
                    path.move_to(edge.start().0, edge.start().1);
                    trace(path, edge, edge.side == Side::Flat);
                };
                if !is_joined {
                    add_to(&paths.rim);
                } else if edge.side == Side::Knob {
                    add_to(&paths.joins);
                }
                match layout.appearance(piece).highlight {
                    Some(Highlight::Hint) => add_to(&paths.hinted),
                    Some(Highlight::Chosen) if !is_joined => add_to(&paths.chosen),
                    _ => {}
                }
            }
        }
        Ok(paths)
    }
}

/// From the start of an edge to its end.
fn trace(path: &Path2d, edge: &Edge, is_straight: bool) {
    if is_straight {
        return path.line_to(edge.end().0, edge.end().1);
    }
    for to in edge.points[1..].chunks(3) {
        path.bezier_curve_to(to[0].0, to[0].1, to[1].0, to[1].1, to[2].0, to[2].1);
    }
}
