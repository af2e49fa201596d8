//! The part of a player's view that is saved with the game.

use serde::{Deserialize, Serialize};
use tessera_game::Point;
use tessera_game::jigsaw::{Area, TRAYS, TablePoint, point};

use super::{Lid, PlayerView};

#[derive(Serialize, Deserialize)]
struct SavedView {
    /// Two corners of the part of the table that is in view.
    seen: [TablePoint; 2],
    edges_only: bool,
    wants_tray: bool,
    tray: u8,
    is_tray_open: bool,
    scrolled: u32,
    lid: Option<Lid>,
}

impl PlayerView {
    pub fn to_text(&self) -> String {
        let whole = |(x, y): Point| (x.round() as i32, y.round() as i32);
        let saved = SavedView {
            seen: [self.camera.wanted.from, self.camera.wanted.to].map(whole),
            edges_only: self.arrangement.edges_only,
            wants_tray: self.wants_tray,
            tray: self.arrangement.tray.unwrap_or(0),
            is_tray_open: self.tray.is_open,
            scrolled: self.tray.scrolled as u32,
            lid: self.lid,
        };
        serde_json::to_string(&saved).unwrap_or_default()
    }

    /// A text that it cannot read changes nothing.
    pub fn restore(&mut self, text: &str) {
        let Ok(saved) = serde_json::from_str::<SavedView>(text) else { return };
        let seen = Area::between(point(saved.seen[0]), point(saved.seen[1]));
        let table = self.camera.table;
        if seen.overlap(table).is_some() && table.grown(10.0 * table.size().0).encloses(seen) {
            self.camera.fit(seen);
        }
        self.wants_tray = saved.wants_tray;
        self.arrangement.edges_only = saved.edges_only;
        self.arrangement.tray = Some(saved.tray % TRAYS).filter(|_| self.has_tray());
        self.tray.is_open = saved.is_tray_open;
        self.tray.scrolled = saved.scrolled.into();
        self.lid = saved.lid;
    }
}
