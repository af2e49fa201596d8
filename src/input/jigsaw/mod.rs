//! How a jigsaw is seen and handled.

mod camera;
mod desk;
mod hands;
mod keys;
#[cfg(test)]
mod tests;
mod tidy;
mod tray;

pub use camera::Camera;
pub use desk::{Desk, Look, Mark};
pub use hands::Contact;
pub use keys::{Key, Said};
pub use tessera_game::jigsaw::*;
pub use tray::Tray;
