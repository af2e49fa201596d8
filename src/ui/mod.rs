//! The page: `state` holds the signals and all that changes them; the rest shows them.

mod board;
mod controls;
mod dialogs;
mod effects;
mod extras;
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
use state::{App, Fetchers, State};

/// Replaces the static frame of `index.html` with the game, once there is a picture to show.
pub fn start() {
    let _ = any_spawner::Executor::init_wasm_bindgen();
    let owner = Owner::new();
    owner.set();
    std::mem::forget(owner);

    let app = State::create(Fetchers {
        extras: || Box::pin(extras::extras()),
        catalogue: |language| Box::pin(extras::catalogue(language)),
    });
    browser::task::spawn(async move {
        app.speak_language().await;
        app.open_first_page().await;
        if let Some(frame) = browser::find(".app") {
            frame.remove();
        }
        mount_to_body(move || root(app));
        // `assets/js/boot.js` waits for this.
        let _ = web_sys::Event::new("tessera-ready").map(|ready| window().dispatch_event(&ready));
    });
}

/// Sets up what lasts as long as the page. The views are made anew for each language.
fn root(app: App) -> AnyView {
    let (pointer, drag_depth) = (board::Pointer::new(app), intake::listen(app));
    board::listen_to_keys(app);
    effects::effect(move || _ = apply_settings(app));
    effects::effect(move || {
        if app.dialog.read().is_some() {
            app.with_extras(|_| {});
        }
    });
    controls::live(move || {
        app.language.track();
        Some(untrack(|| page(app, pointer, drag_depth)))
    })
}

fn page(app: App, pointer: board::Pointer, drag_depth: RwSignal<u32>) -> AnyView {
    let dialog = move || app.extras.get().map(|extras| untrack(|| (extras.dialog)(app)));
    view! {
        <main class="app" data-screen=move || app.screen.get().key() style=("--aspect", move || app.aspect().to_string())>
            {controls::live(move || Some(screens::header(app)))}
            <div class="stage">
                <div class="frame">{board::board(app, pointer)} {controls::live(move || screens::overlay(app))}</div>
            </div>
            {screens::panels(app)}
            {controls::when(move || app.dialog.read().is_none(), move || notices::notices(app))}
            <p class="unseen" role="status">{move || app.notices.announcement.get()}</p>
            {intake::drop_zone(drag_depth)}
        </main>
        {controls::live(dialog)}
    }
    .into_any()
}

fn apply_settings(app: App) -> Option<()> {
    let theme = match app.settings.read().theme {
        Theme::System => "system",
        Theme::Light => "light",
        Theme::Dark => "dark",
    };
    browser::task::spawn(app.speak_language());
    let root = browser::root()?;
    root.set_lang(app.language.get().tag());
    root.set_attribute("data-theme", theme).ok()?;
    root.toggle_attribute_with_force("data-still", !app.animates()).ok().map(drop)
}
