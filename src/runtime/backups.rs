//! Export and import, and what the player is told of them.

use web_sys::File;

use super::{Archive, Pictures};
use crate::browser::handover;
use crate::flow::News;
use crate::store::transfer;
use crate::words::{self, Word};

impl Archive {
    pub async fn export(self, pictures: Pictures) {
        let cards = pictures.flow.read().my_pictures().cloned().collect();
        let (file, missing) = transfer::export(self.shelf(), &pictures.library().store, cards).await;
        file.inspect(|file| handover::download(file, "tessera-backup.json"));
        if !missing.is_empty() {
            let names: Vec<_> = missing.iter().map(|number| Word::OwnPicture.with(&[number])).collect();
            pictures.flow.send(News::Fail(Word::ExportIncomplete.with(&[&names.join(", ")])));
        }
    }

    pub async fn import(self, pictures: Pictures, file: File) {
        let imported = transfer::import(self.shelf(), &pictures.library().store, &file).await;
        self.adopt_settings(self.shelf().settings());
        pictures.refresh().await;
        imported.iter().for_each(|_| pictures.flow.send(News::Imported));
        pictures.flow.send(match imported {
            Ok((_, damaged @ 1..)) => News::Fail(Word::BackupPicturesDamaged.with(&[&damaged])),
            Ok((count, 0)) => News::Tell(Word::Imported.with(&[&count])),
            Err(error) => News::Fail(words::backup_error(&file.name(), error)),
        });
    }
}
