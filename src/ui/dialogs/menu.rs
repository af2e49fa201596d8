//! The menu.

use leptos::prelude::*;

use crate::browser;
use crate::flow::{Command, Dialog, Event, Input, Setting};
use crate::ui::controls::{Button, Look, SettingSwitch};
use crate::ui::icons::Icon;
use crate::ui::use_state;
use crate::words::Word;
use tessera_game::Phase;

#[component]
pub fn Menu() -> impl IntoView {
    let state = use_state();
    let in_game = state.select(|flow| flow.play.is_some());
    let in_game = move || in_game.get();
    let has_tiles = move || state.board.read().is_some();
    // Only tiles are printed shuffled, and so keep a surprise.
    let can_print = move || !state.is_secret.get() || (has_tiles() && in_game());
    let is_over = move || matches!(state.phase.get(), Some(Phase::Won | Phase::Timeout));
    let is_won_gift = state.select_play(|play| play.session.is_gift() && play.session.outcome.is_some());
    let is_invited = state.select(|flow| flow.setup.invitation().is_some());
    let has_gifts = state.select(|flow| flow.library.gifts().next().is_some());
    let solve = move || {
        state.send(Input::Solve);
        browser::focus_soon("[data-board]");
    };
    view! {
        <Show when=in_game>
            <div class="rows">
                <Row label=Word::Restart icon=Icon::RESTART sends=Command::Restart />
                <Row label=Word::Shuffle icon=Icon::SHUFFLE sends=Command::Shuffle />
                <Button label=Word::Solve icon=Icon::SOLVE look=Look::Row disabled=is_over on_press=solve />
                <Show when=has_tiles>
                    <SettingSwitch
                        label=Word::Numbers
                        icon=Icon::NUMBER
                        get=|settings| settings.numbers
                        set=Setting::Numbers
                    />
                </Show>
            </div>
        </Show>
        // What the win of a gift leaves out.
        <Show when=move || is_won_gift.get()>
            <div class="rows">
                <Row label=Word::Replay icon=Icon::RESTART sends=Command::Replay />
                <Row label=Word::Next icon=Icon::NEXT sends=Command::Next />
                <Row label=Word::Share icon=Icon::SHARE sends=Dialog::Share />
            </div>
        </Show>
        <Show when=move || !in_game() && !is_invited.get()>
            <div class="rows">
                <Row label=Word::CropShort icon=Icon::CROP sends=Dialog::Crop />
                <Row label=Word::Countdown icon=Icon::TIMER sends=Dialog::Countdown />
            </div>
        </Show>
        <div class="rows">
            <Show when=move || has_gifts.get()>
                <Row label=Word::Gifts icon=Icon::GIFT sends=Dialog::Gifts />
            </Show>
            <Row label=Word::SavedGames icon=Icon::SAVED sends=Dialog::SavedGames />
            <Row label=Word::MyPictures icon=Icon::PICTURES sends=Dialog::MyPictures />
            <Row label=Word::Records icon=Icon::CHART sends=Dialog::Records />
            <Show when=move || state.board.get().is_some_and(|board| board.gap().is_some())>
                <Row label=Word::Scramble icon=Icon::NUMBER sends=Dialog::Scramble />
            </Show>
        </div>
        <div class="rows">
            <Row label=Word::Settings icon=Icon::SETTINGS sends=Dialog::Settings />
            <Show when=|| document().fullscreen_enabled()>
                <FullScreen />
            </Show>
            <Show when=can_print>
                <Button
                    label=Word::Print
                    icon=Icon::PRINT
                    look=Look::Row
                    on_press=|| window().print().unwrap_or_default()
                />
            </Show>
            <Row label=Word::Help icon=Icon::HELP sends=Dialog::Help />
        </div>
    }
}

#[component]
fn FullScreen() -> impl IntoView {
    let state = use_state();
    let is_full = document().fullscreen_element().is_some();
    let switch = move || {
        state.send(Command::Show(None));
        if is_full {
            document().exit_fullscreen();
        } else {
            browser::root().and_then(|root| root.request_fullscreen().ok());
        }
    };
    view! {
        <Button
            label=if is_full { Word::LeaveFullScreen } else { Word::FullScreen }
            icon=Icon::EXPAND
            look=Look::Row
            on_press=switch
        />
    }
}

#[component]
fn Row(label: Word, icon: Icon, #[prop(into)] sends: Event) -> impl IntoView {
    view! { <Button label icon look=Look::Row on_press=use_state().sends(sends) /> }
}
