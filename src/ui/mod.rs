//! The page: components that read signals and send events. `app.rs` is the root.

mod app;
mod board;
mod controls;
mod copy;
mod dialogs;
mod drop_and_paste;
mod icons;
mod jigsaw;
mod lazy;
mod miniature;
mod modal;
mod names;
mod notices;
mod palm;
mod parts;
mod photo_chooser;
mod replays;
mod room;
mod saved_game;
mod screens;
mod second_taps;
mod together;

use leptos::prelude::*;
use leptos::task::spawn_local;
use send_wrapper::SendWrapper;

use crate::browser::task::Latest;
use crate::browser::{self, events};
use crate::runtime::{self, State};

/// Replaces the static frame of `index.html` with the game, once there is a picture to show.
pub fn start() {
    console_error_panic_hook::set_once();
    any_spawner::Executor::init_wasm_bindgen().ok();
    // The runtime's signals and listeners outlive every view.
    let owner = Owner::new();
    owner.set();
    spawn_local(async move {
        runtime::run(|| {
            if let Some(frame) = browser::find(".app") {
                frame.remove();
            }
            owner.with(app::mount);
            events::announce("tessera-ready");
        })
        .await;
    });
}

fn use_state() -> State {
    expect_context()
}

/// Works for as long as the component lives, or until the effect that started it runs again.
fn spawn_scoped(work: impl Future<Output = ()> + 'static) {
    let running = SendWrapper::new(Latest::default());
    running.start(work);
    on_cleanup(move || running.cancel());
}
