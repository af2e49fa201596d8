//! Reads text files however an editor saved them.

/// UTF-8 or, behind a byte order mark, UTF-16. The page has the browser do the same.
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn common_encodings_give_the_same_text() {
        let saved: [&[u8]; 4] =
            [b"bl\xc3\xa5", b"\xef\xbb\xbfbl\xc3\xa5", b"\xff\xfeb\0l\0\xe5\0", b"\xfe\xff\0b\0l\0\xe5"];
        assert_eq!(saved.map(decode), ["blå"; 4]);
    }
}
