//! The rules. Nothing here knows of the browser; time and randomness are passed in.

mod board;
mod clock;
mod deal;
mod difficulty;
pub mod gesture;
mod grid;
mod history;
mod likeness;
mod par;
mod play;
mod puzzle;

pub use board::{Board, BoardError, Mode, Move};
pub use clock::Millis;
pub use difficulty::Difficulty;
pub use grid::{Cell, Direction, Grid, Tile};
pub use history::Action;
pub use likeness::Likeness;
pub use par::Par;
pub use play::{Assistance, Game, Phase};
pub use puzzle::{Deal, Puzzle};
