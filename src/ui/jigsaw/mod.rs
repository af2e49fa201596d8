//! A jigsaw's views. Their code comes when the mode is chosen.
//!
//! A thousand pieces as elements drag at a few frames a second. So resting pieces share one canvas (`resting.rs`),
//! what is held has another (`held.rs`), and CSS transforms move both until a gesture ends.

mod boxes;
mod canvas;
mod held;
mod input;
mod lid;
mod note;
mod others;
mod picture;
mod resting;
mod setup;
mod state;
mod table;
mod toolbar;
mod tray;
mod tray_tabs;

pub use setup::CutLines;
pub use table::JigsawTable;
