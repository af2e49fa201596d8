//! The tray on screen. Only the pieces in sight have a canvas.

use web_sys::{Element, ImageBitmap};

use super::brush::{Sheet, set_style, translate};
use crate::browser::{self, css_number};
use crate::input::jigsaw::{Area, Desk, Look, Tray};
use tessera_game::Tile;

pub struct Strip {
    element: Element,
    shown: Vec<(Tile, Look, Sheet)>,
}

pub fn box_style(area: Option<Area>) -> String {
    area.map_or("display:none".into(), |area| {
        let (width, height) = area.size();
        format!(
            "width:{}px;height:{}px;transform:{}",
            css_number(width),
            css_number(height),
            translate(area.from)
        )
    })
}

impl Strip {
    pub fn new(parent: &Element) -> Option<Self> {
        let element: Element = browser::create("div")?;
        element.set_class_name("tray");
        parent.append_child(&element).ok()?;
        Some(Self { element, shown: Vec::new() })
    }

    /// Without a `picture` it only moves those that it has painted.
    pub fn show(&mut self, desk: &Desk, picture: Option<&ImageBitmap>) {
        set_style(&self.element, &box_style(desk.tray.area));
        let (mut before, area) = (std::mem::take(&mut self.shown), desk.tray.area.unwrap_or_default());
        let scale = Tray::scale(&desk.pieces);
        for (place, &piece) in desk.tray.pieces.iter().enumerate() {
            let (centre, look) = (desk.tray.centre(place), desk.looks[piece.index()]);
            if !area.grown(Tray::CELL / 2.0).contains(centre) || desk.held().first() == Some(&piece) {
                continue;
            }
            let kept = before.iter().position(|shown| (shown.0, shown.1) == (piece, look));
            let painted = || {
                let (picture, mut sheet) = (picture?, Sheet::new(&self.element, "")?);
                let room =
                    Area::around(desk.bounds(piece).centre(), (0.0, 0.0)).grown(Tray::CELL * 0.55 / scale);
                sheet.resize((Tray::CELL * 1.1, Tray::CELL * 1.1), f64::MAX);
                sheet.aim(room, scale);
                sheet.paint(desk, &[piece], picture).ok().map(|()| sheet)
            };
            if let Some(sheet) = kept.map(|at| before.swap_remove(at).2).or_else(painted) {
                let corner = |centre: f64, from: f64| (centre - from - Tray::CELL * 0.55).round();
                sheet.put((corner(centre.0, area.from.0), corner(centre.1, area.from.1)), scale);
                self.shown.push((piece, look, sheet));
            }
        }
        before.iter().for_each(|(.., sheet)| sheet.canvas.remove());
    }
}
