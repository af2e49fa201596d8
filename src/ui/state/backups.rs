//! Export and import.

use js_sys::Array;
use leptos::prelude::*;
use web_sys::{Blob, File};

use super::State;
use crate::browser::{bytes, handover, task};
use crate::picture::{Fingerprint, Picture, metadata};
use crate::store::{BackedUpPicture, Backup, BackupError, StoredPicture};
use crate::text;
use crate::words::{self, Word};

impl State {
    pub fn export(&'static self) {
        task::spawn(async {
            let [opening, closing] = Backup::frame(&self.shelf.settings(), &self.records());
            let parts = Array::of1(&opening.into());
            for card in self.pictures.cards().await.into_iter().filter(|card| card.listed) {
                if let Some(jpeg) = self.pictures.jpeg(card.id).await {
                    let comma = if parts.length() > 1 { "," } else { "" };
                    parts.push(
                        &format!("{comma}{}", BackedUpPicture::text(card.added_at, &jpeg.to_vec())).into(),
                    );
                }
            }
            parts.push(&closing.into());
            if let Ok(file) = Blob::new_with_str_sequence(&parts) {
                handover::download(&file, "tessera-backup.json");
            }
        });
    }

    pub fn import(&'static self, file: File) {
        self.notices.alert.set(None);
        task::spawn(async move {
            match self.merge_backup(&file).await {
                Ok((_, damaged @ 1..)) => self.notices.fail(Word::BackupPicturesDamaged.with(&[&damaged])),
                Ok((pictures, 0)) => self.notices.tell(Word::Imported.with(&[&pictures])),
                Err(error) => self.notices.fail(words::backup_error(&file.name(), error)),
            }
        });
    }

    /// Returns how many pictures the file has, and how many of them are damaged.
    async fn merge_backup(&'static self, file: &File) -> Result<(usize, usize), BackupError> {
        if file.size() as u64 > Backup::MAX_BYTES {
            return Err(BackupError::TooLarge);
        }
        let text = text::decode(&bytes::read(file).await.ok_or(BackupError::NotABackup)?.to_vec());
        let backup = Backup::read(&text)?;
        self.shelf.merge_records(&backup.records);
        self.change_settings(|settings| settings.merge(&backup.settings));
        let mut damaged = 0;
        for picture in &backup.pictures {
            damaged += usize::from(self.merge_picture(picture).await.is_none());
        }
        self.refresh_cards().await;
        if self.session.read().is_none() && self.link.read().is_none() {
            self.choice.set(self.settings.get().choice);
            self.show_chosen_picture();
        }
        Ok((backup.pictures.len(), damaged))
    }

    async fn merge_picture(&self, backed_up: &BackedUpPicture<'_>) -> Option<()> {
        let jpeg = metadata::strip(&backed_up.jpeg()?);
        let mut picture =
            StoredPicture::of(&Picture::stored(Fingerprint::of(&jpeg), jpeg).await.ok()?, true).await?;
        picture.card.added_at = backed_up.added_at;
        self.pictures.put(picture).await;
        Some(())
    }
}
