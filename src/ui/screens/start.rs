//! The start screen's panel.

use std::rc::Rc;

use leptos::prelude::*;
use web_sys::Event;

use super::picture_strip::picture_strip;
use crate::browser::{self, events::Listener};
use crate::game::{Difficulty, FINGER_PIXELS, Grid, Mode};
use crate::picture::PictureId;
use crate::store::Summary;
use crate::ui::controls::{
    Button, button, content_button, group, image, label, live, live_label, opener, radio, radios, when,
};
use crate::ui::icons::Icon;
use crate::ui::state::{App, Dialog};
use crate::words::{self, Word};

pub fn panel(app: App) -> Vec<AnyView> {
    let choices = vec![
        live(move || app.saved_games.read().first().map(|game| saved_game(app, game))),
        picture_strip(app),
        modes(app),
        difficulties(app),
        when(move || app.choice.get().difficulty == Difficulty::Custom, move || custom_grid(app)),
        small_tiles_note(app),
        options(app),
    ];
    vec![
        group("choices", choices),
        button(Word::Start, move || app.start()).class("button primary start-button").view(),
    ]
}

/// The other ways to play, one tap aside.
pub fn places(app: App) -> AnyView {
    let places = [
        (Word::Levels, Icon::FLAG, Dialog::Levels),
        (Word::Daily, Icon::CALENDAR, Dialog::Daily),
        (Word::Records, Icon::CHART, Dialog::Records),
        (Word::Settings, Icon::SETTINGS, Dialog::Settings),
    ];
    group(
        "places",
        places.map(|(word, icon, dialog)| opener(app, word, dialog).icon(icon).class("tool").view()).into(),
    )
}

/// What else can be done with the chosen puzzle.
fn options(app: App) -> AnyView {
    let countdown = move || {
        let content = match app.chosen_limit() {
            Some(seconds) => vec![label("unseen", Word::Countdown.text()), label("", words::limit(seconds))],
            None => vec![label("", Word::Countdown.text())],
        };
        let open = Rc::new(move || app.dialog.set(Some(Dialog::Countdown)));
        Some(content_button("quiet", [Icon::TIMER.view()].into_iter().chain(content).collect(), open))
    };

    let option = |word, icon, dialog| {
        button(word, move || app.open_with_picture(dialog)).icon(icon).class("quiet").view()
    };
    group(
        "options",
        vec![
            option(Word::CropShort, Icon::CROP, Dialog::Crop),
            live(countdown),
            option(Word::ForAFriend, Icon::GIFT, Dialog::MakeForSomeone),
        ],
    )
}

/// A button that goes back into a game.
pub fn saved_game(app: App, game: &Summary) -> AnyView {
    let thumbnail = match game.picture {
        _ if game.challenge.as_ref().is_some_and(|challenge| challenge.surprise) => None,
        PictureId::BuiltIn(picture) => Some(browser::file_url(&picture.thumbnail_path())),
        PictureId::Own(id) => {
            app.cards.read().iter().find(|card| card.id == id).map(|card| card.thumbnail.clone())
        }
    };
    let (id, name) = (game.id, words::game_name(Some(game.origin), game.mode, game.grid));
    let progress =
        format!("{name} · {} · {}", Word::MoveCount.with(&[&game.moves]), words::minutes(game.elapsed));
    let content = vec![
        thumbnail.map_or_else(|| Icon::GIFT.view(), |url| image("", url, String::new())),
        label("name", Word::Continue.text()),
        label("detail", progress),
        Icon::NEXT.view(),
    ];
    content_button("saved-game", content, Rc::new(move || app.resume_saved(id)))
}

fn modes(app: App) -> AnyView {
    let option = |(mode, icon): (Mode, Icon)| {
        let content = vec![icon.view(), label("", Word::for_mode(mode).text())];
        radio(
            Word::Mode,
            content,
            move || app.choice.get().mode == mode,
            move || app.choose_shape(&|choice| choice.mode = mode),
        )
    };
    radios("segments", Word::Mode, [(Mode::Swap, Icon::SWAP), (Mode::Slide, Icon::SLIDE)].map(option).into())
}

fn difficulties(app: App) -> AnyView {
    let option = |difficulty: Difficulty| {
        let size = move || {
            words::dimensions(difficulty.grid(app.choice.get().mode).unwrap_or(app.choice.get().custom))
        };
        let content = vec![label("", Word::for_difficulty(difficulty).text()), live_label("detail", size)];
        let choose = move || {
            app.choose_shape(&|choice| choice.difficulty = difficulty);
            // On a small screen, the steppers appear below the fold.
            if difficulty == Difficulty::Custom {
                browser::scroll_to_end_soon(".choices");
            }
        };
        radio(Word::Difficulty, content, move || app.choice.get().difficulty == difficulty, choose)
    };
    radios("segments stacked", Word::Difficulty, Difficulty::ALL.map(option).into())
}

fn custom_grid(app: App) -> AnyView {
    let columns =
        stepper(app, Word::Columns, Grid::cols, |grid, cols| Grid::clamped(cols, grid.rows().into()));
    let rows = stepper(app, Word::Rows, Grid::rows, |grid, rows| Grid::clamped(grid.cols().into(), rows));
    group("steppers", vec![columns, rows])
}

fn stepper(app: App, name: Word, side: fn(Grid) -> u16, with_side: fn(Grid, u32) -> Grid) -> AnyView {
    let value = move || u32::from(side(app.choice.get().custom));
    let set = move |length| app.choose_shape(&|choice| choice.custom = with_side(choice.custom, length));
    let step = |word: Word, icon, by: i32| {
        let stepped = move || value().saturating_add_signed(by);
        Button::new(word.with(&[&name.text()]), Rc::new(move || set(stepped()))).icon_only(icon).view()
    };
    let typed = |event: &Event| event_target_value(event).parse::<u32>().ok();
    let input = view! {
        <label>
            <input
                type="number"
                inputmode="numeric"
                min=Grid::SIDES.start().to_string()
                max=Grid::SIDES.end().to_string()
                prop:value=move || value().to_string()
                // The "1" of "12" must not be corrected while it is being typed.
                on:input=move |event| typed(&event).into_iter().filter(|length| Grid::SIDES.contains(length)).for_each(set)
                on:change=move |event| set(typed(&event).unwrap_or_else(value))
            />
            {label("detail", name.text())}
        </label>
    };
    group(
        "stepper",
        vec![step(Word::Fewer, Icon::MINUS, -1), input.into_any(), step(Word::More, Icon::PLUS, 1)],
    )
}

fn small_tiles_note(app: App) -> AnyView {
    let viewport = RwSignal::new(browser::viewport());
    StoredValue::new_local(Listener::new(&window(), "resize", move |_: Event| {
        viewport.set(browser::viewport())
    }));
    let too_small = move || {
        // Roughly the board in play, which takes nearly all of the screen that its shape allows.
        let ((width, height), aspect, grid) = (viewport.get(), app.aspect(), app.choice.get().grid());
        let board_width = width.min(height * aspect) * 0.95;
        (board_width / f64::from(grid.cols())).min(board_width / aspect / f64::from(grid.rows()))
            < FINGER_PIXELS
    };
    let note = when(too_small, || label("note", Word::TilesTooSmall.text()));
    view! { <div class="notes" role="status">{note}</div> }.into_any()
}
