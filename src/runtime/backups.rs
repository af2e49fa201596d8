//! Export and import, and what the player is told of them. This code comes on demand.

use super::parts::on_demand;
use super::{Archive, Pictures, Transfer};
use crate::browser::handover;
use crate::flow::Report;
use crate::store::backup::{self, Imported};
use crate::words::{self, Word};

on_demand!(
    backups,
    pub fn begin(archive: Archive, pictures: Pictures, is_export: bool) -> Transfer {
        if is_export { Box::pin(export(archive, pictures)) } else { Box::pin(import(archive, pictures)) }
    }
);

fn progress(pictures: Pictures, word: Word) -> impl Fn(usize, usize) {
    move |number, count| pictures.flow.send(Report::Progress(Some(word.with(&[&number, &count]))))
}

async fn export(archive: Archive, pictures: Pictures) -> Option<Report> {
    if handover::is_in_app() {
        return Some(Report::Fail(Word::CannotDownload.text().into()));
    }
    let store = &pictures.library().store;
    let Some(cards) =
        store.entries().await.ok().or_else(|| pictures.flow.read().own_pictures.is_empty().then(Vec::new))
    else {
        return Some(Report::Fail(Word::PictureNotRead.text().into()));
    };
    let Some((file, left_out)) =
        backup::export(archive.documents(), store, &cards, &progress(pictures, Word::Exporting)).await
    else {
        return Some(Report::Fail(Word::ExportFailed.text().into()));
    };
    handover::download(&file, "tessera-backup.zip");
    let name = |id| match cards.iter().filter(|card| card.listed).position(|card| card.id == id) {
        Some(at) => Word::OwnPicture.with(&[&(at + 1)]),
        None => Word::PictureOfAGame.text().into(),
    };
    let names: Vec<_> = left_out.pictures.into_iter().map(name).collect();
    (!names.is_empty()).then(|| Report::Fail(Word::ExportIncomplete.with(&[&names.join(", ")])))
}

async fn import(archive: Archive, pictures: Pictures) -> Option<Report> {
    let (file, store) = (pictures.offered().pop()?, &pictures.library().store);
    let imported =
        backup::import(archive.documents(), store, &file, &progress(pictures, Word::Importing)).await;
    archive.adopt_settings(archive.documents().settings());
    pictures.refresh(true).await;
    pictures.flow.send(Report::StorageChanged);
    imported.iter().for_each(|_| pictures.flow.send(Report::Imported));
    Some(match imported {
        Ok(Imported { refused: refused @ 1.., pictures, .. }) => {
            Report::Fail(Word::ImportRefused.with(&[&refused, &pictures]))
        }
        Ok(Imported { lacks_history: true, .. }) => Report::Fail(Word::HistoryRefused.text().into()),
        Ok(Imported { pictures, stored, .. }) if stored < pictures => {
            Report::Fail(Word::BackupPicturesDamaged.with(&[&(pictures - stored)]))
        }
        Ok(Imported { stored, .. }) => Report::Tell(Word::Imported.with(&[&stored])),
        Err(error) => Report::Fail(words::backup_error(&file.name(), error)),
    })
}
