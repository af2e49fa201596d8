//! Opens the system's chooser for own pictures.

use leptos::prelude::*;

use super::controls::{FileButton, Look};
use super::icons::Icon;
use crate::browser;
use crate::runtime::Pictures;
use crate::words::Word;

#[component]
pub fn PhotoChooser(
    label: Word,
    icon: Icon,
    #[prop(optional)] look: Look,
    #[prop(optional)] multiple: bool,
) -> impl IntoView {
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
    view! {
        <FileButton
            label
            icon
            look
            accept
            multiple
            on_files=move |files| pictures.take_files(files)
            on_open=move || pictures.prepare()
        />
    }
}
