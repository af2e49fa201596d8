//! Tells the pointers on a board apart: one that plays, several that zoom and pan, and strays.

use super::fingers::Fingers;
use super::press::Press;
use super::{FINGER_PIXELS, Zoom};
use tessera_game::{Board, Drag, Intent, Millis, Point};

/// How far a pointer may wander and still be tapping.
const MOUSE_SLOP: f64 = 4.0;
const FINGER_SLOP: f64 = 9.0;

/// A pointer that has come down, anywhere on the page.
#[derive(Clone, Copy)]
pub struct Touch {
    pub id: i32,
    /// From the board's corner.
    pub at: Point,
    /// No other pointer of its kind is down.
    pub is_first: bool,
    pub is_mouse: bool,
    /// Whether it may take a tile, if it is on one. If not, it can still pan.
    pub plays: bool,
}

#[derive(Clone, Copy, Default)]
enum Activity {
    #[default]
    Nothing,
    Pressing(i32, Press),
    /// Until every finger has been lifted.
    MovingView,
}

#[derive(Clone, Default)]
pub struct BoardPointers {
    pub zoom: Zoom,
    /// Of the board's box.
    size: Point,
    fingers: Fingers,
    activity: Activity,
    is_mouse: bool,
    /// A finger beside the board, and where it came down. If it moves too, this is a pinch.
    partner: Option<(i32, Point)>,
}

impl BoardPointers {
    pub fn down(&mut self, touch: Touch, board: &Board, size: Point, now: Millis) {
        let is_dragging = matches!(self.activity, Activity::Pressing(_, press) if press.is_dragging());
        if is_dragging && (!touch.is_first || touch.is_mouse != self.is_mouse) {
            return;
        }
        if touch.is_first {
            self.activity = Activity::Nothing;
            self.partner = None;
            self.is_mouse = touch.is_mouse;
        }
        self.size = size;
        self.fingers.down(touch.id, touch.at, touch.is_first);
        let tile = (size.0 / f64::from(board.grid().cols())).min(size.1 / f64::from(board.grid().rows()));
        if self.fingers.count() > 1 && (tile < FINGER_PIXELS || self.is_zoomed()) {
            self.activity = Activity::MovingView;
        } else if !self.is_on_board(touch.at) {
            self.partner = Some((touch.id, touch.at));
        } else if matches!(self.activity, Activity::Nothing) {
            let (scale, slop) = (self.zoom.scale, if touch.is_mouse { MOUSE_SLOP } else { FINGER_SLOP });
            let press =
                Press::new(board, (size.0 * scale, size.1 * scale), self.on_tiles(touch.at), slop, now);
            self.activity = press
                .filter(|_| touch.plays)
                .map_or(Activity::MovingView, |press| Activity::Pressing(touch.id, press));
        }
    }

    /// For a board that never zooms. A hand may rest on it: the latest finger on a tile plays, unless one is dragging.
    pub fn down_without_zoom(&mut self, touch: Touch, board: &Board, size: Point, now: Millis) {
        let is_dragging = matches!(self.activity, Activity::Pressing(_, press) if press.is_dragging());
        if touch.plays && (touch.is_first || !is_dragging) {
            self.down(Touch { is_first: true, ..touch }, board, size, now);
        }
    }

    pub fn moved(&mut self, id: i32, at: Point, board: &Board) {
        let Some(pinch) = self.fingers.moved(id, at) else { return };
        let has_strayed = |(partner, from): (i32, Point)| {
            partner == id && (at.0 - from.0).abs().max((at.1 - from.1).abs()) > FINGER_SLOP
        };
        if self.fingers.count() > 1 && self.partner.is_some_and(has_strayed) {
            self.activity = Activity::MovingView;
        }
        if let Activity::Pressing(pressing, mut press) = self.activity
            && pressing == id
        {
            let was_dragging = press.is_dragging();
            press.move_to(self.on_tiles(at), self.is_on_board(at));
            // Zoomed in, a drag that carries no tile along moves the view, where it would be a swipe.
            let pans = self.is_zoomed() && press.is_dragging() && !was_dragging && !press.carries(board);
            self.activity = if pans { Activity::MovingView } else { Activity::Pressing(id, press) };
        }
        if matches!(self.activity, Activity::MovingView) {
            let share = |point: Point| (point.0 / self.size.0, point.1 / self.size.1);
            self.zoom = self.zoom.pinched(share(pinch.centre), share(pinch.pan), pinch.scale);
        }
    }

    pub fn up(&mut self, id: i32, at: Point, board: &Board, now: Millis) -> Intent {
        self.moved(id, at, board);
        self.cancel(id).map_or(Intent::Nothing, |press| press.release(board, now))
    }

