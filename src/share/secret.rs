//! A message that must be earned. It is tied to its deal, so that it is lost if the link is edited to an easier one.
//!
//! This is no encryption: whoever can read the link can work out the key.

use rand::Rng;
use rand_pcg::Pcg32;

use crate::picture::ContentHash;

/// It comes out again only with the right deal.
const CHECK: [u8; 4] = [0; 4];

pub(super) fn lock(message: &str, deal: ContentHash) -> Vec<u8> {
    scrambled([&CHECK, message.as_bytes()].concat(), deal)
}

pub(super) fn unlock(locked: Vec<u8>, deal: ContentHash) -> Option<String> {
    String::from_utf8(scrambled(locked, deal).strip_prefix(&CHECK)?.into()).ok()
}

/// Its own inverse.
fn scrambled(mut bytes: Vec<u8>, deal: ContentHash) -> Vec<u8> {
    let mut stream = Pcg32::new(deal.0, 0);
    for byte in &mut bytes {
        *byte ^= stream.next_u32() as u8;
    }
    bytes
}
