//! From a file to pixels: what a file is, how it is framed, and which of its tiles look alike.

mod backdrop;
#[cfg(feature = "codecs")]
pub mod codecs;
mod framing;
pub mod header;
mod look_alike;
pub mod metadata;
pub mod orders;
mod pixels;

pub use framing::{Crop, Size};
pub use header::{Format, Header, MAX_BYTES, MAX_PIXELS, Refusal};
pub use look_alike::Sample;
pub use pixels::Pixels;
