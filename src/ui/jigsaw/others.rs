//! At a shared table: shows the others' pointers and what they hold, and tells them of this player's.
//!
//! They lie on a layer in the table's own units. So a glide smooths their way, and a pan does not set one off.

use leptos::html::{self, Div};
use leptos::{ev, prelude::*};
use tessera_game::jigsaw::{Area, TablePoint, point};
use tessera_game::{Point, Tile};
use tessera_protocol::Seat;
use web_sys::PointerEvent;

use super::canvas::{Canvas, HALO};
use super::state::TableState;
use crate::browser::{self, events::on_window};
use crate::input::jigsaw::PlayerView;
use crate::runtime::together::JoinedTable;
use crate::together::{Hand, Neighbour};

const MOST_PIXELS: f64 = 1_500_000.0;

#[component]
pub fn Others(table: TableState, shared: JoinedTable, surface: NodeRef<Div>) -> impl IntoView {
    let neighbours = Memo::new(move |_| shared.neighbours.try_get().unwrap_or_default());
    let held =
        Memo::new(move |_| Vec::from_iter(neighbours.read().iter().flat_map(|other| other.hand.held())));
    Effect::new(move || table.view.write().arrangement.with_others = held.get());
    Effect::watch(
        move || shared.lost_hold.track(),
        move |(), _, _| table.view.update(PlayerView::let_go),
        false,
    );
    share_hand(table, shared, surface);

    let style = move || {
        let camera = table.camera.get();
        let (x, y) = camera.origin;
        format!("transform:translate({x}px,{y}px) scale({});--unscale:{}", camera.scale, 1.0 / camera.scale)
    };
    let other = move |seat: Seat| {
        let neighbour =
            Memo::new(move |_| neighbours.read().iter().find(|other| other.seat == seat).cloned());
        view! {
            <TheirPieces table neighbour />
            <TheirPointer neighbour />
        }
    };
    view! {
        <div class="others" aria-hidden="true" style=style>
            <For
                each=move || Vec::from_iter(neighbours.read().iter().map(|other| other.seat))
                key=|seat| *seat
                children=other
            />
        </div>
    }
}

fn share_hand(table: TableState, shared: JoinedTable, surface: NodeRef<Div>) {
    // On screen. A finger points only while it is down.
    let pointer = RwSignal::new(None::<Point>);
    // Measured once in a gesture: in mid-drag that would force layout.
    let corner = StoredValue::new((0.0, 0.0));
    let follow = move |event: PointerEvent| {
        let is_on_table = browser::closest(&event, ".surface").is_some() && event.is_primary();
        if let Some(surface) =
            surface.get_untracked().filter(|_| is_on_table && pointer.get_untracked().is_none())
        {
            let rect = surface.get_bounding_client_rect();
            corner.set_value((rect.x(), rect.y()));
        }
        let ((x, y), (left, top)) = (browser::position(&event), corner.get_value());
        if event.is_primary() {
            pointer.set(is_on_table.then_some((x - left, y - top)));
        }
    };
    on_window(ev::pointerdown, follow);
    on_window(ev::pointermove, follow);
    on_window(ev::pointerout, move |event| pointer.update(|at| *at = at.filter(|_| !event.is_primary())));

    let whole = |(x, y): Point| -> TablePoint { (x as i32, y as i32) };
    let hand = Memo::new(move |_| {
        let (view, layout) = (table.view.read(), table.layout.get());
        let carried_to = layout.taken().zip(view.carried()).map(|(piece, (right, down))| {
            let (x, y) = point(layout.pieces.centre(piece));
            whole((x + right, y + down))
        });
        let at = pointer.get().filter(|&at| carried_to.is_some() || view.camera.window.contains(at));
        let groups = layout.held.iter().map(|group| group[0]).filter(|_| carried_to.is_some());
        Hand::new(at.map(|at| whole(view.camera.to_table(at))), groups, carried_to.unwrap_or_default())
    });
    Effect::new(move || shared.set_hand.try_run(hand.get()).unwrap_or_default());
}

#[component]
fn TheirPointer(neighbour: Memo<Option<Neighbour>>) -> impl IntoView {
    let at = Memo::new(move |_| neighbour.read().as_ref()?.hand.pointer);
    let player = Memo::new(move |_| Some(neighbour.get()?.player));
    // Made anew when it comes back, so that it does not glide from where it left.
    view! {
        <Show when=move || at.get().is_some()>
            <div
                class="their-pointer"
                data-player=move || player.get().map(|player| player.colour)
                style=move || at.get().map(|(x, y)| format!("translate:{x}px {y}px"))
            >
                <bdi prop:textContent=move || player.get().map(|player| player.name)></bdi>
            </div>
        </Show>
    }
}

#[component]
fn TheirPieces(table: TableState, neighbour: Memo<Option<Neighbour>>) -> impl IntoView {
    // A canvas is painted once, so whatever changes its look is here.
    let look = Memo::new(move |_| {
        let held = Vec::from_iter(neighbour.read().as_ref()?.hand.held());
        let layout = table.layout.get();
        let first = *held.first().filter(|_| table.picture.read().is_some())?;
        let zoom = table.camera.get().scale.log2().round() as i32;
        Some((held, layout.pieces.pose(first), layout.stack.group(first).len(), zoom))
    });
    move || {
        let (held, ..) = look.get()?;
        let centre = table.layout.get_untracked().pieces.centre(held[0]);
        let (element, placing) = (NodeRef::<html::Canvas>::new(), RwSignal::new(String::new()));
        element.on_load(move |element| {
            placing.set(untrack(|| paint(element, table, &held)).unwrap_or_default())
        });
        let style = move || {
            let (x, y) = neighbour.read().as_ref()?.hand.carried_to;
            Some(format!(
                "{};translate:{}px {}px",
                placing.get(),
                x.saturating_sub(centre.0),
                y.saturating_sub(centre.1)
            ))
        };
        let colour = move || neighbour.read().as_ref().map(|other| other.player.colour);
        Some(view! { <canvas class="their-pieces" data-player=colour node_ref=element style=style></canvas> })
    }
}

/// Returns the style that puts it where the pieces lie.
fn paint(element: web_sys::HtmlCanvasElement, table: TableState, held: &[Tile]) -> Option<String> {
    let (layout, scale) = (table.layout.get(), table.camera.get().scale);
    let groups = layout.pieces.groups(held.iter().copied());
    let area = groups.iter().flatten().map(|&piece| layout.bounds(piece)).reduce(Area::union)?;
    let canvas = Canvas::new(element, area.grown(HALO / scale), scale, MOST_PIXELS)?;
    canvas.paint(&layout, &groups, &table.picture.get()?).ok()?;
    Some(canvas.style(canvas.area().from, 1.0))
}
