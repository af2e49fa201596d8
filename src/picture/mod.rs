//! From a file, a link or built-in art to one upright, bounded picture.

mod artwork;
mod backdrop;
#[cfg(page)]
mod darkroom;
#[cfg(feature = "decoder")]
pub mod decoder;
#[cfg(all(test, feature = "artist"))]
mod drawn_tests;
mod framing;
mod gallery;
mod header;
mod id;
#[cfg(page)]
mod load;
mod look_alike;
pub mod metadata;
#[cfg(page)]
mod numbers;
pub mod orders;
mod pixels;
#[cfg(page)]
mod svg;

pub(crate) use artwork::{Artwork, Shown};
#[cfg(page)]
pub use darkroom::Darkroom;
pub use framing::{Crop, Size};
pub use gallery::BuiltIn;
pub use header::{Format, Header, MAX_BYTES, MAX_PIXELS, Refusal};
pub use id::{Fingerprint, PictureId};
#[cfg(page)]
pub use load::Picture;
pub use look_alike::Sample;
pub use pixels::Pixels;
