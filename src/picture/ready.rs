//! A picture as code that knows nothing of the browser sees it.

use std::any::Any;
use std::fmt;
use std::sync::Arc;

use super::{Credit, PictureId};
use tessera_game::{Grid, Likeness, TileMode};

/// A picture that is ready to be shown.
pub trait ReadyPicture: Any + Send + Sync {
    fn id(&self) -> PictureId;
    fn url(&self) -> &str;
    fn aspect(&self) -> f64;
    fn pixels(&self) -> u64;
    fn credit(&self) -> Option<&Credit>;
    fn likeness(&self, mode: TileMode, grid: Grid) -> Likeness;
}

pub type SharedPicture = Arc<dyn ReadyPicture>;

impl dyn ReadyPicture {
    /// In hundredths, so that a smaller copy of a picture is cut alike.
    pub fn jigsaw_likeness(&self) -> Likeness {
        Likeness::of_shape((self.aspect() * 100.0 + 0.5) as u16 * 10)
    }
}

impl PartialEq for dyn ReadyPicture {
    fn eq(&self, other: &Self) -> bool {
        self.url() == other.url()
    }
}

impl fmt::Debug for dyn ReadyPicture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.id().fmt(f)
    }
}
