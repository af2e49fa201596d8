//! The relay: it serves the site, and keeps and passes on what it cannot read. `docs/relay.md` is its guide.

mod allowance;
mod connection;
mod metrics;
mod options;
mod requests;
mod rooms;
mod site;
mod store;

use std::error::Error;
use std::net::SocketAddr;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use axum::http::HeaderName;
use axum::serve::ListenerExt;
use clap::Parser;
use socket2::{SockRef, TcpKeepalive};
use tessera_protocol::Limits;
use tokio::net::TcpListener;
use tokio::sync::watch;

use metrics::Metrics;
use options::Options;
use rooms::Rooms;
use store::Store;

/// How long a stop waits for requests and connections to end.
const STOP_WAIT: Duration = Duration::from_secs(5);

/// What every request has at hand.
pub struct Relay {
    limits: Limits,
    address_header: Option<HeaderName>,
    store: Box<dyn Store>,
    rooms: Arc<Rooms>,
    metrics: Metrics,
    /// Each connection has a receiver, so the last to end closes it.
    is_stopping: watch::Sender<bool>,
}

#[tokio::main]
async fn main() -> ExitCode {
    let options = Options::parse();
    tracing_subscriber::fmt()
        .json()
        .flatten_event(true)
        .with_target(false)
        .with_writer(std::io::stderr)
        .init();
    match run(options).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            tracing::error!(%error, "cannot start");
            ExitCode::FAILURE
        }
    }
}

async fn run(options: Options) -> Result<(), Box<dyn Error>> {
    let site = options.site.as_deref().map(site::routes).transpose()?.unwrap_or_default();
    let (limits, rooms) = (options.limits(), Arc::<Rooms>::default());
    let relay = Arc::new(Relay {
        limits,
        store: store::open(&options.store()?, limits, rooms.clone()).await?,
        address_header: options.address_header,
        rooms,
        metrics: Metrics::new(),
        is_stopping: watch::Sender::new(false),
    });
    let listener = TcpListener::bind(&options.listen).await.map_err(|error| {
        format!("cannot listen on {}: {error}. Choose another with --listen.", options.listen)
    })?;
    let signal = stop_signal()?;
    announce(listener.local_addr()?);

    let listener = listener.tap_io(|stream| {
        // A pointer must not wait for more to send.
        stream.set_nodelay(true).ok();
        SockRef::from(&*stream).set_tcp_keepalive(&keepalive()).ok();
    });
    let routes =
        requests::routes(relay.clone()).merge(site).into_make_service_with_connect_info::<SocketAddr>();
    let mut is_stopping = relay.is_stopping.subscribe();
    let stop = async move { is_stopping.changed().await.unwrap_or_default() };
    let server = tokio::spawn(axum::serve(listener, routes).with_graceful_shutdown(stop).into_future());

    signal.await;
    relay.is_stopping.send_replace(true);
    relay.rooms.close_all();
    let is_clean =
        tokio::time::timeout(STOP_WAIT, async { tokio::join!(server, relay.is_stopping.closed()) })
            .await
            .is_ok();
    tracing::info!(is_clean, "stopped");
    Ok(())
}

/// Ends a silent connection whose other end has vanished.
fn keepalive() -> TcpKeepalive {
    TcpKeepalive::new().with_time(Duration::from_secs(60))
}

/// On standard output, which has nothing else.
fn announce(address: SocketAddr) {
    tracing::info!(%address, version = env!("CARGO_PKG_VERSION"), "listening");
    if !address.ip().is_unspecified() {
        return println!("Tessera is at http://{address}/");
    }
    let port = address.port();
    println!("Tessera is at http://127.0.0.1:{port}/");
    for interface in if_addrs::get_if_addrs().unwrap_or_default() {
        if interface.ip().is_ipv4() && !interface.is_loopback() {
            println!("On your network: http://{}:{port}/", interface.ip());
        }
    }
}

#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async { tokio::signal::ctrl_c().await.unwrap_or_default() })
}
