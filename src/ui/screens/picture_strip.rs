//! The pictures to choose from on the start screen.

use leptos::prelude::*;
use tessera_art::{Drawn, Style};
use tessera_game::Grid;

use crate::browser;
use crate::flow::{Command, Flow, Pick};
use crate::picture::{BuiltIn, PictureId};
use crate::store::PictureEntry;
use crate::ui::controls::{Button, CardButton, Choice, Image, Look, RadioGroup};
use crate::ui::icons::{Glyph, Icon};
use crate::ui::photo_chooser::PhotoChooser;
use crate::ui::{room, use_state};
use crate::words::{self, Word};

const RECENT_OWN: usize = 8;

#[component]
pub fn PictureStrip() -> impl IntoView {
    let state = use_state();
    let room = room::use_room();
    let chosen = state.select(|flow| flow.setup.choice.picture);
    let own = state.select(own_in_strip);
    let draw = move |style| state.send(Command::Draw(style, room::shape(room.get_untracked())));
    // Each press draws a new picture.
    let style_button = move |style| {
        let url = browser::file_url(&BuiltIn::from(Drawn { style, ..Drawn::FIRST[0] }).thumbnail_path());
        view! {
            <CardButton class="style" on_press=move || draw(Some(style))>
                <Image url alt=words::style(style).text() />
                <Show when=move || chosen.get().drawn().is_some_and(|drawn| drawn.style == style)>
                    <Glyph icon=Icon::SHUFFLE />
                </Show>
            </CardButton>
        }
    };
    let built_in = move |picture: BuiltIn| {
        let url = browser::file_url(&picture.thumbnail_path());
        view! { <Thumbnail id=PictureId::BuiltIn(picture) url name=Word::for_picture(picture).text() chosen /> }
    };
    view! {
        <div class="pictures">
            <PhotoChooser label=Word::UseMyPhoto icon=Icon::PHOTO look=Look::Chooser multiple=true />
            <Button
                label=Word::SurpriseMe
                icon=Icon::SPARKLE
                look=Look::Chooser
                on_press=move || draw(None)
            />
            <RadioGroup name=Word::Picture class="strip">
                <For each=move || own.get() key=|(number, entry)| (*number, entry.id.0) let((number, entry))>
                    <Thumbnail
                        id=PictureId::Own(entry.id)
                        url=entry.thumbnail
                        name=Word::OwnPicture.with(&[&number])
                        chosen
                    />
                </For>
                {Style::ALL.map(style_button)}
                {BuiltIn::all().chain(BuiltIn::numbers()).map(built_in).collect_view()}
            </RadioGroup>
        </div>
    }
}

/// The latest own pictures and the chosen one, each with its number.
fn own_in_strip(flow: &Flow) -> Vec<(usize, PictureEntry)> {
    let is_shown = |&(number, entry): &(usize, &PictureEntry)| {
        number <= RECENT_OWN || flow.setup.choice.picture == PictureId::Own(entry.id)
    };
    (1..)
        .zip(flow.library.my_pictures())
        .filter(is_shown)
        .map(|(number, entry)| (number, entry.clone()))
        .collect()
}

#[component]
fn Thumbnail(
    id: PictureId,
    url: String,
    #[prop(into)] name: String,
    chosen: Memo<PictureId>,
) -> impl IntoView {
    // Numbers are the same choice on any grid.
    let grid = Grid::clamped(0, 0);
    view! {
        <Choice
            group=Word::Picture
            checked=move || chosen.get().for_grid(grid) == id.for_grid(grid)
            on_change=use_state().sends(Pick::Picture(id))
        >
            <Image url alt=name />
        </Choice>
    }
}
