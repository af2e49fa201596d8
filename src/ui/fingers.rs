//! Follows pointers that pan and pinch.

use web_sys::PointerEvent;

use crate::game::gesture::Point;

/// What the pointers have done since the last event.
pub struct Pinch {
    pub pan: Point,
    pub scale: f64,
    /// In the viewport.
    pub centre: Point,
}

#[derive(Clone, Default)]
pub struct Fingers(Vec<(i32, Point)>);

pub fn position(event: &web_sys::MouseEvent) -> Point {
    (event.client_x().into(), event.client_y().into())
}

impl Fingers {
    pub fn are_several(&self) -> bool {
        self.0.len() > 1
    }

    pub fn down(&mut self, event: &PointerEvent) {
        // A first finger means that any others were lifted unseen.
        if event.is_primary() {
            self.0.clear();
        }
        self.0.push((event.pointer_id(), position(event)));
    }

    pub fn up(&mut self, event: &PointerEvent) {
        self.0.retain(|&(id, _)| id != event.pointer_id());
    }

    pub fn moved(&mut self, event: &PointerEvent) -> Option<Pinch> {
        let (centre_before, spread_before) = self.centre_and_spread()?;
        self.0.iter_mut().find(|(id, _)| *id == event.pointer_id())?.1 = position(event);
        let (centre, spread) = self.centre_and_spread()?;
        Some(Pinch {
            pan: (centre.0 - centre_before.0, centre.1 - centre_before.1),
            scale: spread / spread_before,
            centre,
        })
    }

    fn centre_and_spread(&self) -> Option<(Point, f64)> {
        let (a, b) = (self.0.first()?.1, self.0.last()?.1);
        let (across, down) = (a.0 - b.0, a.1 - b.1);
        Some(((a.0 - across / 2.0, a.1 - down / 2.0), (across * across + down * down).sqrt().max(1.0)))
    }
}
