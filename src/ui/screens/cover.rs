//! What lies on the board in place of its picture.

use leptos::prelude::*;

use crate::flow::Input;
use crate::game::Phase;
use crate::ui::controls::{Button, Heading, Look, Text};
use crate::ui::icons::{Glyph, Icon};
use crate::ui::structure::Show;
use crate::ui::use_flow;
use crate::words::Word;

#[component]
pub fn Cover() -> impl IntoView {
    let flow = use_flow();
    let awaits_poster = move || flow.page().awaits_poster();
    view! {
        <Show when=awaits_poster>
            <div class="cover"><Glyph icon=Icon::PICTURES /><Text text=Word::PosterNeeded /></div>
        </Show>
        <Show when=move || flow.page().table.is_none() && flow.page().is_secret() && !awaits_poster()>
            <div class="cover"><Glyph icon=Icon::GIFT /><Text text=Word::SurprisePicture /></div>
        </Show>
        <Show when=move || matches!(flow.page().scene().game, Some((_, Phase::Paused)))>
            <div class="paused">
                <Heading word=Word::Paused />
                <Button label=Word::Resume icon=Icon::PLAY look=Look::Primary on_press=flow.sends(Input::Resume) />
            </div>
        </Show>
    }
}
