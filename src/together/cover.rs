//! What the relay keeps of a gift, and of a table besides its log.

use serde::{Deserialize, Serialize};
use tessera_protocol::{Nonce, Purpose, Ticket, decode, encode};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cover {
    /// The fragment of an ordinary link. For an own picture, it is a poster's.
    pub link: String,
    /// What a table's jigsaw was dealt for, which the size of a copy of its picture must not change.
    pub aspect: u16,
    /// Empty for a picture that is built in.
    #[serde(with = "serde_bytes")]
    pub jpeg: Vec<u8>,
}

impl Cover {
    pub fn sealed(&self, ticket: Ticket, nonce: Nonce) -> Vec<u8> {
        ticket.sealer().seal(Purpose::Cover, nonce, &encode(self))
    }

    pub fn open(ticket: Ticket, sealed: &[u8]) -> Option<Self> {
        decode(&ticket.sealer().open(Purpose::Cover, sealed)?)
    }
}
