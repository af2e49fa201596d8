//! Pictures that are drawn from a seed. A name means the same picture for ever, so nothing here may change
//! what a released style draws: a new look is a new style.
//!
//! The page knows only the names. `studio/` is compiled into the artist's worker.

mod name;
#[cfg(feature = "artist")]
mod studio;

#[cfg(any(feature = "artist", test))]
pub(crate) use name::MOODS;
pub(crate) use name::{Drawn, SUBJECTS, Style};
#[cfg(feature = "artist")]
pub(crate) use studio::draw;
