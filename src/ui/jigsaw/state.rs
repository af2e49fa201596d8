//! The signals of one game's table.

use std::sync::Arc;

use leptos::prelude::*;
use leptos_use::utils::Pausable;
use leptos_use::{UseRafFnOptions, use_raf_fn_with_options};
use tessera_game::{Millis, Move};
use web_sys::ImageBitmap;

use crate::flow::Event;
use crate::input::jigsaw::{Camera, Jigsaw, Layout, PlayerView, Tray};
use crate::runtime::State;
use crate::runtime::together::JoinedTable;

#[derive(Clone, Copy)]
pub struct TableState {
    pub view: RwSignal<PlayerView>,
    pub layout: Memo<Arc<Layout>>,
    pub camera: Memo<Camera>,
    pub tray: Memo<Tray>,
    /// Once it is decoded.
    pub picture: ReadSignal<Option<ImageBitmap>, LocalStorage>,
    pub picture_has_failed: ReadSignal<bool>,
    /// Has the picture decoded, and everything painted, afresh.
    pub picture_request: Trigger,
    /// The table has been painted whole, once.
    pub is_painted: RwSignal<bool>,
    pub jigsaw: Memo<Jigsaw>,
    /// What a screen reader is told.
    pub spoken: RwSignal<String>,
}

impl TableState {
    pub fn new(jigsaw: Memo<Jigsaw>, view: PlayerView) -> Self {
        let view = RwSignal::new(view);
        let (picture_request, is_painted) = (Trigger::new(), RwSignal::new(false));
        let (picture, picture_has_failed) =
            super::picture::use_bitmap(jigsaw.read_untracked().pieces().grid, picture_request, is_painted);
        let arrangement = Memo::new(move |_| view.read().arrangement.clone());
        let layout = move |_: Option<&_>| Arc::new(Layout::new(&jigsaw.read(), &arrangement.read()));
        Self {
            view,
            layout: Memo::new_with_compare(layout, |_, _| true),
            camera: Memo::new(move |_| view.read().camera),
            tray: Memo::new(move |_| view.read().tray),
            picture,
            picture_has_failed,
            picture_request,
            is_painted,
            jigsaw,
            spoken: RwSignal::default(),
        }
    }

    /// The flow hears of the moves before the page hears of the view, so that a dropped piece is not first put back.
    pub fn play(self, state: State, moves: impl FnOnce(&mut PlayerView, &Layout) -> Vec<Move>) {
        self.update(|view, layout| {
            let moves = layout.permitted(moves(view, layout));
            match untrack(JoinedTable::current) {
                _ if moves.is_empty() => {}
                Some(shared) if view.is_shared => shared.play.run(moves),
                _ => state.send(Event::Moves(moves)),
            }
        });
    }

    /// Changes the view, given what it shows.
    pub fn update(self, change: impl FnOnce(&mut PlayerView, &Layout)) {
        let layout = self.layout.get_untracked();
        self.view.update(|view| change(view, &layout));
    }
}

/// `step` is given the time since the last frame.
pub fn each_frame_while(
    is_needed: impl Fn() -> bool + Send + Sync + 'static,
    step: impl Fn(Millis) + 'static,
) {
    let options = UseRafFnOptions::default().immediate(false);
    let Pausable { pause, resume, .. } =
        use_raf_fn_with_options(move |frame| step(frame.delta as Millis), options);
    let is_needed = Memo::new(move |_| is_needed());
    Effect::new(move || if is_needed.get() { resume() } else { pause() });
}
