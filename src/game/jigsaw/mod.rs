//! A jigsaw. `pieces.rs`, `moves.rs` and `slots.rs` are its rules. The rest is how it is cut, seen and handled,
//! which the page fetches when the mode is chosen.

mod area;
mod camera;
mod cut;
mod desk;
mod hands;
mod keys;
mod moves;
mod pieces;
mod slots;
#[cfg(test)]
mod tests;
mod tidy;
mod tray;

pub(crate) use area::Area;
pub(crate) use camera::Camera;
pub(crate) use cut::{Cut, SIDES, Side};
pub(crate) use desk::{Desk, Look, Mark};
pub(crate) use hands::Contact;
pub(crate) use keys::{Key, Said};
pub(crate) use moves::Handling;
pub use moves::PieceMove;
pub(crate) use pieces::{Lifted, Pieces, Pose, Spot};
pub(crate) use tray::Tray;
