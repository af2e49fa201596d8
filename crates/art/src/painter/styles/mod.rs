//! One module for each style. Its `paint` draws one of its subjects, which `subjects.rs` numbers.

pub(crate) mod flora;
pub(crate) mod glass;
pub(crate) mod ink;
pub(crate) mod map;
pub(crate) mod marble;
pub(crate) mod mosaic;
pub(crate) mod stars;
