//! The start screen.

use leptos::prelude::*;

use super::difficulty::DifficultySelector;
use super::occasional::{Occasional, Part};
use super::options::Options;
use super::picture_strip::{PictureStrip, thumbnail_of};
use crate::flow::{Command, Pick};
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
        <Show when=is_invited><Occasional part=Part::Invitation /></Show>
        <Show when=move || !is_invited()>
            <div class="panel start">
                <div class="choices">
                    <Show when=move || matches!(flow.page().picture_id(), Some(PictureId::Own(_)))>
                        <Occasional part=Part::Framing />
                    </Show>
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

/// A button that goes back into a game, or to a gift that was won.
#[component]
pub fn SavedGame(game: Summary) -> AnyView {
    let (flow, picture) = (use_flow(), game.picture);
    let (challenge, is_won) = (game.challenge.clone().unwrap_or_default(), game.is_settled());
    let is_secret = challenge.surprise && !is_won;
    let thumbnail = move || thumbnail_of(picture, &flow.read()).filter(|_| !is_secret);
    let name = names::game_name(game.origin, (game.mode, game.grid), flow.read().language);
    let (name, detail) = if is_won {
        (words::from(&game.sender).unwrap_or(name), challenge.message)
    } else if flow.read().settings().relaxed {
        (Word::Continue.text().into(), name)
    } else {
        let (moves, time) = (Word::MoveCount.with(&[&game.moves]), words::minutes(game.elapsed));
        (Word::Continue.text().into(), format!("{name} · {moves} · {time}"))
    };
    view! {
        <CardButton class="saved-game" on_press=flow.sends(Command::Continue { id: game.id, resume: true })>
            <Keyed key=move || thumbnail().unwrap_or_default()>
                {thumbnail().map_or_else(|| view! { <Glyph icon=Icon::GIFT /> }.into_any(), |url| view! { <Image url /> }.into_any())}
            </Keyed>
            <Text class="name" text=name />
            <Text class="detail" text=detail />
            <Glyph icon=Icon::NEXT />
        </CardButton>
    }
    .into_any()
}
