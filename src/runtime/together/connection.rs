//! Gives a [`TableClient`] its socket and its timer.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use tessera_game::Millis;

use crate::browser::socket::{Socket, SocketEvent};
use crate::browser::time;
use crate::together::{SocketOrder, TableClient};

/// Dropping it leaves the table.
pub struct Connection {
    /// A site that has no relay has none, and its copies of tables stay offline.
    url: Option<String>,
    client: RefCell<TableClient>,
    socket: RefCell<Option<Socket>>,
    timer: Cell<Option<Timeout>>,
    on_change: Box<dyn Fn(&mut TableClient)>,
}

impl Connection {
    /// `on_change` is called after anything has happened.
    pub fn start(
        url: Option<String>,
        client: TableClient,
        on_change: impl Fn(&mut TableClient) + 'static,
    ) -> Rc<Self> {
        let (client, on_change) = (RefCell::new(client), Box::new(on_change));
        let connection =
            Rc::new(Self { url, client, socket: RefCell::default(), timer: Cell::default(), on_change });
        connection.act(&|_, _| {});
        connection
    }

    pub fn act(self: &Rc<Self>, action: &dyn Fn(&mut TableClient, Millis)) {
        let (mut client, now) = (self.client.borrow_mut(), time::now());
        action(&mut client, now);
        let mut due = client.settle(now);
        for order in client.take_orders() {
            match order {
                SocketOrder::Send(message) => {
                    self.socket.borrow().iter().for_each(|socket| socket.send(&message))
                }
                SocketOrder::Close => drop(self.socket.take()),
                SocketOrder::Open if self.open().is_some() => {}
                SocketOrder::Open => {
                    client.closed(now);
                    due = client.settle(now);
                }
            }
        }
        let this = Rc::downgrade(self);
        let ring = move || this.upgrade().map_or((), |this| this.act(&|_, _| {}));
        self.timer.set(due.map(|due| Timeout::new(due.saturating_sub(now) as u32, ring)));
        (self.on_change)(&mut client);
    }

    fn open(self: &Rc<Self>) -> Option<()> {
        let this = Rc::downgrade(self);
        let socket = Socket::open(self.url.as_ref()?, move |event| {
            let Some(this) = this.upgrade() else { return };
            this.act(&|client, now| match &event {
                SocketEvent::Opened => client.opened(),
                SocketEvent::Message(bytes) => client.hear(bytes, now),
                SocketEvent::Closed => client.closed(now),
            });
        });
        self.socket.replace(Some(socket?));
        Some(())
    }
}
