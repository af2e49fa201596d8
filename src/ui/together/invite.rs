//! The dialog of a shared table: it makes one, and then has its link and its players.

use leptos::prelude::*;

use super::players::{PlayerList, use_company};
use super::qr_code::QrCode;
use super::seat::FinishAlone;
use crate::browser::{self, handover::Shareable};
use crate::flow::{Command, Dialog, Setting};
use crate::runtime::Pictures;
use crate::runtime::together::{JoinedTable, Relay, sending};
use crate::share::OnRelay;
use crate::together::{Player, Status};
use crate::ui::controls::{Button, Choice, Look, RadioGroup, Text};
use crate::ui::copy::{self, CopyButton};
use crate::ui::icons::Icon;
use crate::ui::notices::Waiting;
use crate::ui::{spawn_scoped, use_state};
use crate::words::{self, Word};

#[component]
pub fn Invite() -> impl IntoView {
    let ticket = use_state().select(|flow| Some(flow.session()?.shared.as_ref()?.ticket.clone()));
    // Once a table has been left, the dialog is closing and must not make another.
    let had_table = ticket.read_untracked().is_some();
    let had_table =
        Memo::new(move |before: Option<&bool>| had_table || before == Some(&true) || ticket.read().is_some());
    move || match (ticket.get(), had_table.get()) {
        (Some(ticket), _) => {
            view! { <Table address=browser::site_url() + &OnRelay::Table.fragment(&ticket) /> }.into_any()
        }
        (None, false) => view! { <Making /> }.into_any(),
        (None, true) => ().into_any(),
    }
}

#[component]
fn Making() -> impl IntoView {
    let state = use_state();
    let making = sending::make_table(expect_context::<Pictures>(), super::first_names(state));
    spawn_scoped(async move {
        match making.await {
            Ok(table) => {
                state.send(Command::GoOnAs(table.into()));
                state.send(Dialog::Together);
            }
            Err(problem) => {
                state.send(Command::Show(None));
                state.send(problem);
            }
        }
    });
    view! {
        <div role="status">
            <Waiting label=Word::TableMaking on_cancel=state.sends(Command::Show(None)) />
        </div>
    }
}

#[component]
fn Table(address: String) -> impl IntoView {
    let (state, company) = (use_state(), use_company());
    let kept = RwSignal::new(String::new());
    spawn_scoped(async move {
        if let Ok(limits) = async { Relay::of_this_site()?.limits().await }.await {
            kept.set(Word::TableKept.with(&[&words::together::days(limits.table_seconds)]));
        }
    });
    let is_cut_off = move || {
        company
            .read()
            .as_ref()
            .is_some_and(|company| matches!(company.status, Status::Offline(_) | Status::Ended(_)))
    };
    let link = StoredValue::new(address.clone());
    let can_send = Shareable::link("").is_some();
    let send = move || Shareable::link(&link.read_value()).map_or((), |link| copy::share(state, &link));
    view! {
        <div class="sharing">
            <div class="invite">
                <QrCode address />
                <Text text=Word::TableInvite />
                <div class="actions">
                    <Show when=move || can_send>
                        <Button label=Word::SendLink icon=Icon::SHARE look=Look::Primary on_press=send />
                    </Show>
                    <CopyButton
                        label=Word::CopyLink
                        look=if can_send { Look::Plain } else { Look::Primary }
                        address=Some(link.get_value())
                    />
                </div>
                <Text class="detail" text=kept />
            </div>
            <div class="stack">
                <Me />
                <PlayerList marks_the_absent=true />
                <Show when=is_cut_off>
                    <FinishAlone />
                    <Text class="detail" text=Word::FinishAloneAbout />
                </Show>
            </div>
        </div>
    }
}

/// The player's own name and colour.
#[component]
fn Me() -> impl IntoView {
    let (state, company) = (use_state(), use_company());
    let me = Memo::new(move |_| company.get()?.me);
    let change = move |change: &dyn Fn(Player) -> Player| {
        if let Some((table, me)) = untrack(JoinedTable::current).zip(me.get_untracked()) {
            table.set_me.run(change(me));
        }
    };
    let rename = move |event| {
        let name = event_target_value(&event).trim().to_owned();
        if !name.is_empty() {
            change(&|me| Player { name: name.clone(), ..me });
        }
        state.send(Setting::Signature(name));
    };
    let swatch = move |(colour, name): (u8, &str)| {
        let name = name.to_owned();
        view! {
            <Choice
                group=Word::YourColour
                checked=move || me.read().as_ref().is_some_and(|me| me.colour == colour)
                on_change=move || change(&|me| Player { colour, ..me })
            >
                <div data-player=colour></div>
                <Text class="unseen" text=name />
            </Choice>
        }
    };
    view! {
        <Show when=move || me.read().is_some()>
            <label class="signature">
                <Text class="detail" text=Word::YourName />
                <input
                    autocomplete="given-name"
                    dir="auto"
                    maxlength=Player::LONGEST_NAME
                    prop:value=me.get_untracked().map(|me| me.name)
                    on:input=rename
                />
            </label>
            <RadioGroup name=Word::YourColour class="player-colours">
                {(0..).zip(Word::PlayerColours.text().split(';')).map(swatch).collect_view()}
            </RadioGroup>
        </Show>
    }
}
