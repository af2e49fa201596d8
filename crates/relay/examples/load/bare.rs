//! The least that passes each message on to a table: no proof, limit or store. It has the relay's socket settings.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use axum::Router;
use axum::extract::ws::Message;
use axum::extract::{Path, State, WebSocketUpgrade};
use axum::response::Response;
use axum::routing::get;
use axum::serve::ListenerExt;
use tessera_protocol::ROOT;
use tokio::sync::broadcast;

type Rooms = Arc<Mutex<HashMap<String, broadcast::Sender<Message>>>>;

#[tokio::main]
pub async fn serve() {
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    println!("It is at http://{}/", listener.local_addr().unwrap());
    let routes = Router::new()
        .route(&format!("/{ROOT}/tables/{{id}}/live"), get(connect))
        .with_state(Rooms::default());
    axum::serve(listener.tap_io(|stream| stream.set_nodelay(true).unwrap()), routes).await.unwrap();
}

async fn connect(State(rooms): State<Rooms>, Path(id): Path<String>, upgrade: WebSocketUpgrade) -> Response {
    let room = rooms.lock().unwrap().entry(id).or_insert_with(|| broadcast::Sender::new(512)).clone();
    upgrade.read_buffer_size(1024).on_upgrade(async move |mut socket| {
        let mut inbox = room.subscribe();
        loop {
            let goes_on = tokio::select! {
                message = inbox.recv() => match message {
                    Ok(message) => socket.send(message).await.is_ok(),
                    Err(_) => false,
                },
                message = socket.recv() => message.and_then(Result::ok).is_some_and(|message| room.send(message).is_ok()),
            };
            if !goes_on {
                return;
            }
        }
    })
}
