//! The first page of Pictures: mine, the site's own, today's and other new ones, real ones by theme, and the gallery.

use leptos::prelude::*;
use tessera_art::{Drawn, Style};
use tessera_game::Grid;

use super::memory::{Memory, Scroller};
use super::shelf_tiles::ShelfTiles;
use super::site_shelf::SiteShelf;
use super::tile::PictureTile;
use crate::browser;
use crate::flow::{Command, Dialog, Flow, Pick};
use crate::picture::{BuiltIn, PictureId};
use crate::runtime::thumbnails;
use crate::ui::controls::{Button, Look, Text};
use crate::ui::icons::{Glyph, Icon};
use crate::ui::{room, use_state};
use crate::words::{self, Word};

/// The rest are in My pictures.
const RECENT_OWN: usize = 12;

#[component]
pub fn Overview(memory: Memory) -> impl IntoView {
    view! {
        <Scroller top=memory.overview_top>
            <Mine />
            <SiteShelf />
            <DrawnAnew />
            <section>
                <h3>{Word::RealPictures.text()}</h3>
                <Text class="detail" text=Word::RealPicturesAbout />
                <ShelfTiles memory />
            </section>
            <section>
                <h3>{Word::DrawnPictures.text()}</h3>
                <div class="picture-grid">
                    {BuiltIn::all().chain(BuiltIn::numbers()).map(built_in).collect_view()}
                </div>
            </section>
        </Scroller>
    }
}

#[component]
fn Mine() -> impl IntoView {
    let state = use_state();
    let own = state.select(recent_own);
    view! {
        <Show when=move || !own.read().is_empty()>
            <section>
                <h3>{Word::MyPictures.text()}</h3>
                <Button
                    label=Word::MyPictures
                    icon=Icon::ONWARD
                    look=Look::Icon
                    on_press=state.sends(Dialog::MyPictures)
                />
                <div class="picture-grid">
                    <For
                        each=move || own.get()
                        key=|(number, id, _)| (*number, String::from(*id))
                        let((number, id, url))
                    >
                        <Choosable id url name=Word::OwnPicture.with(&[&number]) hides_name=true />
                    </For>
                </div>
            </section>
        </Show>
    }
}

/// The latest own pictures and the chosen one, each with its number and thumbnail.
fn recent_own(flow: &Flow) -> Vec<(usize, PictureId, String)> {
    (1..)
        .zip(flow.library.my_pictures())
        .filter(|(number, entry)| {
            *number <= RECENT_OWN || flow.setup.choice.picture == PictureId::Own(entry.id)
        })
        .map(|(number, entry)| (number, PictureId::Own(entry.id), entry.thumbnail.clone()))
        .collect()
}

/// But for today's, each press draws a new picture.
#[component]
fn DrawnAnew() -> impl IntoView {
    let state = use_state();
    let room = room::use_room();
    let draw = move |style| state.send(Command::Draw(style, room::shape(room.get_untracked())));
    let sample = |style| browser::file_url(&BuiltIn::from(Drawn::new(style, 0, (1, 1))).thumbnail_path());
    let style_tile = move |style| {
        view! { <PictureTile url=sample(style) name=words::style(style).text() on_press=move || draw(Some(style)) /> }
    };
    let today = BuiltIn::from(Drawn::of_day(state.peek(Flow::today)));
    view! {
        <section>
            <h3>{Word::DrawnAnew.text()}</h3>
            <div class="picture-grid one-row">
                <PictureTile
                    url=Signal::derive(move || thumbnails::of(today))
                    name=Word::Today.text()
                    on_press=state.sends(Command::PlayDaily)
                />
                <button type="button" class="picture-tile theme" on:click=move |_| draw(None)>
                    <Glyph icon=Icon::SPARKLE />
                    <Text text=Word::SurpriseMe />
                </button>
                {Style::ALL.into_iter().map(style_tile).collect_view()}
            </div>
        </section>
    }
}

fn built_in(picture: BuiltIn) -> impl IntoView {
    let url = browser::file_url(&picture.thumbnail_path());
    view! { <Choosable id=PictureId::BuiltIn(picture) url name=Word::for_picture(picture).text() /> }
}

#[component]
fn Choosable(
    id: PictureId,
    url: String,
    #[prop(into)] name: String,
    #[prop(optional)] hides_name: bool,
) -> impl IntoView {
    let state = use_state();
    // Numbers are the same choice on any grid.
    let grid = Grid::clamped(0, 0);
    let is_chosen = state.select(move |flow| flow.setup.choice.picture.for_grid(grid) == id.for_grid(grid));
    view! { <PictureTile url name hides_name is_chosen on_press=state.sends(Pick::Picture(id)) /> }
}
