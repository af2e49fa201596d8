//! The menu.

use leptos::prelude::*;

use super::settings::SettingSwitch;
use crate::flow::{Command, Dialog, Event, Input};
use crate::game::Phase;
use crate::ui::controls::{Button, Look};
use crate::ui::icons::Icon;
use crate::ui::structure::Show;
use crate::ui::use_flow;
use crate::words::Word;

#[component]
pub fn Menu() -> impl IntoView {
    let flow = use_flow();
    let in_game = move || flow.read().table.is_some();
    let is_over = move || flow.table(|table| matches!(table.game().phase(), Phase::Won | Phase::Timeout));
    view! {
        <Show when=in_game>
            <div class="rows">
                <Row label=Word::Restart icon=Icon::RESTART sends=Command::Restart />
                <Row label=Word::Shuffle icon=Icon::SHUFFLE sends=Command::Shuffle />
                <Button label=Word::Solve icon=Icon::SOLVE look=Look::Row disabled=is_over on_press=flow.sends(Input::Solve) />
                <SettingSwitch label=Word::Numbers icon=Icon::NUMBER field=|settings| &mut settings.numbers />
            </div>
        </Show>
        <div class="rows">
            <Row label=Word::SavedGames icon=Icon::SAVED sends=Dialog::SavedGames />
            <Row label=Word::MyPictures icon=Icon::PICTURES sends=Dialog::MyPictures />
            <Row label=Word::Help icon=Icon::HELP sends=Dialog::Help />
        </div>
        // The start screen has these itself.
        <Show when=in_game>
            <div class="rows">
                <Row label=Word::Records icon=Icon::CHART sends=Dialog::Records />
                <Row label=Word::Settings icon=Icon::SETTINGS sends=Dialog::Settings />
            </div>
        </Show>
    }
}

#[component]
fn Row(label: Word, icon: Icon, #[prop(into)] sends: Event) -> impl IntoView {
    view! { <Button label icon look=Look::Row on_press=use_flow().sends(sends) /> }
}
