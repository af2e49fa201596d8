//! How a jigsaw is seen and handled.
//!
//! The flow has the pieces, and a [`Jigsaw`] is a reading of them. A [`PlayerView`] has what is one player's own, and
//! only names pieces. A [`Layout`] is derived from the two, and is never changed.

mod camera;
mod changes;
mod keys;
mod layout;
mod pointers;
#[cfg(test)]
mod tests;
mod tidy;
mod tray;
mod view;

pub use camera::Camera;
pub use keys::{Announcement, Key};
pub use layout::{Highlight, Jigsaw, Layout};
pub use pointers::Pointer;
pub use tray::Tray;
pub use view::PlayerView;
