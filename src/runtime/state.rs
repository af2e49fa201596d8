//! The flow as views have it: signals to read, and a way to send events.

use futures::channel::mpsc::UnboundedSender;
use leptos::prelude::*;
use tessera_game::{Board, Grid, Millis, Mode, Phase};

use crate::browser::time;
use crate::flow::{Dialog, Event, Flow, Play, Screen, TileState};
use crate::picture::SharedPicture;
use crate::store::{GameId, Settings};
use crate::words::Language;

/// An event, with when the player's input came if that is what it is.
pub(super) type Stamped = (Event, Option<Millis>);

/// With a number that no other has had.
pub type TileSignal = (u32, ArcRwSignal<TileState>);

/// What many views need has a field. For anything else there is [`State::select`].
#[derive(Clone, Copy)]
pub struct State {
    pub screen: Memo<Screen>,
    /// Names the game on show, by its `attempt`: the name of its save may change in play.
    pub game_id: Memo<Option<GameId>>,
    pub phase: Memo<Option<Phase>>,
    pub mode: Memo<Mode>,
    pub grid: Memo<Grid>,
    /// The permutation. A jigsaw has none.
    pub board: Memo<Option<Board>>,
    /// The same with a signal for each tile, so that a move wakes only the tiles that it has moved.
    pub tiles: ReadSignal<Vec<TileSignal>>,
    /// The playing time. Between events it ticks once a second, which wakes nothing else.
    pub clock: Memo<Millis>,
    pub settings: Memo<Settings>,
    pub language: Memo<Language>,
    pub picture: Memo<Option<SharedPicture>>,
    pub is_secret: Memo<bool>,
    pub dialog: Memo<Option<Dialog>>,
    flow: ReadSignal<Flow>,
    inbox: StoredValue<UnboundedSender<Stamped>>,
}

/// The writing end of [`State`], which only the runtime has.
pub(super) struct Publisher {
    pub flow: WriteSignal<Flow>,
    pub now: WriteSignal<Millis>,
    tiles: RwSignal<Vec<TileSignal>>,
    tiles_made: u32,
}

fn select<T: PartialEq + Send + Sync + 'static>(
    flow: ReadSignal<Flow>,
    read: impl Fn(&Flow) -> T + Send + Sync + 'static,
) -> Memo<T> {
    Memo::new(move |_| read(&flow.read()))
}

impl State {
    pub(super) fn new(flow: Flow, inbox: UnboundedSender<Stamped>) -> (Self, Publisher) {
        let (flow, set_flow) = signal(flow);
        let (now, set_now) = signal(0);
        let tiles = RwSignal::default();
        let state = Self {
            screen: select(flow, |flow| flow.scene().screen),
            game_id: select(flow, |flow| flow.shown_play().map(|play| play.session.attempt)),
            phase: select(flow, |flow| flow.shown_play().map(|play| play.game().phase())),
            mode: select(flow, |flow| flow.shape().0),
            grid: select(flow, |flow| flow.shape().1),
            board: select(flow, Flow::board),
            tiles: tiles.read_only(),
            clock: select(flow, move |flow| {
                flow.shown_play().map_or(0, |play| play.game().elapsed(now.get()))
            }),
            settings: select(flow, |flow| flow.settings().clone()),
            language: select(flow, |flow| flow.language.current),
            picture: select(flow, |flow| flow.picture.shown.clone()),
            is_secret: select(flow, Flow::is_secret),
            dialog: select(flow, |flow| flow.dialog),
            flow,
            inbox: StoredValue::new(inbox),
        };
        (state, Publisher { flow: set_flow, now: set_now, tiles, tiles_made: 0 })
    }

    /// Follows one fact about the flow. It is worked out again after every event, so it must be cheap.
    pub fn select<T: PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(&Flow) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        select(self.flow, read)
    }

    /// Follows one fact about the game on show. With no game, it is the default.
    pub fn select_play<T: Default + PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(&Play) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        self.select(move |flow| flow.shown_play().map(&read).unwrap_or_default())
    }

    /// Reads the flow as it is now, and does not follow it.
    pub fn peek<T>(self, read: impl FnOnce(&Flow) -> T) -> T {
        read(&self.flow.read_untracked())
    }

    pub fn peek_play<T: Default>(self, read: impl FnOnce(&Play) -> T) -> T {
        self.peek(|flow| flow.shown_play().map(read).unwrap_or_default())
    }

    /// Only queues it: the flow has not changed when this returns.
    pub fn send(self, event: impl Into<Event>) {
        let event = event.into();
        let came = time::of_current_event().filter(|_| matches!(event, Event::Input(_) | Event::Moves(_)));
        // The runtime listens for as long as the page lives.
        self.inbox.read_value().unbounded_send((event, came)).ok();
    }

    pub fn sends(self, event: impl Into<Event> + Clone + Send + Sync + 'static) -> Callback<()> {
        Callback::new(move |()| self.send(event.clone()))
    }
}

impl Publisher {
    /// Another grid has other signals, so a tile's view is never shown a cell that its grid lacks.
    pub fn publish_tiles(&mut self, tiles: Vec<TileState>) {
        let grid = self.tiles.read_untracked().first().map(|(_, tile)| tile.get_untracked().grid);
        if grid != tiles.first().map(|tile| tile.grid) {
            let numbers = self.tiles_made..;
            self.tiles_made += tiles.len() as u32;
            return self.tiles.set(numbers.zip(tiles.into_iter().map(ArcRwSignal::new)).collect());
        }
        for ((_, signal), tile) in self.tiles.read_untracked().iter().zip(tiles) {
            if signal.get_untracked() != tile {
                signal.set(tile);
            }
        }
    }
}
