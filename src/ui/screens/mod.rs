//! What surrounds the board on each screen.

mod child;
mod comparison;
mod cover;
mod difficulty;
mod gift;
mod invitation;
mod offers;
mod options;
mod pace;
mod picture_strip;
mod play;
mod reminder;
mod start;
mod stats;
mod tools;
mod win;

pub use child::ChildScreen;
pub use cover::{Cover, Paused};
pub use play::PlayScreen;
pub use start::StartScreen;
pub use win::WinScreen;
