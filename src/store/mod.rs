//! What the player keeps: small documents in localStorage, pictures in IndexedDB.
//! Everything read back is validated like any outside input. `docs/storage.md` has the formats.

pub(crate) mod backup;
mod bundle;
mod card;
mod clerk;
mod days;
mod document;
mod game_id;
mod games;
#[cfg(page)]
pub(crate) mod history;
mod journal;
#[cfg(page)]
pub(crate) mod library;
#[cfg(page)]
mod local;
#[cfg(page)]
mod originals;
#[cfg(page)]
mod pictures;
mod records;
#[cfg(test)]
mod releases;
pub(crate) mod results;
mod session;
mod settings;
mod shelf;
mod skeleton;
mod summary;
#[cfg(page)]
pub(crate) mod transfer;
mod won;

pub use backup::{BackedUpPicture, Backup, BackupError};
pub use card::PictureEntry;
pub(crate) use card::PictureTask;
pub(crate) use clerk::{Clerk, StorageReply, StorageRequest};
pub(crate) use days::{DayResult, Days};
pub use document::Document;
pub use game_id::GameId;
pub use games::Saver;
#[cfg(page)]
pub use pictures::{PictureStore, StoredPicture};
pub use records::{GridRecords, Outcome, Records};
pub use session::Session;
pub use settings::{Choice, Settings, Theme};
pub use shelf::{Backend, Documents, StorageProblem};
pub use summary::Summary;
