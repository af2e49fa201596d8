//! A WebSocket for binary messages. Dropping it closes it.

use gloo_events::EventListener;
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use web_sys::{BinaryType, MessageEvent, WebSocket};

pub enum SocketEvent {
    Opened,
    Message(Vec<u8>),
    /// Or it has never opened.
    Closed,
}

pub struct Socket {
    socket: WebSocket,
    _listeners: [EventListener; 3],
}

impl Socket {
    pub fn open(url: &str, hear: impl Fn(SocketEvent) + Clone + 'static) -> Option<Self> {
        let socket = WebSocket::new(url).ok()?;
        socket.set_binary_type(BinaryType::Arraybuffer);
        let listen = |name, meaning: fn(&MessageEvent) -> SocketEvent| {
            let hear = hear.clone();
            EventListener::new(&socket, name, move |event| hear(meaning(event.unchecked_ref())))
        };
        let listeners = [
            listen("open", |_| SocketEvent::Opened),
            listen("message", |event| SocketEvent::Message(Uint8Array::new(&event.data()).to_vec())),
            listen("close", |_| SocketEvent::Closed),
        ];
        Some(Self { socket, _listeners: listeners })
    }

    /// If it fails, the socket closes.
    pub fn send(&self, message: &[u8]) {
        self.socket.send_with_u8_array(message).ok();
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.socket.close().ok();
    }
}
