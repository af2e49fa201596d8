//! The rules. Nothing here knows of the browser; time and randomness are passed in.
//!
//! There are two kinds of puzzle, as [`Position`] says: tiles on a [`Board`], and a [`jigsaw`].

mod board;
mod category;
mod challenge;
mod clock;
mod countdown;
mod day;
mod deal;
mod difficulty;
mod drag;
mod grid;
mod groups;
mod history;
pub mod jigsaw;
mod likeness;
pub mod modes;
mod origin;
mod par;
mod play;
mod position;
mod puzzle;
pub mod replay;
mod score;
pub mod scramble;
#[cfg(any(test, feature = "testing"))]
pub mod testing;

pub use board::{Board, BoardError, Move};
pub use category::Category;
pub use challenge::{Challenge, WinResult};
pub use clock::Millis;
pub use countdown::Countdown;
pub use day::Day;
pub use difficulty::Difficulty;
pub use drag::{Drag, Gesture, Intent, Point};
pub use grid::{Cell, Direction, Grid, Tile};
pub use groups::Joined;
pub use history::Action;
pub use jigsaw::{Cut, PieceMove};
pub use likeness::Likeness;
pub use modes::{Mode, TileMode};
pub use origin::{Level, Origin};
pub use par::Par;
pub use play::{Assistance, Game, Phase};
pub use position::Position;
pub use puzzle::{Deal, Puzzle};
pub use score::{STAR_POINTS, Score};
