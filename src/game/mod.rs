//! The rules. Nothing here knows of the browser; time and randomness are passed in.

mod board;
mod challenge;
mod clock;
mod countdown;
mod deal;
mod difficulty;
pub(crate) mod fingers;
pub mod gesture;
mod grid;
pub(crate) mod hands;
mod history;
mod lens;
mod likeness;
pub(crate) mod modes;
mod origin;
mod par;
mod play;
mod puzzle;
mod score;
pub(crate) mod taps;

pub use board::{Board, BoardError, Move};
pub use challenge::{Challenge, Feat};
pub use clock::Millis;
pub use countdown::Countdown;
pub use difficulty::Difficulty;
pub use grid::{Cell, Direction, Grid, Tile};
pub use history::Action;
pub use lens::{FINGER_PIXELS, Lens};
pub use likeness::Likeness;
pub use modes::Mode;
pub use origin::{Day, Level, Origin};
pub use par::Par;
pub use play::{Assistance, Game, Phase};
pub use puzzle::{Deal, Puzzle};
pub use score::{STAR_POINTS, Score};
