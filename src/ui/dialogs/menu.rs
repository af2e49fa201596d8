//! The menu.

use leptos::prelude::*;

use crate::browser::{self, sound};
use crate::flow::{Command, Dialog, Event, Flow, Input, Pick, Setting};
use crate::picture::PictureId;
use crate::runtime::{Archive, together};
use crate::ui::controls::{Button, Choice, Look, RadioGroup, SettingSwitch, Text};
use crate::ui::icons::{Glyph, Icon};
use crate::ui::room::{self, use_room};
use crate::ui::use_state;
use crate::words::{self, Word};
use tessera_game::{Cut, Mode, Phase};

#[component]
pub fn Menu() -> impl IntoView {
    let state = use_state();
    let in_game = state.select(|flow| flow.play.is_some());
    let in_game = move || in_game.get();
    let has_tiles = move || state.board.read().is_some();
    // Only tiles are printed shuffled, and so keep a surprise.
    let can_print = move || !state.is_secret.get() || (has_tiles() && in_game());
    let is_over = move || matches!(state.phase.get(), Some(Phase::Won | Phase::Timeout));
    let is_won_gift = state.select_play(|play| {
        play.session.is_gift() && play.session.outcome.is_some() && !play.session.is_shared()
    });
    let is_invited = state.select(|flow| flow.setup.invitation().is_some());
    let has_gifts = state.select(|flow| flow.library.gifts().next().is_some());
    let has_solve = state.select_play(|play| !play.session.needs_real_win());
    // Not what a friend has sent.
    let can_embed = state.select(|flow| {
        flow.session().map_or(flow.setup.invitation().is_none(), |session| session.challenge.is_none())
    });
    let is_shared = state.select(Flow::is_at_shared_table);
    let can_be_shared = state.select(|flow| {
        let is_unfinished = flow.play.as_ref().is_none_or(|play| !play.is_won());
        let is_jigsaw = flow.shape().0 == Mode::Jigsaw && flow.watching.is_none() && !flow.awaits_poster();
        flow.is_at_shared_table() || (is_jigsaw && is_unfinished && together::has_relay())
    });
    let has_sent_gifts = together::has_relay() && !expect_context::<Archive>().sent_gifts().is_empty();
    let solve = move || {
        state.send(Input::Solve);
        browser::focus_soon("[data-board]");
    };
    view! {
        <Show when=move || can_be_shared.get()>
            <div class="rows">
                <Row label=Word::PlayTogether icon=Icon::PEOPLE sends=Dialog::Together />
            </div>
        </Show>
        <Show when=move || in_game() && !is_shared.get()>
            <div class="rows">
                <Row label=Word::Restart icon=Icon::RESTART sends=Command::Restart />
                <Row label=Word::Shuffle icon=Icon::SHUFFLE sends=Command::Shuffle />
                <Show when=move || has_solve.get()>
                    <Button
                        label=Word::Solve
                        icon=Icon::SOLVE
                        look=Look::Row
                        disabled=is_over
                        on_press=solve
                    />
                </Show>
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
            <WaysToPlay />
            <PuzzleOptions />
        </Show>
        <div class="rows">
            <Show when=move || has_gifts.get()>
                <Row label=Word::Gifts icon=Icon::GIFT sends=Dialog::Gifts />
            </Show>
            <Show when=move || has_sent_gifts>
                <Row label=Word::SentGifts icon=Icon::SHARE sends=Dialog::SentGifts />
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
            <Show when=move || can_embed.get()>
                <Row label=Word::Embed icon=Icon::CODE sends=Dialog::Embed />
            </Show>
            <Row label=Word::Help icon=Icon::HELP sends=Dialog::Help />
        </div>
    }
}

#[component]
fn WaysToPlay() -> impl IntoView {
    let state = use_state();
    let way = move |label: Word, icon, dialog: Dialog| {
        view! { <Button label icon look=Look::Tool on_press=state.sends(dialog) /> }
    };
    let hand_over = move || {
        // The last click before a child's drags, which do not wake the sound on iOS.
        sound::wake();
        state.send(Setting::Child(true));
    };
    view! {
        <div class="ways-to-play">
            {way(Word::Daily, Icon::CALENDAR, Dialog::Daily)} {way(Word::Levels, Icon::FLAG, Dialog::Levels)}
            {way(Word::ForAFriend, Icon::GIFT, Dialog::MakeForSomeone)}
            <Button label=Word::ForAChild icon=Icon::CHILD look=Look::Tool on_press=hand_over />
        </div>
    }
}

/// For the puzzle of the start screen.
#[component]
fn PuzzleOptions() -> impl IntoView {
    let state = use_state();
    let is_turned = state.select(|flow| flow.setup.choice.turned);
    let chosen_cut = state.select(|flow| flow.setup.choice.cut);
    let cut_choice = move |cut: Cut| {
        view! {
            <Choice
                group=Word::Cut
                checked=move || chosen_cut.get() == cut
                on_change=state.sends(Pick::Cut(cut))
            >
                <Text text=words::cut_name(cut) />
            </Choice>
        }
    };
    let room = use_room();
    let own_aspect = state
        .select(|flow| matches!(flow.picture.id(), Some(PictureId::Own(_))).then(|| flow.picture.aspect()));
    let fill = move || state.send(Command::Reshape(room::shape(room.get())));
    view! {
        <div class="rows">
            <Show when=move || state.mode.get() == Mode::Jigsaw>
                <RadioGroup name=Word::Cut>{Cut::ALL.map(cut_choice)}</RadioGroup>
            </Show>
            <SettingSwitch
                label=Word::RelaxedPlay
                icon=Icon::LEAF
                get=|settings| settings.relaxed
                set=Setting::Relaxed
            />
            <Show when=move || state.mode.get() == Mode::Jigsaw>
                <Choice checked=is_turned on_change=move || state.send(Pick::Turned(!is_turned.get()))>
                    <Glyph icon=Icon::ROTATE />
                    <Text text=Word::TurnedPieces />
                </Choice>

            </Show>
            <Row label=Word::Countdown icon=Icon::TIMER sends=Dialog::Countdown />
            <Row label=Word::CropShort icon=Icon::CROP sends=Dialog::Crop />
            <Show when=move || own_aspect.get().is_some_and(|aspect| room::is_wasted(room.get(), aspect))>
                <Button label=Word::FillMyScreen icon=Icon::EXPAND look=Look::Row on_press=fill />
            </Show>
        </div>
    }
}

#[component]
fn FullScreen() -> impl IntoView {
    let state = use_state();
    let is_full = document().fullscreen_element().is_some();
    let switch = move || {
        state.send(Command::Show(None));
        browser::toggle_full_screen();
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
