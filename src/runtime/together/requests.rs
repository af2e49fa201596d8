//! What a page asks of its relay over HTTP.

use tessera_protocol::{Limits, PROOF_HEADER, ROOT, Refusal, TableId, Ticket, Upload, decode, encode};
use web_sys::Url;

use crate::browser::download::Download;
use crate::browser::{self, bytes};
use crate::together::{Cover, RelayError};

/// Whatever a relay allows, a page reads no more.
const MOST_BYTES: u64 = 50_000_000;

/// With the address that its paths start with.
#[derive(Clone)]
pub struct Relay(String);

impl Relay {
    pub fn of_this_site() -> Result<Self, RelayError> {
        let url = super::relay_address()
            .and_then(|address| Url::new_with_base(&address, &browser::site_url()).ok());
        Ok(Self(url.ok_or(RelayError::NoRelay)?.href() + ROOT))
    }

    pub async fn limits(&self) -> Result<Limits, RelayError> {
        decode(&self.ask("limits", None, None).await?).ok_or(RelayError::Unreachable)
    }

    pub(super) async fn cover(&self, ticket: Ticket) -> Result<Cover, RelayError> {
        let sealed = self.ask(&path(ticket.id()), Some(ticket), None).await?;
        Cover::open(ticket, &sealed).ok_or(RelayError::Unreadable)
    }

    /// Only a gift has an `owner`.
    pub(super) async fn upload(
        &self,
        cover: &Cover,
        owner: Option<Ticket>,
        limits: Limits,
    ) -> Result<Ticket, RelayError> {
        let ticket = super::new_ticket();
        let upload = encode(&Upload {
            owner: owner.map(Ticket::id),
            cover: cover.sealed(ticket, super::unforeseeable()),
        });
        if upload.len() as u64 > limits.picture_bytes {
            return Err(RelayError::Refused(Refusal::PictureTooLarge(limits.picture_bytes)));
        }
        self.change(ticket.id(), ticket, "PUT", &upload).await?;
        Ok(ticket)
    }

    pub(super) async fn take_back(&self, gift: Ticket, owner: Ticket) -> Result<(), RelayError> {
        self.change(gift.id(), owner, "DELETE", &[]).await
    }

    pub(super) fn socket_url(&self, table: TableId) -> String {
        format!("{}/{}/live", self.0.replacen("http", "ws", 1), path(table))
    }

    /// A success that has a body is some other server's, such as a hotel's sign-in page.
    async fn change(&self, table: TableId, key: Ticket, method: &str, body: &[u8]) -> Result<(), RelayError> {
        let answer = self.ask(&path(table), Some(key), Some((method, body))).await?;
        if answer.is_empty() { Ok(()) } else { Err(RelayError::Unreachable) }
    }

    async fn ask(
        &self,
        path: &str,
        key: Option<Ticket>,
        upload: Option<(&str, &[u8])>,
    ) -> Result<Vec<u8>, RelayError> {
        let (url, proof) = (format!("{}/{path}", self.0), key.map(|key| key.proof().text()));
        let header = proof.as_deref().map(|proof| (PROOF_HEADER, proof));
        let request = Download { url: &url, most_bytes: MOST_BYTES, header, upload, ..Download::default() };
        let (is_success, body) = request.answer().await.or(Err(RelayError::Unreachable))?;
        let body = bytes::read(&body).await.ok_or(RelayError::Unreachable)?.to_vec();
        if is_success {
            Ok(body)
        } else {
            Err(decode(&body).map_or(RelayError::Unreachable, RelayError::Refused))
        }
    }
}

fn path(table: TableId) -> String {
    format!("tables/{table}")
}
