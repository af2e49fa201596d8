//! How a jigsaw is seen and handled.
//!
//! The flow has the pieces, and a [`Jigsaw`] is a reading of them. A [`PlayerView`] has what is one player's own, and
//! only names pieces. A [`Layout`] is derived from the two, and is never changed.

mod camera;
mod changes;
mod keys;
mod layout;
mod lid;
mod pointers;
mod saved;
mod snapshot;
mod stack;
mod surface;
mod taps;
#[cfg(test)]
mod tests;
mod tidy;
mod tray;
mod view;
mod wheel;

pub use camera::Camera;
pub use keys::{Announcement, Key};
pub use layout::{Highlight, Layout};
pub use lid::Lid;
pub use pointers::Pointer;
pub use snapshot::Jigsaw;
pub use surface::surface_for;
pub use tray::Tray;
pub use view::{PlayerView, Screen};
pub use wheel::Wheel;
