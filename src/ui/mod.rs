//! The page: `state` holds the signals and all that changes them; the rest shows them.

mod board;
mod controls;
mod dialogs;
mod fingers;
mod icons;
mod intake;
mod motion;
mod notices;
mod screens;
mod state;

use leptos::prelude::*;

use crate::browser;
use crate::store::Theme;
use state::{App, State};

/// Replaces the static frame of `index.html` with the game, once there is a picture to show.
pub fn start() {
    let _ = any_spawner::Executor::init_wasm_bindgen();
    let owner = Owner::new();
    owner.set();
    std::mem::forget(owner);

    let app = State::create();
    browser::task::spawn(async move {
        app.open_first_page().await;
        if let Some(frame) = browser::find(".app") {
            frame.remove();
        }
        mount_to_body(move || page(app));
    });
}

fn page(app: App) -> impl IntoView {
    let drop_zone = intake::drop_zone(app);
    board::listen_to_keys(app);
    Effect::new(move || _ = apply_settings(app));
    view! {
        <main class="app" data-screen=move || app.screen.get().key() style=("--aspect", move || app.aspect().to_string())>
            {move || screens::header(app)}
            <div class="stage">
                <div class="frame">{board::board(app)} {move || screens::overlay(app)}</div>
            </div>
            {screens::panels(app)}
            {move || app.dialog.read().is_none().then(|| notices::notices(app))}
            <p class="unseen" role="status">{move || app.notices.announcement.get()}</p>
            {drop_zone}
        </main>
        {dialogs::dialog(app)}
    }
}

fn apply_settings(app: App) -> Option<()> {
    let theme = match app.settings.read().theme {
        Theme::System => "system",
        Theme::Light => "light",
        Theme::Dark => "dark",
    };
    let root = browser::root()?;
    root.set_attribute("data-theme", theme).ok()?;
    root.toggle_attribute_with_force("data-still", !app.animates()).ok().map(drop)
}
