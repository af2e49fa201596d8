//! The relay's own paths: tables and gifts, its limits, its health and its metrics.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::body::Body;
use axum::extract::{ConnectInfo, Path, State, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{any, get, put};
use futures_util::{StreamExt, stream};
use tessera_protocol::{PROOF_HEADER, Proof, ROOT, Refusal, TableId, Upload, decode, encode};
use tower_http::cors::CorsLayer;

use crate::{Relay, connection, metrics};

/// An upload is given the time that the largest takes at 100 kbit/s, and half a minute.
const SLOWEST_BYTES_PER_SECOND: u64 = 12_500;

/// A cover is sent in parts, so that a reader that stalls holds only one.
const COVER_PART_BYTES: usize = 128_000;

type Shared = State<Arc<Relay>>;

pub fn routes(relay: Arc<Relay>) -> Router {
    let other_version = async |State(relay): Shared| answer(&relay, Err(Refusal::OtherVersion));
    Router::new()
        .route(
            &format!("/{ROOT}/limits"),
            get(async |State(relay): Shared| answer(&relay, Ok(encode(&relay.limits)))),
        )
        .route(&format!("/{ROOT}/tables/{{id}}"), put(create).get(read).delete(take_back))
        .route(&format!("/{ROOT}/tables/{{id}}/live"), get(connect))
        .route("/relay/{*other}", any(other_version))
        // A site on any host may name this relay. Every request has its own proof, and none a cookie.
        .layer(CorsLayer::permissive())
        .route("/health", get(health))
        .route("/metrics", get(report))
        .with_state(relay)
}

fn answer(relay: &Relay, outcome: Result<Vec<u8>, Refusal>) -> Response {
    let (status, body) = match outcome {
        Ok(body) => (StatusCode::OK, body),
        Err(refusal) => {
            relay.metrics.refused(refusal);
            (status_of(refusal), encode(&refusal))
        }
    };
    (status, [(header::CACHE_CONTROL, "no-store")], body).into_response()
}

fn status_of(refusal: Refusal) -> StatusCode {
    match refusal {
        Refusal::Gone => StatusCode::GONE,
        Refusal::OtherVersion => StatusCode::NOT_FOUND,
        Refusal::WrongKey => StatusCode::FORBIDDEN,
        Refusal::PictureTooLarge(_) => StatusCode::PAYLOAD_TOO_LARGE,
        Refusal::TooManyNew(_) => StatusCode::TOO_MANY_REQUESTS,
        Refusal::StoreFull(_) => StatusCode::INSUFFICIENT_STORAGE,
        Refusal::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        _ => StatusCode::BAD_REQUEST,
    }
}

/// The id that a request has the proof of.
fn proven(headers: &HeaderMap) -> Result<TableId, Refusal> {
    let proof = headers.get(PROOF_HEADER).and_then(|proof| Proof::parse(proof.to_str().ok()?));
    proof.map(Proof::id).ok_or(Refusal::WrongKey)
}

fn authorised(id: &str, headers: &HeaderMap) -> Result<TableId, Refusal> {
    TableId::parse(id).filter(|&table| proven(headers) == Ok(table)).ok_or(Refusal::WrongKey)
}

/// Whom a new table is counted against. One home has a whole /64 of IPv6.
fn sender(relay: &Relay, peer: SocketAddr, headers: &HeaderMap) -> IpAddr {
    let forwarded = || {
        // A proxy adds to the end of the list. All before that is the sender's own word.
        let list = headers.get_all(relay.address_header.as_ref()?).iter().next_back()?;
        let last = list.to_str().ok()?.rsplit(',').next()?.trim();
        last.parse().or_else(|_| last.parse().map(|with_port: SocketAddr| with_port.ip())).ok()
    };
    match forwarded().unwrap_or(peer.ip()).to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

async fn create(
    State(relay): Shared,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    Path(id): Path<String>,
    headers: HeaderMap,
    body: Body,
) -> Response {
    let mut chunks = body.into_data_stream();
    let limits = relay.limits;
    let outcome = async {
        let table = authorised(&id, &headers)?;
        let stated =
            headers.get(header::CONTENT_LENGTH).and_then(|length| length.to_str().ok()?.parse().ok());
        let check_size = |bytes: u64| {
            if bytes > limits.picture_bytes {
                Err(Refusal::PictureTooLarge(limits.picture_bytes))
            } else {
                Ok(())
            }
        };
        check_size(stated.unwrap_or(0))?;
        // Before the picture is read, so that one address cannot have any number on their way.
        if relay.store.count_new(sender(&relay, peer, &headers)).await? > limits.new_per_hour {
            return Err(Refusal::TooManyNew(limits.new_per_hour));
        }
        let mut bytes = Vec::new();
        while let Some(chunk) = chunks.next().await {
            bytes.extend(chunk.or(Err(Refusal::Malformed))?);
            check_size(bytes.len() as u64)?;
        }
        let upload =
            decode(&bytes).filter(|upload: &Upload| !upload.cover.is_empty()).ok_or(Refusal::Malformed)?;
        if relay.store.used_bytes().await? + bytes.len() as u64 > limits.store_bytes {
            return Err(Refusal::StoreFull(limits.store_bytes));
        }
        let is_gift = upload.owner.is_some();
        relay.store.create(table, upload).await?;
        relay.metrics.uploads.inc();
        tracing::info!(%table, is_gift, bytes = bytes.len(), "created");
        Ok(Vec::new())
    };
    let patience = Duration::from_secs(30 + limits.picture_bytes / SLOWEST_BYTES_PER_SECOND);
    let outcome = tokio::time::timeout(patience, outcome).await.unwrap_or(Err(Refusal::Unavailable));
    if outcome.is_err() {
        // A browser whose upload is cut off does not read the answer.
        tokio::spawn(tokio::time::timeout(patience, async move {
            while let Some(Ok(_)) = chunks.next().await {}
        }));
    }
    answer(&relay, outcome)
}

async fn read(State(relay): Shared, Path(id): Path<String>, headers: HeaderMap) -> Response {
    let outcome = async {
        let table = authorised(&id, &headers)?;
        relay.store.visit(table).await?;
        Ok((table, relay.store.cover(table, 0, 1).await?.0))
    };
    let (table, length) = match outcome.await {
        Ok(found) => found,
        Err(refusal) => return answer(&relay, Err(refusal)),
    };
    let parts = stream::iter((0..length).step_by(COVER_PART_BYTES)).then(move |start| {
        let relay = relay.clone();
        async move {
            let part = relay.store.cover(table, start, COVER_PART_BYTES).await;
            part.map(|(_, part)| part).or(Err("the cover has gone"))
        }
    });
    (
        [(header::CACHE_CONTROL, "no-store".into()), (header::CONTENT_LENGTH, length.to_string())],
        Body::from_stream(parts),
    )
        .into_response()
}

/// The proof is that of the gift's owner. A table has none, and so nobody can end it.
async fn take_back(State(relay): Shared, Path(id): Path<String>, headers: HeaderMap) -> Response {
    let outcome = async {
        let table = TableId::parse(&id).ok_or(Refusal::Gone)?;
        relay.store.take_back(table, proven(&headers)?).await?;
        tracing::info!(%table, "taken back");
        Ok(Vec::new())
    };
    answer(&relay, outcome.await)
}

async fn connect(State(relay): Shared, Path(id): Path<String>, upgrade: WebSocketUpgrade) -> Response {
    match TableId::parse(&id) {
        Some(table) => connection::accept(relay, table, upgrade),
        None => answer(&relay, Err(Refusal::Gone)),
    }
}

async fn health(State(relay): Shared) -> impl IntoResponse {
    match relay.store.used_bytes().await {
        Ok(_) => (StatusCode::OK, "ok\n"),
        Err(_) => (StatusCode::SERVICE_UNAVAILABLE, "the store does not answer\n"),
    }
}

async fn report(State(relay): Shared) -> impl IntoResponse {
    if let Ok(bytes) = relay.store.used_bytes().await {
        relay.metrics.store_bytes.set(bytes as i64);
    }
    relay.metrics.open_tables.set(relay.rooms.count() as i64);
    ([(header::CONTENT_TYPE, metrics::MEDIA_TYPE)], relay.metrics.text())
}
