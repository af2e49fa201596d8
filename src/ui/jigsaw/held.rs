//! The canvas of what is held. It is painted once, and fades where it lands, with a flash if it has snapped.

use leptos::{html, prelude::*};
use tessera_game::jigsaw::{Area, Pose};
use tessera_game::{Point, Tile};

use super::canvas::{Canvas, HALO, area_style};
use super::state::TableState;
use super::tray::paint_alone;
use crate::input::jigsaw::Layout;

const MOST_PIXELS: f64 = 5_000_000.0;

/// A piece that is smaller than this on screen is hidden by a fingertip, in pixels.
const FINGERTIP: f64 = 72.0;
/// Half the side of the larger copy, and how far its centre is from the finger.
const COPY_HALF: f64 = 54.0;
const COPY_AWAY: f64 = 92.0;

/// How what was held has come to rest.
#[derive(Clone, Copy)]
struct Landing {
    /// From where it lay, on the table.
    offset: Point,
    has_snapped: bool,
}

#[component]
pub fn HeldPieces(table: TableState) -> impl IntoView {
    let element = NodeRef::<html::Canvas>::new();
    let canvas = RwSignal::new_local(None::<Canvas>);
    let landing = RwSignal::new(None::<Landing>);
    let carried = Memo::new(move |_| table.view.read().carried());
    let taken = Memo::new(move |_| {
        let layout = table.layout.get();
        layout
            .taken()
            .filter(|_| table.picture.read().is_some())
            .map(|piece| (piece, layout.pieces.pose(piece), layout.held[0].len()))
    });
    Effect::watch(
        move || taken.get(),
        move |taken, before, _| {
            if taken.is_some() {
                landing.set(None);
                canvas.set(untrack(|| paint(element.get()?, table)));
            } else if let Some(&Some((piece, lay, _))) = before {
                landing.set(Landing::of(&table.layout.get_untracked(), piece, lay));
            }
        },
        false,
    );
    let style = move || {
        let (right, down) = carried.get().or(landing.get().map(|landing| landing.offset))?;
        let camera = table.camera.get();
        let canvas = canvas.read();
        let (x, y) = canvas.as_ref()?.area().from;
        Some(canvas.as_ref()?.style(camera.to_screen((x + right, y + down)), camera.scale))
    };
    view! {
        <canvas
            class="held-pieces"
            class:in-hand=move || taken.get().is_some()
            class:landed=move || landing.get().is_some()
            class:snapped=move || landing.get().is_some_and(|landing| landing.has_snapped)
            node_ref=element
            style=style
        ></canvas>
    }
}

/// A larger copy of a small piece, above the finger that hides it. The piece itself lands where the finger is.
#[component]
pub fn CopyAboveFinger(table: TableState) -> impl IntoView {
    let finger = Memo::new(move |_| table.view.read().carrier().filter(|by| !by.is_mouse).map(|by| by.at));
    let is_dragged = Memo::new(move |_| finger.get().is_some());
    let piece = Memo::new(move |_| {
        let layout = table.layout.get();
        let is_small = f64::from(layout.pieces.shorter_side()) * table.camera.get().scale < FINGERTIP;
        let is_alone = matches!(layout.held.as_slice(), [group] if group.len() == 1);
        let piece = layout.taken().filter(|_| is_dragged.get() && is_small && is_alone)?;
        Some((piece, layout.pieces.pose(piece).turns))
    });
    let style = move || {
        let (x, y) = finger.get()?;
        let room = table.camera.get_untracked().window.size().0;
        // At the top of the table it goes to the finger's side.
        let rise = (y - COPY_HALF).clamp(0.0, COPY_AWAY);
        let aside = (COPY_AWAY.powi(2) - rise.powi(2)).sqrt() * if x > room / 2.0 { -1.0 } else { 1.0 };
        Some(area_style(Some(Area::around(((x + aside).max(COPY_HALF), y - rise), (COPY_HALF, COPY_HALF)))))
    };
    move || {
        let (piece, _) = piece.get()?;
        let element = NodeRef::<html::Canvas>::new();
        element.on_load(move |element| paint_alone(element, table, piece, 1.25));
        Some(view! { <canvas class="copy-above-finger" node_ref=element style=style></canvas> })
    }
}

impl Landing {
    /// `None` if it was put back, turned or put in the tray, or has won the game.
    fn of(layout: &Layout, piece: Tile, lay: Pose) -> Option<Self> {
        let Pose { shift, turns } = layout.pieces.pose(piece);
        let has_landed = turns == lay.turns && shift != lay.shift && layout.appearance(piece).is_resting;
        let offset = ((shift.0 - lay.shift.0).into(), (shift.1 - lay.shift.1).into());
        (has_landed && !layout.pieces.is_solved())
            .then_some(Self { offset, has_snapped: layout.pieces.snapped.is_some() })
    }
}

/// As much of it as a drag could bring into view.
fn paint(element: web_sys::HtmlCanvasElement, table: TableState) -> Option<Canvas> {
    let layout = table.layout.get();
    let camera = table.camera.get();
    let seen = camera.seen();
    let (right, down) = table.view.read().carried()?;
    let reachable = Area::around(
        (seen.centre().0 - right, seen.centre().1 - down),
        seen.grown(seen.size().0 / 4.0).size(),
    );
    let all = layout.held.iter().flatten().map(|&piece| layout.bounds(piece)).reduce(Area::union)?;
    let area = all.grown(HALO / camera.scale).overlap(reachable)?;
    let canvas = Canvas::new(element, area, camera.scale, MOST_PIXELS)?;
    canvas.paint(&layout, &layout.held, &table.picture.get()?).ok()?;
    Some(canvas)
}
