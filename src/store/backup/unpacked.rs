//! A backup's files by name, whether they came in a zip or loose. Folders do not count, since files that
//! are chosen together have none.

use std::collections::BTreeMap;

use super::MAX_FILE_BYTES;
use super::file::File;
use super::unzipping::Zip;

pub struct Unpacked {
    source: Source,
    /// A picture and what it was cut from share a name.
    places: BTreeMap<String, Vec<usize>>,
}

enum Source {
    Zip(Box<Zip>),
    Loose(Vec<File>),
}

impl Unpacked {
    pub fn from_zip(zip: Zip) -> Self {
        let ours = zip.entries.iter().enumerate().filter(|(_, entry)| entry.is_of_a_backup);
        Self {
            places: by_name(ours.map(|(place, entry)| (place, entry.name.clone()))),
            source: Source::Zip(zip.into()),
        }
    }

    pub fn from_loose(files: &[File]) -> Self {
        Self {
            places: by_name(files.iter().map(|file| without_copy_number(&file.name)).enumerate()),
            source: Source::Loose(files.to_vec()),
        }
    }

    pub fn names(&self, is_wanted: fn(&str) -> bool) -> Vec<String> {
        self.places.keys().filter(|name| is_wanted(name)).cloned().collect()
    }

    pub fn count(&self, name: &str) -> usize {
        self.places.get(name).map_or(0, Vec::len)
    }

    /// Whether it is a zip that is cut, or one file alone.
    pub fn is_fragment(&self) -> bool {
        match &self.source {
            Source::Zip(zip) => zip.is_cut,
            Source::Loose(files) => files.len() == 1,
        }
    }

    /// The first file of that name, if it is whole.
    pub async fn read(&mut self, name: &str) -> Option<Vec<u8>> {
        self.read_nth(name, 0).await
    }

    pub async fn read_nth(&mut self, name: &str, nth: usize) -> Option<Vec<u8>> {
        let place = *self.places.get(name)?.get(nth)?;
        match &mut self.source {
            Source::Zip(zip) => zip.read(place).await,
            Source::Loose(files) if files[place].content.size() > MAX_FILE_BYTES => None,
            Source::Loose(files) => files[place].content.part(0..MAX_FILE_BYTES).await.ok(),
        }
    }
}

/// Of two files of one name that are dropped or moved together, the second becomes `NAME (1).jpg`.
fn without_copy_number(name: &str) -> String {
    match (name.split_once(" ("), name.rsplit_once(").")) {
        (Some((stem, _)), Some((_, extension))) => format!("{stem}.{extension}"),
        _ => name.into(),
    }
}

fn by_name(names: impl Iterator<Item = (usize, String)>) -> BTreeMap<String, Vec<usize>> {
    let mut places = BTreeMap::<_, Vec<_>>::new();
    for (place, name) in names {
        places.entry(name).or_default().push(place);
    }
    places
}
