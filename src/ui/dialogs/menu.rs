//! The menu.

use leptos::prelude::*;
use tessera_game::Mode;

use crate::browser;
use crate::flow::{Command, Dialog, Event, Input};
use crate::ui::controls::{Button, Look, SettingSwitch};
use crate::ui::icons::Icon;
use crate::ui::structure::Show;
use crate::ui::use_flow;
use crate::words::Word;
use tessera_game::Phase;

#[component]
pub fn Menu() -> impl IntoView {
    let flow = use_flow();
    let in_game = move || flow.read().table.is_some();
    let has_tiles = move || flow.read().shape().0 != Mode::Jigsaw;
    let is_over = move || flow.table(|table| matches!(table.game().phase(), Phase::Won | Phase::Timeout));
    view! {
        <Show when=in_game>
            <div class="rows">
                <Row label=Word::Restart icon=Icon::RESTART sends=Command::Restart />
                <Row label=Word::Shuffle icon=Icon::SHUFFLE sends=Command::Shuffle />
                <Button label=Word::Solve icon=Icon::SOLVE look=Look::Row disabled=is_over on_press=flow.sends(Input::Solve) />
                <Show when=has_tiles><SettingSwitch label=Word::Numbers icon=Icon::NUMBER field=|settings| &mut settings.numbers /></Show>
            </div>
        </Show>
        // What the win of a gift leaves out.
        <Show when=move || flow.table(|table| table.session.is_gift() && table.session.outcome.is_some())>
            <div class="rows">
                <Row label=Word::Replay icon=Icon::RESTART sends=Command::Replay />
                <Row label=Word::Next icon=Icon::NEXT sends=Command::Next />
                <Row label=Word::Share icon=Icon::SHARE sends=Dialog::Share />
            </div>
        </Show>
        <Show when=move || !in_game() && flow.read().setup.invitation().is_none()>
            <div class="rows">
                <Row label=Word::CropShort icon=Icon::CROP sends=Dialog::Crop />
                <Row label=Word::Countdown icon=Icon::TIMER sends=Dialog::Countdown />
            </div>
        </Show>
        <div class="rows">
            <Show when=move || flow.read().gifts().next().is_some()>
                <Row label=Word::Gifts icon=Icon::GIFT sends=Dialog::Gifts />
            </Show>
            <Row label=Word::SavedGames icon=Icon::SAVED sends=Dialog::SavedGames />
            <Row label=Word::MyPictures icon=Icon::PICTURES sends=Dialog::MyPictures />
            <Row label=Word::Records icon=Icon::CHART sends=Dialog::Records />
            <Show when=move || flow.read().board().gap().is_some()><Row label=Word::Scramble icon=Icon::NUMBER sends=Dialog::Scramble /></Show>
        </div>
        <div class="rows">
            <Row label=Word::Settings icon=Icon::SETTINGS sends=Dialog::Settings />
            <Show when=|| document().fullscreen_enabled()><FullScreen /></Show>
            <Show when=move || has_tiles() && (in_game() || !flow.read().is_secret())>
                <Button label=Word::Print icon=Icon::PRINT look=Look::Row on_press=|| _ = window().print() />
            </Show>
            <Row label=Word::Help icon=Icon::HELP sends=Dialog::Help />
        </div>
    }
}

#[component]
fn FullScreen() -> impl IntoView {
    let (flow, is_full) = (use_flow(), document().fullscreen_element().is_some());
    let switch = move || {
        flow.send(Command::Show(None));
        if is_full {
            document().exit_fullscreen()
        } else {
            _ = browser::root().map(|root| root.request_fullscreen())
        }
    };
    view! { <Button label=if is_full { Word::LeaveFullScreen } else { Word::FullScreen } icon=Icon::EXPAND look=Look::Row on_press=switch /> }
}

#[component]
fn Row(label: Word, icon: Icon, #[prop(into)] sends: Event) -> impl IntoView {
    view! { <Button label icon look=Look::Row on_press=use_flow().sends(sends) /> }
}
