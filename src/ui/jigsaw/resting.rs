//! The canvas of the pieces that rest on the table. It repaints only what has changed, a little in each frame.

use std::sync::Arc;
use std::time::Duration;

use leptos::{ev, html, prelude::*};
use tessera_game::Tile;
use tessera_game::jigsaw::{Area, Edge};
use wasm_bindgen::JsValue;
use web_sys::ImageBitmap;

use super::canvas::{Canvas, HALO};
use super::state::{TableState, each_frame_while};
use crate::input::jigsaw::{Camera, Layout};

/// It reaches this share of the window's shorter side beyond it, so that a short pan uncovers no blank.
const MARGIN: f64 = 0.25;
const MOST_PIXELS: f64 = 9_000_000.0;
/// What one frame may paint, in the points of edges. Those of an open edge, with its bevel, count for more.
const POINTS_PER_FRAME: usize = 12_000;
/// A table that is still bare has no gesture to keep up with.
const POINTS_PER_FIRST_FRAME: usize = 60_000;
const OPEN_EDGE: usize = 4;
/// A view that has stood still for this long is painted afresh.
const STILL: Duration = Duration::from_millis(90);
const STILL_IN_A_GESTURE: Duration = Duration::from_millis(250);

#[component]
pub fn RestingPieces(table: TableState) -> impl IntoView {
    let element = NodeRef::<html::Canvas>::new();
    let painter = RwSignal::new_local(None::<Painter>);
    let change = move |change: &dyn Fn(&mut Painter)| {
        if let Some(painter) = painter.write().as_mut() {
            change(painter);
        }
    };

    let window = Memo::new(move |_| table.camera.get().window);
    Effect::watch(
        move || (element.get(), window.get()),
        move |(element, _), _, _| {
            painter
                .set(element.clone().and_then(|element| Painter::new(element, table.camera.get_untracked())));
        },
        true,
    );
    let is_touched = Memo::new(move |_| table.view.read().is_touched());
    Effect::new(move || {
        let camera = table.camera.get();
        let delay = if is_touched.get() { STILL_IN_A_GESTURE } else { STILL };
        if let Ok(timer) = set_timeout_with_handle(move || change(&|painter| painter.move_to(camera)), delay)
        {
            on_cleanup(move || timer.clear());
        }
    });
    Effect::new(move |before: Option<Arc<Layout>>| {
        let layout = table.layout.get();
        if let Some(before) = before {
            change(&|painter| painter.stale.extend(layout.changes_since(&before, painter.halo())));
        }
        layout
    });
    Effect::new(move || {
        table.picture.track();
        change(&|painter| painter.stale = vec![painter.canvas.area()]);
    });

    let has_work = move |painter: &Painter| painter.camera == table.camera.get() && !painter.stale.is_empty();
    each_frame_while(
        move || table.picture.read().is_some() && painter.read().as_ref().is_some_and(has_work),
        move |_| {
            if let Some(picture) = table.picture.get_untracked() {
                let share =
                    if table.is_painted.get_untracked() { POINTS_PER_FRAME } else { POINTS_PER_FIRST_FRAME };
                change(&|painter| {
                    painter.paint(&table.layout.get_untracked(), &picture, share).unwrap_or_default()
                });
            }
        },
    );
    let style = move || painter.read().as_ref().map(|painter| painter.style(table.camera.get()));
    Effect::new(move || {
        if table.picture.read().is_some()
            && painter.read().as_ref().is_some_and(|painter| painter.stale.is_empty())
        {
            table.is_painted.maybe_update(|is_painted| !std::mem::replace(is_painted, true));
        }
    });
    // A phone that switches apps may take back every canvas and bitmap, and gives the canvases back empty.
    let restored = ev::Custom::<web_sys::Event>::new("contextrestored");
    let listener = ev::on(restored, move |_| table.picture_request.notify());
    view! { <canvas class="resting-pieces" {..listener} node_ref=element style=style></canvas> }
}

struct Painter {
    canvas: Canvas,
    /// What it paints for. The player's may have moved on.
    camera: Camera,
    /// The most urgent last.
    stale: Vec<Area>,
}

impl Painter {
    fn new(element: web_sys::HtmlCanvasElement, camera: Camera) -> Option<Self> {
        let canvas = Canvas::new(element, covered(camera), camera.scale, MOST_PIXELS)?;
        Some(Self { stale: vec![canvas.area()], canvas, camera })
    }

    /// Moves what is painted to where this camera sees it.
    fn style(&self, camera: Camera) -> String {
        let (x, y) = camera.to_screen(self.canvas.area().from);
        let whole = |length: f64| (length * self.canvas.density).round() / self.canvas.density;
        self.canvas.style((whole(x), whole(y)), camera.scale)
    }

    /// What was painted stands in, stretched, until it is painted again.
    fn move_to(&mut self, camera: Camera) {
        if camera == self.camera {
            return;
        }
        let old = self.canvas.area();
        let is_kept = self.canvas.move_to(covered(camera).from, camera.scale).is_ok()
            && camera.scale == self.camera.scale;
        let new = self.canvas.area();
        self.camera = camera;
        match new.overlap(old) {
            Some(kept) if is_kept => self.stale.extend([
                Area { to: (new.to.0, kept.from.1), ..new },
                Area { from: (new.from.0, kept.to.1), ..new },
                Area { to: (kept.from.0, new.to.1), ..new },
                Area { from: (kept.to.0, new.from.1), ..new },
            ]),
            _ => self.stale = vec![new],
        }
    }

    /// One frame's share.
    fn paint(&mut self, layout: &Layout, picture: &ImageBitmap, share: usize) -> Result<(), JsValue> {
        let smallest_side = 2.0 * f64::from(layout.pieces.shorter_side()) + 8.0 * self.halo();
        let cost_of = |&piece: &Tile| -> usize {
            let cost = |edge: &Edge| {
                edge.points.len() * if layout.is_joined_at(piece, edge) { 1 } else { OPEN_EDGE }
            };
            layout.outlines.edges(piece).iter().map(cost).sum()
        };
        let mut spent = 0;
        while spent < share / 2
            && let Some(area) = self.stale.pop()
        {
            let Some(area) = area.overlap(self.canvas.area()) else { continue };
            let reached = area.grown(self.halo());
            let is_in = |&piece: &Tile| layout.bounds(piece).overlap(reached).is_some();
            let groups =
                layout.resting().map(|group| group.iter().copied().filter(is_in).collect::<Vec<_>>());
            let groups: Vec<_> = groups.filter(|group| !group.is_empty()).collect();
            let cost: usize = groups.iter().flatten().map(cost_of).sum();
            if cost > share && area.size().0.max(area.size().1) > smallest_side {
                self.stale.extend(area.halves().into_iter().rev());
            } else {
                spent += cost;
                self.canvas.repaint(area, layout, &groups, picture)?;
            }
        }
        Ok(())
    }

    /// On the table.
    fn halo(&self) -> f64 {
        HALO / self.camera.scale
    }
}

/// The part of the table that is painted for a camera.
fn covered(camera: Camera) -> Area {
    let (width, height) = camera.seen().size();
    camera.seen().grown(width.min(height) * MARGIN)
}
