//! What surrounds the board on each screen.

mod cover;
mod difficulty;
mod invitation;
mod picture_strip;
mod play;
mod start;
mod stats;
mod tools;
mod win;

pub use cover::Cover;
pub use play::PlayScreen;
pub use start::{SavedGame, StartScreen};
pub use win::WinScreen;