    /// Returns the pointer's press, if it had one.
    pub fn cancel(&mut self, id: i32) -> Option<Press> {
        self.fingers.up(id);
        let Activity::Pressing(pressing, press) = self.activity else { return None };
        if pressing != id {
            return None;
        }
        self.let_go();
        Some(press)
    }

    /// A drag means nothing once the board has changed or moved under it.
    pub fn let_go(&mut self) {
        if matches!(self.activity, Activity::Pressing(..)) {
            self.activity = Activity::Nothing;
        }
    }

    pub fn drag(&self, board: &Board) -> Drag {
        match self.activity {
            // The board may have been replaced under the pointer.
            Activity::Pressing(_, press) if board.grid().contains(press.cell()) => press.drag(board),
            _ => Drag::default(),
        }
    }

    /// Whether this pointer is down, and so its moves matter.
    pub fn follows(&self, id: i32) -> bool {
        self.fingers.has(id)
    }

    pub fn is_zoomed(&self) -> bool {
        self.zoom.scale > 1.0
    }

    fn is_on_board(&self, at: Point) -> bool {
        (0.0..self.size.0).contains(&at.0) && (0.0..self.size.1).contains(&at.1)
    }

    /// From the corner of the tiles, which zooming may have moved out of sight.
    fn on_tiles(&self, at: Point) -> Point {
        (at.0 - self.zoom.offset.0 * self.size.0, at.1 - self.zoom.offset.1 * self.size.1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use tessera_game::TileMode;
    use tessera_game::testing::grid;

    struct Screen {
        pointers: BoardPointers,
        board: Board,
        side: f64,
    }

    impl Screen {
        /// Of 6×6 tiles, too small for a finger.
        fn new(mode: TileMode) -> Self {
            Self { pointers: BoardPointers::default(), board: Board::deal(mode, grid(6, 6), 1), side: 240.0 }
        }

        /// Finger 0 is the first one down.
        fn down(&mut self, id: i32, at: Point) {
            let touch = Touch { id, at, is_first: id == 0, is_mouse: false, plays: true };
            self.pointers.down(touch, &self.board, (self.side, self.side), 0);
        }

        fn makes_a_move(&mut self, id: i32, at: Point) -> bool {
            self.pointers.up(id, at, &self.board, 500) != Intent::Nothing
        }

        fn pinch(&mut self, fixed: Point, from: Point, to: Point) {
            self.down(0, fixed);
            self.down(1, from);
            self.pointers.moved(1, to, &self.board);
            assert!(!self.makes_a_move(1, to) && !self.makes_a_move(0, fixed));
        }
    }

    #[test]
    fn a_zoom_can_be_undone_after_the_tiles_have_grown() {
        let mut screen = Screen::new(TileMode::Swap);
        screen.pinch((100.0, 100.0), (140.0, 100.0), (180.0, 100.0));
        assert_eq!(screen.pointers.zoom.scale, 2.0);
        screen.side = 600.0;
        screen.pinch((100.0, 100.0), (400.0, 100.0), (120.0, 100.0));
        assert!(!screen.pointers.is_zoomed());
    }

    #[test]
    fn a_pinch_with_a_finger_off_the_board_makes_no_move() {
        for side in [240.0, 600.0] {
            let mut screen = Screen { side, ..Screen::new(TileMode::Swap) };
            screen.pinch((100.0, 100.0), (100.0, -20.0), (100.0, -80.0));
        }
    }

    #[test]
    fn dragging_a_zoomed_sliding_board_pans_it() {
        let mut screen = Screen::new(TileMode::Slide);
        screen.pinch((100.0, 100.0), (140.0, 100.0), (180.0, 100.0));
        let before = screen.pointers.zoom;
        screen.down(0, (100.0, 100.0));
        (1..=4).for_each(|step| {
            screen.pointers.moved(0, (100.0 + 15.0 * f64::from(step), 100.0), &screen.board)
        });
        assert!(!screen.makes_a_move(0, (160.0, 100.0)) && screen.pointers.zoom != before);
    }

    #[test]
    fn a_stray_touch_leaves_a_drag_alone() {
        let mut screen = Screen::new(TileMode::Swap);
        screen.down(0, (20.0, 20.0));
        screen.pointers.moved(0, (100.0, 20.0), &screen.board);
        screen.down(1, (200.0, 200.0));
        assert!(!screen.makes_a_move(1, (200.0, 200.0)) && screen.makes_a_move(0, (100.0, 20.0)));
    }
}
