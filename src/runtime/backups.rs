//! Export and import, and what the player is told of them. This code comes on demand.

use super::parts::on_demand;
use super::{Archive, Pictures, Transfer};
use crate::browser::handover;
use crate::flow::{Note, Problem, Report, Wait};
use crate::store::backup::{self, Imported};

on_demand!(
    backups,
    pub fn begin_export(archive: Archive, pictures: Pictures) -> Transfer {
        Box::pin(export(archive, pictures))
    }
);

on_demand!(
    backups,
    pub fn begin_import(archive: Archive, pictures: Pictures) -> Transfer {
        Box::pin(import(archive, pictures))
    }
);

fn progress(pictures: Pictures, wait: fn(usize, usize) -> Wait) -> impl Fn(usize, usize) {
    move |number, count| pictures.state.send(Report::Progress(Some(wait(number, count))))
}

async fn export(archive: Archive, pictures: Pictures) -> Option<Report> {
    if handover::is_in_app() {
        return Some(Report::Fail(Problem::CannotDownload));
    }
    let store = &pictures.library().store;
    let Some(cards) = store
        .entries()
        .await
        .ok()
        .or_else(|| pictures.state.peek(|flow| flow.library.pictures.is_empty()).then(Vec::new))
    else {
        return Some(Report::Fail(Problem::PictureNotRead));
    };
    let Some((file, left_out)) =
        backup::export(archive.documents(), store, &cards, &progress(pictures, Wait::Exporting)).await
    else {
        return Some(Report::Fail(Problem::ExportFailed));
    };
    handover::download(&file, "tessera-backup.zip");
    let number = |id| Some(cards.iter().filter(|card| card.listed).position(|card| card.id == id)? + 1);
    (!left_out.pictures.is_empty())
        .then(|| Report::Fail(Problem::ExportIncomplete(left_out.pictures.into_iter().map(number).collect())))
}

async fn import(archive: Archive, pictures: Pictures) -> Option<Report> {
    let (file, store) = (pictures.offered().pop()?, &pictures.library().store);
    let imported =
        backup::import(archive.documents(), store, &file, &progress(pictures, Wait::Importing)).await;
    archive.reread_settings();
    pictures.refresh(true).await;
    pictures.state.send(Report::StorageChanged);
    if imported.is_ok() {
        pictures.state.send(Report::Imported);
    }
    Some(match imported {
        Ok(Imported { refused: refused @ 1.., pictures, .. }) => {
            Report::Fail(Problem::ImportRefused { refused, pictures })
        }
        Ok(Imported { lacks_history: true, .. }) => Report::Fail(Problem::HistoryRefused),
        Ok(Imported { pictures, stored, .. }) if stored < pictures => {
            Report::Fail(Problem::BackupPicturesDamaged(pictures - stored))
        }
        Ok(Imported { stored, .. }) => Report::Tell(Note::Imported(stored)),
        Err(error) => Report::Fail(Problem::BadBackup(file.name(), error)),
    })
}
