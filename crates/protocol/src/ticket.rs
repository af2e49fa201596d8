//! A table's key, and all that follows from it.
//!
//! The key gives a [`Sealer`] and a [`Proof`], and the proof gives the [`TableId`]. So a relay can check a proof without
//! having stored anything, and neither an id nor a proof opens what is sealed.

use std::fmt;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD as BASE64, Engine};
use chacha20poly1305::aead::{Aead, Payload};
use chacha20poly1305::{KeyInit, XChaCha20Poly1305};
use hkdf::Hkdf;
use serde::{Deserialize, Serialize};
use sha2::Sha256;

/// Random, and never used twice.
pub type Nonce = [u8; 24];

/// Written `ID.KEY`, in base64url. A key of this length never ends in a `-` or `_`, which chats leave out of a link.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Ticket(pub [u8; 16]);

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proof([u8; 32]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TableId(pub [u8; 15]);

/// What is sealed for one purpose does not open for another.
#[derive(Clone, Copy)]
pub enum Purpose {
    Cover,
    Entry(crate::EntryId),
    Live(crate::Seat),
}

#[derive(Clone)]
pub struct Sealer(XChaCha20Poly1305);

fn derive<const LENGTH: usize>(secret: &[u8], label: &str) -> [u8; LENGTH] {
    let mut derived = [0; LENGTH];
    Hkdf::<Sha256>::new(None, secret).expand(label.as_bytes(), &mut derived).expect("HKDF gives up to 8 KB");
    derived
}

fn bytes_of<const LENGTH: usize>(text: &str) -> Option<[u8; LENGTH]> {
    BASE64.decode(text).ok()?.try_into().ok()
}

impl Ticket {
    const LENGTH: usize = 43;

    /// `None` if it is cut or misspelt, since the two halves then disagree. What a chat has put after it is left out.
    pub fn parse(text: &str) -> Option<Self> {
        let (id, key) = text.trim_start().get(..Self::LENGTH)?.split_once('.')?;
        Some(Self(bytes_of(key)?)).filter(|ticket| Some(ticket.id()) == TableId::parse(id))
    }

    pub fn text(self) -> String {
        format!("{}.{}", self.id(), BASE64.encode(self.0))
    }

    pub fn id(self) -> TableId {
        self.proof().id()
    }

    pub fn proof(self) -> Proof {
        Proof(derive(&self.0, "tessera 1 proof"))
    }

    pub fn sealer(self) -> Sealer {
        Sealer(XChaCha20Poly1305::new(&derive::<32>(&self.0, "tessera 1 seal").into()))
    }
}

impl Proof {
    pub fn parse(text: &str) -> Option<Self> {
        bytes_of(text).map(Self)
    }

    pub fn text(self) -> String {
        BASE64.encode(self.0)
    }

    /// Of the one table that it opens.
    pub fn id(self) -> TableId {
        TableId(derive(&self.0, "tessera 1 id"))
    }
}

impl TableId {
    pub fn parse(text: &str) -> Option<Self> {
        bytes_of(text).map(Self)
    }
}

impl fmt::Display for TableId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&BASE64.encode(self.0))
    }
}

/// Only its id, so that no log can have the secret.
impl fmt::Debug for Proof {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Proof({})", self.id())
    }
}

impl Purpose {
    fn label(self) -> Vec<u8> {
        match self {
            Self::Cover => b"cover".into(),
            Self::Entry(id) => [b"entry".as_slice(), &id.0].concat(),
            Self::Live(seat) => [b"live".as_slice(), &seat.0].concat(),
        }
    }
}

impl Sealer {
    /// The nonce, and then the ciphertext with its tag.
    pub fn seal(&self, purpose: Purpose, nonce: Nonce, plain: &[u8]) -> Vec<u8> {
        let sealed = self.0.encrypt(&nonce.into(), Payload { msg: plain, aad: &purpose.label() });
        [nonce.as_slice(), &sealed.expect("the cipher takes up to 256 GB")].concat()
    }

    pub fn open(&self, purpose: Purpose, sealed: &[u8]) -> Option<Vec<u8>> {
        let (nonce, rest): (&Nonce, _) = sealed.split_first_chunk()?;
        self.0.decrypt(nonce.into(), Payload { msg: rest, aad: &purpose.label() }).ok()
    }
}
