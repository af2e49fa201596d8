//! Version 2 of a backup: a zip that is written and read one file at a time.

use async_zip::base::read::stream::{Ready, ZipFileReader};
use async_zip::base::write::ZipFileWriter;
use async_zip::{Compression, ZipEntryBuilder};
use futures::{AsyncBufRead, AsyncReadExt};
use serde::{Deserialize, Serialize};

use super::backup::FORMAT;
use super::summary::PAGE_ACTIONS;
use super::{BackupError, Documents, PictureEntry, Records, Saver, Session, Settings, Summary, journal};
use crate::picture::ContentHash;

const VERSION: u32 = 2;
pub(super) const INDEX: &str = "tessera-backup.json";
/// Of any one file in it, unpacked: several times the largest that is written.
pub(super) const MAX_FILE_BYTES: u64 = 32 << 20;

/// All but the pictures' own files.
#[derive(Serialize, Deserialize)]
pub(super) struct Index {
    format: String,
    version: u32,
    pub settings: Settings,
    pub records: Records,
    games: Vec<SavedGame>,
    pub pictures: Vec<ListedPicture>,
}

#[derive(Serialize, Deserialize)]
struct SavedGame {
    head: Summary,
    pages: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct ListedPicture {
    pub id: ContentHash,
    pub added_at: u64,
    pub listed: bool,
}

impl Index {
    pub fn of(documents: &Documents, cards: &[PictureEntry]) -> Self {
        let pack = |summary: &Summary| {
            let (session, _) = documents.open_game(summary.id)?;
            let page = |page| journal::write(&session.game, page * PAGE_ACTIONS..(page + 1) * PAGE_ACTIONS);
            let head = Summary::of(&session, 0);
            Some(SavedGame { pages: (0..head.pages as usize).map(page).collect(), head })
        };
        Self {
            format: FORMAT.into(),
            version: VERSION,
            settings: Settings { child: false, ..documents.settings() },
            records: documents.records(),
            games: documents.games().iter().filter(|game| game.is_kept()).filter_map(pack).collect(),
            pictures: cards
                .iter()
                .map(|&PictureEntry { id, added_at, listed, .. }| ListedPicture { id, added_at, listed })
                .collect(),
        }
    }

    pub fn read(json: &[u8]) -> Result<Self, BackupError> {
        #[derive(Deserialize)]
        struct Label {
            version: u32,
        }
        match serde_json::from_slice(json) {
            Ok(Label { version }) if version > VERSION => Err(BackupError::FromNewerVersion),
            _ => serde_json::from_slice(json).or(Err(BackupError::Damaged)),
        }
    }

    /// Adds each game unless it is here already, has come further here, or is unfinished there and won here.
    pub fn merge_games(&self, documents: &Documents) {
        let records = documents.records();
        for SavedGame { head, pages } in &self.games {
            let Some(theirs) = head.clone().into_session(&|page| pages.get(page as usize).cloned()) else {
                continue;
            };
            let ours = [head.id, head.mark()].map(|id| documents.open_game(id).map(|(session, _)| session));
            let has_it = |ours: &Session| ours.game.journal().starts_with(theirs.game.journal());
            if (head.is_settled() || !records.has_won(theirs.attempt)) && !ours.iter().flatten().any(has_it) {
                let id = if ours[0].is_some() { head.mark() } else { head.id };
                Saver::default().store(documents, &Session { id, on_screen: false, ..theirs }, 0, id);
            }
        }
    }
}

/// Each call gives the zip's next bytes.
pub(super) struct Packer(ZipFileWriter<Vec<u8>>);

impl Packer {
    pub fn new() -> Self {
        Self(ZipFileWriter::new(Vec::new()))
    }

    pub async fn add(&mut self, name: &str, content: &[u8]) -> Option<Vec<u8>> {
        self.0
            .write_entry_whole(ZipEntryBuilder::new(name.into(), Compression::Stored), content)
            .await
            .ok()?;
        Some(std::mem::take(self.0.inner_mut()))
    }

