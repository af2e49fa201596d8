//! From a file, a link or built-in art to one upright, bounded picture.

#[cfg(page)]
mod built_in;
pub mod commons;
mod gallery;
mod id;
#[cfg(page)]
mod load;
#[cfg(page)]
mod numbers;
mod ready;
mod remote;
#[cfg(page)]
mod svg;
#[cfg(page)]
mod worker;

pub use gallery::BuiltIn;
pub use id::{ContentHash, PictureId};
#[cfg(page)]
pub use load::Picture;
pub use ready::{ReadyPicture, SharedPicture};
pub use remote::{Credit, Remote, RemoteError};
pub use tessera_decoder::{
    Crop, Format, Header, MAX_BYTES, MAX_PIXELS, Pixels, Refusal, Sample, Size, metadata,
};
#[cfg(page)]
pub use worker::{DRAWING_WORKER, PictureWorker};
