//! Keys, on any layout.

use web_sys::KeyboardEvent;

/// Whether it is a shortcut of the browser's or the system's.
pub fn is_chord(event: &KeyboardEvent) -> bool {
    event.ctrl_key() || event.meta_key() || event.alt_key()
}

/// In lower case. On a layout without Latin letters, a key stands for the letter that has its place on a US one.
pub fn name(event: &KeyboardEvent) -> String {
    let (key, code) = (event.key(), event.code());
    if key.is_ascii() { &key } else { code.strip_prefix("Key").unwrap_or_default() }.to_ascii_lowercase()
}
