//! A jigsaw's views. Their code and style come when the mode is chosen.
//!
//! A thousand pieces as elements drag at a few frames a second. So resting pieces share one canvas (`mat.rs`),
//! what is held has another (`held.rs`), and CSS transforms move both until a gesture ends.

mod boxes;
mod brush;
mod held;
mod input;
mod mat;
mod scene;
mod setup;
mod strip;
mod table;
mod toolbar;

pub use setup::{CutLines, Options};
pub use table::JigsawTable;

pub fn add_style() {
    crate::browser::add_style("jigsaw", include_str!("../../../style/jigsaw.css"));
}
