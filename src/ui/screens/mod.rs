//! What surrounds the board on each screen.

mod child;
mod comparison;
mod cover;
mod difficulty;
mod gift;
mod invitation;
mod occasional;
mod offers;
mod options;
mod pace;
mod picture_strip;
mod play;
mod start;
mod stats;
mod tools;
mod win;

pub use cover::Cover;
pub use occasional::{Occasional, Part, add_style, has_come, provide_parts};
pub use offers::SavedGame;
pub use picture_strip::{Miniature, PhotoChooser, thumbnail_of};
pub use play::{Demo, PlayScreen};
pub use start::StartScreen;
pub use win::WinScreen;
