//! The files of a zip: by its directory or, where that is lost, by the header in front of each.

use std::io::SeekFrom;

use async_zip::base::read::stream::ZipFileReader;
use async_zip::base::read1::ZipOptions;
use async_zip::base::read1::seek::ZipArchiveReader;
use futures::{AsyncReadExt, AsyncSeekExt};

use super::contents::{self, FOLDERS};
use super::file::{File, Reader};
use super::recognising::is_index;
use super::{BackupError, MAX_FILE_BYTES, MAX_INFLATION};

/// A zip without a directory is given up after so much that no backup holds.
const MAX_FOREIGN_BYTES: u64 = 8 << 20;
/// As each header takes time too, a file counts as at least so much.
const LEAST_FILE_BYTES: u64 = 1024;
const MAX_FILES: u64 = 100_000;

pub struct Zip {
    source: Source,
    pub entries: Vec<Entry>,
    /// Whether it ends before its last file does, so that others may have followed.
    pub is_cut: bool,
}

enum Source {
    Directory(ZipArchiveReader<Reader>),
    Headers(Reader),
}

pub struct Entry {
    /// Without any folder.
    pub name: String,
    /// Whether it lies where a backup's files do.
    pub is_of_a_backup: bool,
    /// Unpacked.
    size: u64,
    header_at: u64,
}

impl Entry {
    fn new(path: &[u8], size: u64, header_at: u64) -> Self {
        let path = String::from_utf8_lossy(path);
        let mut steps = path.rsplit(['/', '\\']);
        let name = steps.next().unwrap_or_default();
        let is_in_place = steps.next().is_some_and(|folder| FOLDERS.contains(&folder));
        let is_of_a_backup = is_index(name) || (is_in_place && contents::is_part(name));
        Self { name: name.into(), is_of_a_backup, size, header_at }
    }
}

impl Zip {
    pub async fn open(file: &File) -> Result<Self, BackupError> {
        let zip = match Self::by_directory(file).await {
            Some(zip) => zip,
            None => Self::by_headers(file).await?,
        };
        let ours = || zip.entries.iter().filter(|entry| entry.is_of_a_backup);
        let unpacked = ours().fold(0, |sum: u64, entry| sum.saturating_add(entry.size));
        if ours().any(|entry| entry.size > MAX_FILE_BYTES) || unpacked > most_unpacked(file) {
            return Err(BackupError::TooLarge);
        }
        // A tool packs the index if it packs anything, and may only store a JPEG.
        let sample = ours().max_by_key(|entry| is_index(&entry.name)).ok_or(BackupError::NotABackup)?;
        check_header(file, sample.header_at).await?;
        Ok(zip)
    }

    async fn by_directory(file: &File) -> Option<Self> {
        // Mail and some tools pad the end.
        let options = ZipOptions {
            validate_eor_is_eoa: false,
            max_cd_num_files: MAX_FILES,
            max_cd_num_files_load: MAX_FILES,
            ..ZipOptions::untrusted()
        };
        let directory = ZipArchiveReader::open_with_options(file.reader(), options).await.ok()?;
        let mut entries = Vec::new();
        for record in directory.cdrs() {
            let path = record.insecure_file_name.as_bytes();
            entries.push(Entry::new(path, record.uncompressed_size().ok()?, record.lfh_offset().ok()?));
        }
        Some(Self { source: Source::Directory(directory), entries, is_cut: false })
    }

    /// The file that the cut goes through is listed too, and fails when it is read.
    async fn by_headers(file: &File) -> Result<Self, BackupError> {
        let mut reader = file.reader();
        let mut entries = Vec::new();
        let mut foreign_bytes = 0;
        let mut unpacked = 0;
        let is_cut = loop {
            let header_at = reader.position();
            let mut zipped = match ZipFileReader::new(&mut reader).next_with_entry().await {
                Ok(Some(zipped)) => zipped,
                Ok(None) => break false,
                Err(_) => break true,
            };
            let mut entry = Entry::new(zipped.reader().entry().filename().as_bytes(), 0, header_at);
            let limit = if entry.is_of_a_backup { MAX_FILE_BYTES } else { MAX_FOREIGN_BYTES };
            // Not every header has the size.
            let size = futures::io::copy(zipped.reader_mut().take(limit + 1), &mut futures::io::sink()).await;
            entry.size = size.unwrap_or(0);
            unpacked += entry.size;
            if !entry.is_of_a_backup {
                foreign_bytes += entry.size.max(LEAST_FILE_BYTES);
            }
            entries.push(entry);
            if unpacked > most_unpacked(file) {
                return Err(BackupError::TooLarge);
            }
            if foreign_bytes > MAX_FOREIGN_BYTES || zipped.done().await.is_err() {
                break true;
            }
        };
        if unpacked == 0 {
            check_header(file, 0).await?;
            return Err(BackupError::Damaged);
        }
        Ok(Self { source: Source::Headers(reader), entries, is_cut })
    }

    /// `None` unless it is whole, by its length and its CRC.
    pub async fn read(&mut self, index: usize) -> Option<Vec<u8>> {
        let &Entry { size, header_at, .. } =
            self.entries.get(index).filter(|entry| entry.size <= MAX_FILE_BYTES)?;
        let mut content = Vec::new();
        let is_sound = match &mut self.source {
            Source::Directory(directory) => {
                // It checks the CRC on coming to the end.
                directory.file(index).await.ok()?.take(size + 1).read_to_end(&mut content).await.is_ok()
            }
            Source::Headers(reader) => {
                reader.seek(SeekFrom::Start(header_at)).await.ok()?;
                let mut zipped = ZipFileReader::new(reader).next_with_entry().await.ok()??;
                let zipped = zipped.reader_mut();
                zipped.take(size + 1).read_to_end(&mut content).await.ok()?;
                // A tool that writes to a stream leaves 0 here, and deflates, so that a cut has failed already.
                [0, zipped.compute_hash()].contains(&zipped.entry().crc32())
            }
        };
        (is_sound && content.len() as u64 == size).then_some(content)
    }
}

fn most_unpacked(zip: &File) -> u64 {
    MAX_FILE_BYTES.max(zip.content.size() * MAX_INFLATION)
}

/// Names what keeps a file from being unpacked here, by the flags and method that the library keeps to itself.
async fn check_header(zip: &File, header_at: u64) -> Result<(), BackupError> {
    const ENCRYPTED: u8 = 1;
    match zip.content.part(header_at..header_at.saturating_add(10)).await?[..] {
        [b'P', b'K', 3, 4, _, _, flags, ..] if flags & ENCRYPTED != 0 => Err(BackupError::Password),
        [b'P', b'K', 3, 4, _, _, _, _, method, 0] => match method {
            9 => Err(BackupError::OtherArchive("Deflate64")),
            12 => Err(BackupError::OtherArchive("bzip2")),
            14 => Err(BackupError::OtherArchive("LZMA")),
            93 => Err(BackupError::OtherArchive("Zstandard")),
            95 => Err(BackupError::OtherArchive("xz")),
            98 => Err(BackupError::OtherArchive("PPMd")),
            _ => Ok(()),
        },
        _ => Ok(()),
    }
}
