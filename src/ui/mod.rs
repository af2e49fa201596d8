//! The page: components that read the flow and send it events. `app.rs` is the root.

mod app;
mod board;
mod controls;
mod copy;
mod dialogs;
mod drop_and_paste;
mod icons;
mod jigsaw;
mod names;
mod notices;
mod replays;
mod room;
mod screens;
mod second_taps;
mod structure;

use leptos::prelude::*;
use send_wrapper::SendWrapper;

use crate::browser::{self, events, task};
use crate::runtime::{self, FlowHandle};

/// Replaces the static frame of `index.html` with the game, once there is a picture to show.
pub fn start() {
    console_error_panic_hook::set_once();
    let _ = any_spawner::Executor::init_wasm_bindgen();
    let owner = Owner::new();
    owner.set();
    task::spawn(runtime::run(move || {
        browser::find(".app").into_iter().for_each(|frame| frame.remove());
        owner.with(|| mount_to_body(app::App));
        std::mem::forget(owner);
        events::announce("tessera-ready");
    }));
}

fn use_flow() -> FlowHandle {
    expect_context()
}

/// As Leptos's `Effect`, which is generic and so compiled once for each use.
fn watch(effect: impl FnMut() + 'static) {
    Effect::new(Box::new(effect) as Box<dyn FnMut()>);
}

/// Listens on the window for as long as the component lives.
fn on_window<E: wasm_bindgen::JsCast>(name: &'static str, handle: impl Fn(E) + 'static) {
    StoredValue::new_local(events::Listener::new(&window(), name, handle));
}

/// Works for as long as the component lives, or until the effect that started it runs again.
fn spawn_scoped(work: impl Future<Output = ()> + 'static) {
    let running = SendWrapper::new(task::Latest::default());
    running.start(work);
    on_cleanup(move || running.cancel());
}
