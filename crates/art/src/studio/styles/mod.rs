//! One module for each style. Its `paint` draws one of three subjects, which `words/titles.rs` names.

pub mod flora;
pub mod glass;
pub mod ink;
pub mod map;
pub mod marble;
pub mod mosaic;
pub mod stars;
