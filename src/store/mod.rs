//! What the player keeps, in two layers: [`Documents`] says what is stored, and a `backend` stores it.
//! Everything read back is validated like any outside input. `docs/storage.md` has the formats.

pub mod backend;
pub mod backup;
mod documents;
mod draft;
#[cfg(test)]
mod failing_storage;
mod format;
mod games;
mod pictures;
mod records;
#[cfg(test)]
mod released_formats;
mod sent_gifts;
mod settings;

pub use backup::BackupError;
pub use documents::{Documents, StorageProblem};
pub use draft::Draft;
pub use format::Document;
pub use games::{GameId, Session, SharedCopy, StorageReply, StorageRequest, Summary};
#[cfg(page)]
pub use pictures::OwnPictures;
pub use pictures::{PictureEntry, PicturePlace, PictureStore, PictureTask};
pub use records::{DayResult, Days, Outcome, Records, Tally, history, replays, results};
pub use sent_gifts::SentGift;
pub use settings::{Choice, Settings, Theme};