    pub async fn finish(self) -> Option<Vec<u8>> {
        self.0.close().await.ok()
    }
}

pub(super) struct Unpacker<R>(Option<ZipFileReader<Ready<R>>>);

impl<R: AsyncBufRead + Unpin> Unpacker<R> {
    pub fn new(zip: R) -> Self {
        Self(Some(ZipFileReader::new(zip)))
    }

    /// The next file's path and content. `None` at the end, and from where the zip is damaged.
    pub async fn next(&mut self) -> Option<(String, Vec<u8>)> {
        let mut file = self.0.take()?.next_with_entry().await.ok()??;
        let (path, mut content) = (
            String::from_utf8_lossy(file.reader().entry().filename().as_bytes()).replace('\\', "/"),
            Vec::new(),
        );
        file.reader_mut().take(MAX_FILE_BYTES).read_to_end(&mut content).await.ok()?;
        self.0 = file.done().await.ok();
        Some((path, content))
    }

    /// A zip that was unpacked and packed again may have it anywhere, and in a folder.
    pub async fn index(&mut self) -> Result<Index, BackupError> {
        while let Some((path, content)) = self.next().await {
            if path.rsplit('/').next() == Some(INDEX) {
                return Index::read(&content);
            }
        }
        Err(BackupError::Damaged)
    }
}

#[cfg(test)]
mod tests {
    use futures::FutureExt;
    use proptest::prelude::*;

    use super::*;
    use crate::store::GameId;
    use crate::testing::{Disk, any_damage, grid, seeded, seeded_game};
    use tessera_game::{Action, Cell, Mode, Move, Origin};

    fn play(documents: &Documents, cell: u16, moves: u32) {
        let mut session = Session::new(
            GameId(1),
            seeded_game(Mode::SWAP, grid(5, 5), 1),
            Default::default(),
            Origin::Random,
            0,
        );
        (0..moves).for_each(|at| {
            _ = session.game.perform(Action::Move(Move::Swap(Cell(0), Cell(cell))), at.into())
        });
        Saver::default().store(documents, &session, 0, GameId(2));
    }

    fn backup(moves: u32) -> Vec<u8> {
        let (documents, mut packer) = (Disk::default().open_tab(), Packer::new());
        play(&documents, 1, moves);
        let index = serde_json::to_vec(&Index::of(&documents, &[])).unwrap();
        let files = [("folder/pictures/a.jpg", b"jpeg".as_slice()), ("folder/tessera-backup.json", &index)];
        let start = files.map(|(name, content)| packer.add(name, content).now_or_never().flatten().unwrap());
        [start.concat(), packer.finish().now_or_never().flatten().unwrap()].concat()
    }

    fn index(zip: &[u8]) -> Result<Index, BackupError> {
        Unpacker::new(zip).index().now_or_never().unwrap()
    }

    #[test]
    fn an_unfinished_game_is_added_once_and_never_in_place_of_another() {
        for (here, expected) in [(None, vec![200]), (Some((1, 300)), vec![300]), (Some((2, 5)), vec![5, 200])]
        {
            let documents = Disk::default().open_tab();
            here.into_iter().for_each(|(cell, moves)| play(&documents, cell, moves));
            (0..2).for_each(|_| index(&backup(200)).unwrap().merge_games(&documents));
            let mut moves: Vec<_> = documents
                .games()
                .iter()
                .map(|game| documents.open_game(game.id).unwrap().0.game.moves())
                .collect();
            moves.sort();
            assert_eq!(moves, expected);
        }
    }

    #[test]
    fn a_cut_or_newer_backup_is_refused_with_the_reason() {
        assert_eq!(index(&backup(3)[..300]).err(), Some(BackupError::Damaged));
        assert_eq!(Index::read(br#"{"version":3}"#).err(), Some(BackupError::FromNewerVersion));
    }

    proptest! {
        #![proptest_config(seeded(3000))]

        #[test]
        fn no_damage_panics_or_adds_a_game_that_the_rules_forbid(zip in any_damage(backup(3))) {
            let disk = Disk::default();
            let documents = disk.open_tab();
            index(&zip).into_iter().for_each(|index| index.merge_games(&documents));
            prop_assert!(documents.games().iter().all(|game| documents.open_game(game.id).is_some()));
        }
    }
}
