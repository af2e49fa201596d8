//! What lies on the board in place of its picture.

use leptos::prelude::*;

use super::{Occasional, Part};
use crate::flow::Input;
use crate::ui::controls::{Button, Heading, Look};
use crate::ui::icons::Icon;
use crate::ui::structure::Show;
use crate::ui::use_flow;
use crate::words::Word;
use tessera_game::Phase;

#[component]
pub fn Cover() -> impl IntoView {
    let flow = use_flow();
    let is_wrapped =
        move || flow.page().awaits_poster() || (flow.page().table.is_none() && flow.page().is_secret());
    view! {
        <Show when=is_wrapped><div class="cover"><Occasional part=Part::Wrapping /></div></Show>
        <Show when=move || matches!(flow.page().scene().game, Some((_, Phase::Paused)))>
            <div class="paused">
                <Heading word=Word::Paused />
                <Button label=Word::Resume icon=Icon::PLAY look=Look::Primary on_press=flow.sends(Input::Resume) />
            </div>
        </Show>
    }
}
