//! The start screen.

use leptos::prelude::*;

use super::difficulty::DifficultySelector;
use super::invitation::Invitation;
use super::picture_strip::PictureStrip;
use crate::browser;
use crate::flow::{Command, Dialog, Pick};
use crate::game::Mode;
use crate::picture::PictureId;
use crate::store::Summary;
use crate::ui::controls::{Button, CardButton, Choice, Image, Look, RadioGroup, Text};
use crate::ui::icons::{Glyph, Icon};
use crate::ui::structure::{Keyed, Show};
use crate::ui::{names, use_flow};
use crate::words::{self, Word};

#[component]
pub fn StartScreen() -> impl IntoView {
    let flow = use_flow();
    let is_invited = move || flow.read().setup.invitation().is_some();
    let latest = move || flow.read().unfinished_games().next().cloned();
    view! {
        <div class="places">
            <Button label=Word::Levels icon=Icon::FLAG look=Look::Tool on_press=flow.sends(Dialog::Levels) />
            <Button label=Word::Daily icon=Icon::CALENDAR look=Look::Tool on_press=flow.sends(Dialog::Daily) />
            <Button label=Word::Records icon=Icon::CHART look=Look::Tool on_press=flow.sends(Dialog::Records) />
            <Button label=Word::Settings icon=Icon::SETTINGS look=Look::Tool on_press=flow.sends(Dialog::Settings) />
        </div>
        <Show when=is_invited><Invitation /></Show>
        <Show when=move || !is_invited()>
            <div class="panel start">
                <div class="choices">
                    <Keyed key=move || latest().map(|game| format!("{} {}", game.id, game.elapsed + u64::from(game.moves))).unwrap_or_default()>
                        {latest().map(|game| view! { <SavedGame game /> })}
                    </Keyed>
                    <PictureStrip />
                    <ModeSelector />
                    <DifficultySelector />
                    <Options />
                </div>
                <Button label=Word::Start look=Look::Start on_press=flow.sends(Command::Start) />
            </div>
        </Show>
    }
}

#[component]
fn ModeSelector() -> impl IntoView {
    let flow = use_flow();
    let option = move |mode: Mode| {
        view! {
            <Choice group=Word::Mode checked=move || flow.read().setup.choice.mode == mode on_change=flow.sends(Pick::Mode(mode))>
                <Glyph icon=Icon(mode.row().icon) />
                <Text text=Word::for_mode(mode) />
            </Choice>
        }
    };
    view! { <RadioGroup name=Word::Mode>{Mode::ALL.into_iter().map(option).collect_view()}</RadioGroup> }
}

/// What else can be done with the chosen puzzle.
#[component]
fn Options() -> impl IntoView {
    let flow = use_flow();
    let limit = move || flow.read().setup.limit().map(words::limit);
    view! {
        <div class="options">
            <Button label=Word::CropShort icon=Icon::CROP look=Look::Quiet on_press=flow.sends(Dialog::Crop) />
            <CardButton class="quiet" on_press=flow.sends(Dialog::Countdown)>
                <Glyph icon=Icon::TIMER />
                <Text class="unseen" text=move || limit().map_or("", |_| Word::Countdown.text()).to_owned() />
                <Text text=move || limit().unwrap_or(Word::Countdown.text().into()) />
            </CardButton>
            <Button label=Word::ForAFriend icon=Icon::GIFT look=Look::Quiet on_press=flow.sends(Dialog::MakeForSomeone) />
        </div>
    }
}

/// A button that goes back into a game.
#[component]
pub fn SavedGame(game: Summary) -> AnyView {
    let (flow, picture) = (use_flow(), game.picture);
    let is_surprise = game.challenge.as_ref().is_some_and(|challenge| challenge.surprise);
    let thumbnail = move || match picture {
        _ if is_surprise => None,
        PictureId::BuiltIn(picture) => Some(browser::file_url(&picture.thumbnail_path())),
        PictureId::Own(id) => {
            flow.read().own_pictures.iter().find(|card| card.id == id).map(|card| card.thumbnail.clone())
        }
    };
    let name = names::game_name(game.origin, (game.mode, game.grid), flow.read().language);
    let progress =
        format!("{name} · {} · {}", Word::MoveCount.with(&[&game.moves]), words::minutes(game.elapsed));
    view! {
        <CardButton class="saved-game" on_press=flow.sends(Command::Continue { id: game.id, resume: true })>
            <Keyed key=move || thumbnail().unwrap_or_default()>
                {thumbnail().map_or_else(|| view! { <Glyph icon=Icon::GIFT /> }.into_any(), |url| view! { <Image url /> }.into_any())}
            </Keyed>
            <Text class="name" text=Word::Continue />
            <Text class="detail" text=progress />
            <Glyph icon=Icon::NEXT />
        </CardButton>
    }
    .into_any()
}
