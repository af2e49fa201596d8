//! Keeps the browser's history in step with the flow, and the flow with Back, Forward and links.
//!
//! It holds the start screen, then the game if there is one, then an open dialog or a game being watched.

use std::cell::RefCell;

use super::FlowHandle;
use crate::browser::history::{self, Arrival, Place, Stack};
use crate::flow::{Command, Flow, Report};
use crate::share::Link;
use crate::store::GameId;

#[derive(Default)]
pub struct History {
    stack: Stack,
    /// `None` until the first page is showing.
    written: RefCell<Option<Vec<Place>>>,
}

pub fn first_page(flow: &Flow) -> Command {
    let game = match history::current() {
        Arrival::Entry(_, name) => GameId::parse(&name).filter(|&id| flow.has_saved(id)),
        Arrival::NewAddress => {
            flow.game_left_open().filter(|_| Link::parse(&history::fragment()) == Ok(None))
        }
    };
    way_to(game)
}

fn way_to(game: Option<GameId>) -> Command {
    game.map_or(Command::OpenAddress(history::fragment()), |id| Command::Continue { id, resume: false })
}

impl History {
    pub fn start(&'static self, flow: FlowHandle, first_address: &str) {
        let moved = move |arrival| {
            let under_dialog = flow.read().is_covered().then(|| usize::from(flow.read().table.is_some()));
            match arrival {
                Some(Arrival::Entry(depth, _)) if Some(depth) == under_dialog => {
                    flow.send(Command::Show(None))
                }
                Some(Arrival::Entry(_, name)) => flow.send(way_to(GameId::parse(&name))),
                Some(Arrival::NewAddress) => flow.send(way_to(None)),
                None => flow.send(Report::Alarm),
            }
            self.written.replace(Some(Vec::new()));
        };
        self.stack.follow(moved);
        // A link may have been followed while the first page was loading.
        moved((history::fragment() != first_address).then_some(Arrival::NewAddress));
    }

    pub fn write(&self, flow: &Flow) {
        let mut places = vec![Place { name: String::new(), fragment: flow.setup.address.clone() }];
        places.extend(
            flow.session().map(|game| Place { name: game.id.to_string(), fragment: flow.address_of_game() }),
        );
        places.extend(places.last().cloned().filter(|_| flow.is_covered()));
        // A game on its way back from storage is not on the board yet.
        let is_coming =
            flow.is_loading() && flow.table.is_none() && matches!(history::current(), Arrival::Entry(1.., _));
        let is_news = self.written.borrow().as_ref().is_some_and(|written| *written != places);
        if is_news && !is_coming && self.stack.write(&places).is_some() {
            self.written.replace(Some(places));
        }
    }
}
