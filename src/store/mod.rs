//! What the player keeps: small documents in localStorage, pictures in IndexedDB.
//! Everything read back is validated like any outside input. `docs/storage.md` has the formats.

mod backup;
mod days;
mod games;
#[cfg(page)]
mod local;
#[cfg(page)]
mod pictures;
mod records;
mod session;
mod settings;
mod shelf;

pub use backup::{BackedUpPicture, Backup, BackupError};
pub use games::{Saver, Summary};
#[cfg(page)]
pub use pictures::{Card, PictureStore, StoredPicture};
pub use records::{Outcome, Records, Table};
pub use session::Session;
pub use settings::{Choice, Settings, Theme};
pub use shelf::{Backend, Document, Shelf, Trouble};
