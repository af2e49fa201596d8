//! Keeps the board where the frame is, with a hidden box in it for each piece, as the page contract asks.

use web_sys::Element;

use super::brush::set_style;
use crate::browser::{self, css_number};
use crate::input::jigsaw::{Desk, Pose, Tray};

/// The board's width before it is scaled. It never changes, so that zooming lays nothing out.
const BOARD_PIXELS: f64 = 1000.0;

/// In thousandths of a cell.
#[derive(Clone, Copy, PartialEq)]
struct Place {
    at: (i32, i32),
    scale: i32,
    group: u16,
    pose: Pose,
}

pub struct Boxes {
    frame: Element,
    holder: Element,
    cursor: Element,
    boxes: Vec<(Element, Option<(Place, bool)>)>,
}

impl Boxes {
    pub fn new(desk: &Desk) -> Option<Self> {
        let add = |parent: &Element, name: &str, value: &str| {
            let child: Element = browser::create("div")?;
            child.set_attribute(name, value).and(parent.append_child(&child)).ok().map(|_| child)
        };
        let board = browser::find("[data-board]")?;
        let (holder, cursor) = (add(&board, "class", "boxes")?, add(&board, "class", "place")?);
        let boxes = desk
            .pieces
            .grid
            .tiles()
            .map(|piece| Some((add(&holder, "data-tile", &piece.0.to_string())?, None)));
        Some(Self { frame: board.parent_element()?, boxes: boxes.collect::<Option<_>>()?, holder, cursor })
    }

    /// Unless it `is_on_table`, the board lies where any other does.
    pub fn place_frame(&self, desk: &Desk, is_on_table: bool) {
        let ((width, height), (x, y)) =
            (desk.pieces.frame().size(), desk.camera.to_screen(desk.pieces.frame().from));
        let numbers =
            [BOARD_PIXELS, BOARD_PIXELS * height / width, x, y, width * desk.camera.scale / BOARD_PIXELS];
        let [width, height, x, y, scale] = numbers.map(css_number);
        // Important, so that the glide from the start screen does not take it over.
        let style = format!(
            "width:{width}px;height:{height}px;transform:translate({x}px,{y}px) scale({scale})!important"
        );
        set_style(&self.frame, if is_on_table { &style } else { "" });
        let cell = desk.cursor.place.map(|cell| desk.pieces.grid.position(cell));
        set_style(
            &self.cursor,
            &cell.map_or("display:none".into(), |(col, row)| format!("translate:{col}00% {row}00%")),
        );
    }

    /// A piece that is scrolled out of the tray's sight has its box just beyond that end, so few boxes ever change.
    pub fn place_pieces(&mut self, desk: &Desk) {
        let mut waiting = vec![None; self.boxes.len()];
        for (place, piece) in desk.tray.pieces.iter().enumerate() {
            let beyond = desk.tray.area.unwrap_or_default().grown(Tray::CELL);
            waiting[piece.index()] = Some(desk.camera.to_table(beyond.clamp(desk.tray.centre(place))));
        }
        let (corner, cell) = (desk.pieces.frame().from, desk.pieces.cell);
        let in_tray = (1000.0 * Tray::scale(&desk.pieces) / desk.camera.scale) as i32;
        let along =
            |at: f64, from: f64, side: i32| (1000.0 * ((at - from) / f64::from(side) - 0.5)).round() as i32;
        for (piece, (element, shown)) in desk.pieces.grid.tiles().zip(&mut self.boxes) {
            let (look, (x, y)) = (desk.looks[piece.index()], desk.pieces.centre(piece));
            let (centre, scale) =
                waiting[piece.index()].map_or(((x.into(), y.into()), 1000), |centre| (centre, in_tray));
            let at = (along(centre.0, corner.0, cell.0), along(centre.1, corner.1, cell.1));
            let now =
                (Place { at, scale, group: look.group.0, pose: look.pose }, desk.hinted.contains(&piece));
            if shown.replace(now) != Some(now) {
                now.0.write(element, now.1);
            }
        }
    }
}

impl Place {
    fn write(self, element: &Element, is_hinted: bool) {
        let Self { at: (x, y), scale, group, pose } = self;
        let turns = pose.turns;
        set_style(
            element,
            &format!(
                "transform:translate({x}e-1%,{y}e-1%) rotate({}deg) scale({scale}e-3)",
                90 * u16::from(turns)
            ),
        );
        for (name, value) in [("data-group", group), ("data-turns", turns.into())] {
            let _ = element.set_attribute(name, &value.to_string());
        }
        for (name, is_on) in [("data-placed", pose == Pose::PLACED), ("data-hint", is_hinted)] {
            let _ = if is_on { element.set_attribute(name, "true") } else { element.remove_attribute(name) };
        }
    }
}

impl Drop for Boxes {
    fn drop(&mut self) {
        set_style(&self.frame, "");
        self.holder.remove();
        self.cursor.remove();
    }
}
