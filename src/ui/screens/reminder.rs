//! Tells the player, once, that this browser may erase what it stores, and how to be safe from that.

use leptos::prelude::*;

use crate::browser::{self, persistence};
use crate::flow::{Command, Setting};
use crate::runtime::{Archive, Installer};
use crate::ui::controls::{Button, Look, Text};
use crate::ui::icons::Icon;
use crate::ui::{spawn_scoped, use_state};
use crate::words::Word;

/// It comes with the start screen or not at all, so that it never turns up under a finger.
#[component]
pub fn Reminder() -> impl IntoView {
    let state = use_state();
    let archive = expect_context::<Archive>();
    let is_shown = RwSignal::new(false);
    spawn_scoped(async move {
        if state.peek(|flow| flow.settings().reminder_seen) || persistence::is_safe().await {
            return;
        }
        if state.peek(|flow| flow.is_time_to_remind(archive.records().wins())) {
            is_shown.set(true);
            state.send(Setting::ReminderSeen);
            browser::scroll_to_end_soon(".choices");
        }
    });
    let close = move || {
        is_shown.set(false);
        browser::focus(".start-button");
    };
    view! {
        <Show when=move || is_shown.get()>
            <div class="reminder">
                <Advice on_close=close />
            </div>
        </Show>
    }
}

#[component]
fn Advice(#[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let state = use_state();
    let installer = expect_context::<Installer>();
    let steps = if persistence::is_ios() { Word::InstallOnIos } else { Word::InstallByMenu };
    view! {
        <div class="advice stack" role="status">
            <Text text=Word::MayBeErased />
            <Show when=move || !installer.is_offered()>
                <Text text=steps />
            </Show>
            <div class="actions">
                <Show when=move || installer.is_offered()>
                    <Button label=Word::Install icon=Icon::PLUS on_press=move || installer.install() />
                </Show>
                <Button label=Word::SaveABackup icon=Icon::DOWNLOAD on_press=state.sends(Command::Export) />
                <Button label=Word::GotIt look=Look::Quiet on_press=on_close />
            </div>
        </div>
    }
}
