//! Keeps the browser's history in step with the flow, and the flow with Back, Forward and links.
//!
//! It holds the start screen, then the game if there is one, then an open dialog or a game being watched.

use std::cell::RefCell;
use std::rc::Rc;

use super::State;
use crate::browser::history::{self, Arrival, Place, Stack};
use crate::flow::{Command, Flow, Report};
use crate::share::Link;
use crate::store::GameId;

#[derive(Default)]
pub struct History {
    stack: Rc<Stack>,
    /// `None` until the first page is showing.
    written: RefCell<Option<Vec<Place>>>,
}

pub fn first_page(flow: &Flow) -> Command {
    way_to(match history::current() {
        Arrival::Entry(_, name) => GameId::parse(&name).filter(|&id| flow.library.has_game(id)),
        Arrival::NewAddress => {
            flow.library.game_left_open().filter(|_| Link::parse(&history::fragment()) == Ok(None))
        }
    })
}

fn way_to(game: Option<GameId>) -> Command {
    game.map_or(Command::OpenAddress(history::fragment()), |id| Command::Continue { id, resume: false })
}

impl History {
    pub fn start(self: &Rc<Self>, state: State, first_address: &str) {
        let this = self.clone();
        self.stack.follow(Rc::new(move |arrival| this.moved(arrival, state)));
        // A link may have been followed while the first page was loading.
        self.moved((history::fragment() != first_address).then_some(Arrival::NewAddress), state);
    }

    fn moved(&self, arrival: Option<Arrival>, state: State) {
        let under_dialog = state.peek(|flow| flow.is_covered().then_some(usize::from(flow.play.is_some())));
        match arrival {
            Some(Arrival::Entry(depth, _)) if Some(depth) == under_dialog => state.send(Command::Show(None)),
            Some(Arrival::Entry(_, name)) => state.send(way_to(GameId::parse(&name))),
            Some(Arrival::NewAddress) => state.send(way_to(None)),
            None => state.send(Report::Alarm),
        }
        self.written.replace(Some(Vec::new()));
    }

    pub fn write(&self, flow: &Flow) {
        // A frame shares its history with the page around it.
        if flow.embedded.is_some() {
            return;
        }
        let mut places = vec![Place { name: String::new(), fragment: flow.setup.address.clone() }];
        places.extend(
            flow.session().map(|game| Place { name: game.id.to_string(), fragment: flow.address_of_game() }),
        );
        places.extend(places.last().cloned().filter(|_| flow.is_covered()));
        // A game on its way back from storage is not on the board yet.
        let is_coming = flow.picture.is_loading()
            && flow.play.is_none()
            && matches!(history::current(), Arrival::Entry(1.., _));
        let has_changed = self.written.borrow().as_ref().is_some_and(|written| *written != places);
        if has_changed && !is_coming && self.stack.write(&places).is_some() {
            self.written.replace(Some(places));
        }
    }
}
