//! Follows pointers that pan and pinch.

use tessera_game::Point;

/// What the pointers have done since the last event.
pub struct Pinch {
    pub pan: Point,
    pub scale: f64,
    pub centre: Point,
}

#[derive(Clone, Default)]
pub struct Fingers(Vec<(i32, Point)>);

impl Fingers {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn has(&self, id: i32) -> bool {
        self.0.iter().any(|finger| finger.0 == id)
    }

    pub fn down(&mut self, id: i32, at: Point, is_first: bool) {
        // A first finger means that any others were lifted unseen.
        self.0.retain(|_| !is_first);
        self.0.push((id, at));
    }

    pub fn up(&mut self, id: i32) {
        self.0.retain(|finger| finger.0 != id);
    }

    pub fn moved(&mut self, id: i32, at: Point) -> Option<Pinch> {
        let (centre_before, spread_before) = self.centre_and_spread()?;
        self.0.iter_mut().find(|finger| finger.0 == id)?.1 = at;
        let (centre, spread) = self.centre_and_spread()?;
        let pan = (centre.0 - centre_before.0, centre.1 - centre_before.1);
        Some(Pinch { pan, scale: spread / spread_before, centre })
    }

    fn centre_and_spread(&self) -> Option<(Point, f64)> {
        let (a, b) = (self.0.first()?.1, self.0.last()?.1);
        let (across, down) = (a.0 - b.0, a.1 - b.1);
        Some(((a.0 - across / 2.0, a.1 - down / 2.0), (across * across + down * down).sqrt().max(1.0)))
    }
}
