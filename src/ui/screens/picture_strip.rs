//! The pictures to choose from on the start screen.

use std::rc::Rc;

use leptos::prelude::*;

use crate::browser;
use crate::picture::{BuiltIn, PictureId};
use crate::ui::controls::{file_button, group, image, live, radio, radios};
use crate::ui::icons::Icon;
use crate::ui::state::App;
use crate::words::Word;

/// Some systems do not count these as images, and would grey them out.
pub const ACCEPT: &str = "image/*,.heic,.heif,.hif,.avif,.tif,.tiff,.webp,.bmp,.svg,.jfif";
const RECENT_OWN: usize = 3;

pub fn picture_strip(app: App) -> AnyView {
    let option = move |id: PictureId, url: String, name: String| {
        radio(
            Word::Picture,
            vec![image("", url, name)],
            move || app.choice.get().picture == id,
            move || app.choose_picture(id),
        )
    };
    let own = move || {
        let cards = app.cards.read();
        let recent = cards.iter().filter(|card| card.listed).take(RECENT_OWN).zip(1..);
        let options = recent.map(|(card, n)| {
            option(PictureId::Own(card.id), card.thumbnail.clone(), Word::OwnPicture.with(&[&n]))
        });
        Some(options.collect::<Vec<_>>().into_any())
    };
    let built_in = BuiltIn::all().map(|picture| {
        option(
            PictureId::BuiltIn(picture),
            browser::file_url(&picture.thumbnail_path()),
            Word::for_picture(picture).text().into(),
        )
    });
    let chooser = file_button(
        "button chooser",
        Word::UseMyPhoto,
        Icon::PHOTO,
        ACCEPT,
        Rc::new(move |files| app.take_files(files)),
    );
    group(
        "pictures",
        vec![chooser, radios("strip", Word::Picture, [live(own)].into_iter().chain(built_in).collect())],
    )
}
