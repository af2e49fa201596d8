//! Reads text files however an editor saved them.

/// UTF-8 or, behind a byte order mark, UTF-16. Anything else is taken as Latin-1.
pub fn decode(bytes: &[u8]) -> String {
    let utf_16 = |units: &[u8], unit: fn([u8; 2]) -> u16| {
        let units = units.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
        char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf_16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf_16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => match str::from_utf8(rest) {
            Ok(text) => text.into(),
            Err(_) => rest.iter().copied().map(char::from).collect(),
        },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn common_encodings_give_the_same_text() {
        let saved: [&[u8]; 5] = [
            b"bl\xc3\xa5",
            b"\xef\xbb\xbfbl\xc3\xa5",
            b"bl\xe5",
            b"\xff\xfeb\0l\0\xe5\0",
            b"\xfe\xff\0b\0l\0\xe5",
        ];
        assert_eq!(saved.map(decode), ["blå"; 5]);
    }
}
