//! Export and import, what the player is told of them, and the other work that merges as an import does.
//! This code comes on demand.

use std::rc::Rc;

use web_sys::File;

use super::parts::on_demand;
use super::{Archive, Pictures, Transfer};
use crate::browser::{handover, time};
use crate::flow::{Note, Problem, Report, Setting, Wait};
use crate::store::Documents;
use crate::store::backup::{self, LeftOut};

on_demand!(
    backups,
    pub fn begin_export(archive: Archive, pictures: Pictures) -> Transfer {
        Box::pin(export(archive, pictures))
    }
);

on_demand!(
    backups,
    pub fn begin_import(archive: Archive, pictures: Pictures, files: Vec<File>) -> Transfer {
        Box::pin(import(archive, pictures, files))
    }
);

on_demand!(
    backups,
    pub fn migrate(documents: Rc<Documents>) -> () {
        documents.migrate()
    }
);

on_demand!(
    backups,
    pub fn begin_joining(archive: Archive) -> () {
        archive.documents().begin_joining()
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
    let Some((file, exported)) =
        backup::export(archive.documents(), store, &progress(pictures, Wait::Exporting)).await
    else {
        return Some(Report::Fail(Problem::ExportFailed));
    };
    handover::download(&file, backup::FILE_NAME);
    if exported.left_out != LeftOut::default() {
        return Some(Report::Fail(Problem::ExportIncomplete(exported.left_out)));
    }
    pictures.state.send(Setting::LastBackup(time::wall_clock()));
    exported.has_uncropped.then_some(Report::Tell(Note::BackupHasUncropped))
}

async fn import(archive: Archive, pictures: Pictures, files: Vec<File>) -> Option<Report> {
    let store = &pictures.library().store;
    let imported = match backup::import(
        archive.documents(),
        store,
        &files,
        &progress(pictures, Wait::Importing),
    )
    .await
    {
        Ok(imported) => imported,
        Err((file_name, error)) => return Some(Report::Fail(Problem::BadBackup(file_name, error))),
    };
    archive.reread_settings();
    pictures.refresh(true).await;
    pictures.state.send(Report::StorageChanged);
    pictures.state.send(Report::Imported);
    Some(if imported.is_whole() {
        Report::Tell(Note::Imported { games: imported.games, pictures: imported.pictures })
    } else {
        Report::Fail(Problem::ImportIncomplete(imported))
    })
}
