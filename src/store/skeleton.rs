//! A JSON text without its long strings, so that a backup of version 1 is read a picture at a time.

use std::ops::Range;

/// Longer than any name or setting, and shorter than any picture.
const LONG_STRING: u64 = 128;

#[derive(Default)]
pub(super) struct Skeleton {
    /// Each long string is `"@N"` here, with N its place in `cuts`.
    pub text: Vec<u8>,
    /// Where each lies in the file, quotes included.
    cuts: Vec<Range<u64>>,
    position: u64,
    /// Where the string that is open began, in the file and in `text`.
    open: Option<(u64, usize)>,
    is_escaped: bool,
}

impl Skeleton {
    /// Takes the file's next bytes, in UTF-8.
    pub fn feed(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.position += 1;
            let is_quote = byte == b'"' && !self.is_escaped;
            self.is_escaped = byte == b'\\' && !self.is_escaped;
            match self.open {
                Some((start, kept)) if self.position - start > LONG_STRING => {
                    if is_quote {
                        self.text.truncate(kept);
                        self.text.extend(format!("\"@{}\"", self.cuts.len()).bytes());
                        self.cuts.push(start..self.position);
                    }
                }
                _ => self.text.push(byte),
            }
            if is_quote {
                self.open =
                    if self.open.is_some() { None } else { Some((self.position - 1, self.text.len() - 1)) };
            }
        }
    }

    /// Where the string that this one stands for is in the file.
    pub fn cut(&self, stand_in: &str) -> Option<Range<u64>> {
        self.cuts.get(stand_in.strip_prefix('@')?.parse::<usize>().ok()?).cloned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Backup;
    use crate::testing::fixture;

    #[test]
    fn a_backup_reads_the_same_in_pieces_of_any_size() {
        let file = String::from_utf8(fixture("stored/backup-v1.json")).unwrap().replace('/', "\\/");
        let whole = Backup::read(&file).unwrap();
        for size in [1, 7, 4096] {
            let mut skeleton = Skeleton::default();
            file.as_bytes().chunks(size).for_each(|bytes| skeleton.feed(bytes));
            let bare = Backup::read(str::from_utf8(&skeleton.text).unwrap()).unwrap();
            let cut = skeleton.cut(&bare.pictures[0].jpeg).unwrap();
            let jpeg: String = serde_json::from_str(&file[cut.start as usize..cut.end as usize]).unwrap();
            assert_eq!(
                (&bare.records, &bare.settings, &*jpeg),
                (&whole.records, &whole.settings, &*whole.pictures[0].jpeg)
            );
            assert!(skeleton.text.len() < 1000);
        }
    }
}
