//! The pictures to choose from on the start screen.

use leptos::prelude::*;

use crate::browser;
use crate::flow::{Command, Flow, Pick};
use crate::picture::{BuiltIn, PictureId};
use crate::runtime::{FlowHandle, Pictures, thumbnails};
use crate::store::PictureEntry;
use crate::ui::controls::{Button, CardButton, Choice, FileButton, Image, Look, RadioGroup};
use crate::ui::icons::{Glyph, Icon};
use crate::ui::structure::{Keyed, Show};
use crate::ui::{room, use_flow};
use crate::words::{self, Word};
use tessera_art::{Drawn, Style};

const RECENT_OWN: usize = 8;

#[component]
pub fn PictureStrip() -> impl IntoView {
    let flow = use_flow();
    let own = move |(number, card): (usize, &PictureEntry)| {
        view! { <Thumbnail id=PictureId::Own(card.id) url=card.thumbnail.clone() name=Word::OwnPicture.with(&[&number]) /> }
    };
    let own_ids = move || in_strip(&flow.read()).map(|(_, card)| card.id.to_string()).collect::<String>();
    let built_in = |picture: BuiltIn| {
        let (url, name) =
            (browser::file_url(&picture.thumbnail_path()), Word::for_picture(picture).text().into());
        view! { <Thumbnail id=PictureId::BuiltIn(picture) url name /> }
    };
    view! {
        <div class="pictures">
            <PhotoChooser label=Word::UseMyPhoto icon=Icon::PHOTO look=Look::Chooser multiple=true />
            <Button label=Word::SurpriseMe icon=Icon::SPARKLE look=Look::Chooser on_press=move || draw(flow, None) />
            <RadioGroup name=Word::Picture class="strip">
                <Keyed key=own_ids>
                    {in_strip(&flow.read()).map(own).collect_view()}
                </Keyed>
                {Style::ALL.into_iter().map(|style| view! { <StyleButton style /> }).collect_view()}
                {BuiltIn::all().chain(BuiltIn::numbers()).map(built_in).collect_view()}
            </RadioGroup>
        </div>
    }
}

fn draw(flow: FlowHandle, style: Option<Style>) {
    flow.send(Command::Draw(style, room::shape(room::within(browser::viewport()))));
}

/// Each press draws a new picture.
#[component]
fn StyleButton(style: Style) -> AnyView {
    let (flow, url) =
        (use_flow(), browser::file_url(&BuiltIn::from(Drawn { style, ..Drawn::FIRST[0] }).thumbnail_path()));
    let is_chosen =
        move || flow.page().setup.choice.picture.drawn().is_some_and(|drawn| drawn.style == style);
    view! {
        <CardButton class="style" on_press=move || draw(flow, Some(style))>
            <Image url alt=words::style(style).text() />
            <Show when=is_chosen><Glyph icon=Icon::SHUFFLE /></Show>
        </CardButton>
    }
    .into_any()
}

/// The latest own pictures and the chosen one, each with its number.
fn in_strip(flow: &Flow) -> impl Iterator<Item = (usize, &PictureEntry)> {
    let chosen = flow.setup.choice.picture;
    (1..)
        .zip(flow.my_pictures())
        .filter(move |(number, card)| *number <= RECENT_OWN || chosen == PictureId::Own(card.id))
}

#[component]
fn Thumbnail(id: PictureId, url: String, name: String) -> AnyView {
    // Numbers are the same choice on any grid.
    let (flow, grid) = (use_flow(), tessera_game::Grid::clamped(0, 0));
    view! {
        <Choice group=Word::Picture checked=move || flow.read().setup.choice.picture.for_grid(grid) == id.for_grid(grid) on_change=flow.sends(Pick::Picture(id))>
            <Image url alt=name />
        </Choice>
    }
    .into_any()
}

#[component]
pub fn PhotoChooser(
    label: Word,
    icon: Icon,
    #[prop(optional)] look: Look,
    #[prop(optional)] multiple: bool,
) -> AnyView {
    let pictures = expect_context::<Pictures>();
    // A longer list turns off Android's photo picker, and has Safari convert pictures to HEIC. Other
    // desktops need it: they would grey out what they do not count as an image.
    let is_safari =
        browser::agent_has("Mac OS X") && !browser::agent_has("Chrome") && !browser::agent_has("Firefox");
    let accept = if is_safari || browser::agent_has("Android") {
        "image/*"
    } else {
        "image/*,.heic,.heif,.hif,.avif,.jxl,.dng,.tif,.tiff,.webp,.bmp,.svg,.jfif"
    };
    view! { <FileButton label icon look accept multiple on_files=move |files| pictures.take_files(files) /> }
        .into_any()
}

/// `None` until it has been drawn, or the list of own pictures has come.
pub fn thumbnail_of(picture: PictureId, flow: &Flow) -> Option<String> {
    match picture {
        PictureId::BuiltIn(picture) => thumbnails::of(picture),
        PictureId::Own(id) => {
            flow.own_pictures.iter().find(|card| card.id == id).map(|card| card.thumbnail.clone())
        }
    }
}

/// A blank of the same size stands in while there is no thumbnail.
#[component]
pub fn Miniature(picture: PictureId) -> AnyView {
    let flow = use_flow();
    let url = move || thumbnail_of(picture, &flow.page());
    view! {
        <Keyed key=move || url().is_some().to_string()>
            {url().map_or_else(|| view! { <div class="miniature"></div> }.into_any(), |url| view! { <Image class="miniature" url /> }.into_any())}
        </Keyed>
    }
    .into_any()
}
