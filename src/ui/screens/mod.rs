//! What surrounds the board on each screen.

mod child;
mod cover;
mod difficulty;
mod gift;
mod invitation;
mod occasional;
mod options;
mod picture_strip;
mod play;
mod start;
mod stats;
mod tools;
mod win;

pub use cover::Cover;
pub use occasional::{Occasional, Part, provide_parts};
pub use picture_strip::{PhotoChooser, thumbnail_of};
pub use play::PlayScreen;
pub use start::{SavedGame, StartScreen};
pub use win::WinScreen;
