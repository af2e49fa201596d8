//! Who is at the table.

use leptos::prelude::*;

use crate::flow::Dialog;
use crate::runtime::together::{Company, JoinedTable};
use crate::together::{Player, Status};
use crate::ui::controls::{CardButton, Text};
use crate::ui::icons::{Glyph, Icon};
use crate::ui::use_state;
use crate::words::Word;

/// More would not fit on a tool.
const MOST_BADGES: usize = 3;

pub fn use_company() -> Memo<Option<Company>> {
    Memo::new(|_| JoinedTable::current()?.company.try_get())
}

/// A player's colour, with the first letter of their name.
#[component]
pub fn Badge(player: Player) -> impl IntoView {
    let initial = String::from_iter(player.name.chars().take(1));
    view! { <i class="player-badge" aria-hidden="true" data-player=player.colour data-initial=initial></i> }
}

/// In the place of Undo and Redo.
#[component]
pub fn PlayersTool() -> impl IntoView {
    let company = use_company();
    let seen = Memo::new(move |_| {
        let Company { status, present, me, others, .. } = company.get()?;
        let is_offline = matches!(status, Status::Offline(_) | Status::Ended(_));
        (!is_offline).then(|| (present, Vec::from_iter(me.into_iter().chain(others).take(MOST_BADGES))))
    });
    let label = move || match seen.get() {
        Some((present, _)) => Word::PlayerCount.with(&[&present]),
        None if company.read().is_some() => Word::Offline.text().into(),
        None => Word::Players.text().into(),
    };
    let badges = move || match seen.get() {
        Some((_, players)) if !players.is_empty() => {
            players.into_iter().map(|player| view! { <Badge player /> }).collect_view().into_any()
        }
        None if company.read().is_some() => view! { <Glyph icon=Icon::OFFLINE /> }.into_any(),
        _ => view! { <Glyph icon=Icon::PEOPLE /> }.into_any(),
    };
    view! {
        <CardButton class="tool players-tool" on_press=use_state().sends(Dialog::Together)>
            <div class="player-badges">{badges}</div>
            <Text text=label />
        </CardButton>
    }
}

/// Everyone who is there or has joined a piece, with the most joined first.
#[component]
pub fn PlayerList(#[prop(optional)] marks_the_absent: bool) -> impl IntoView {
    let company = use_company();
    let rows = move || {
        let Company { me, others, mut joins, .. } = company.get()?;
        let is_present = |player: &Player| me.iter().chain(&others).any(|present| present.id == player.id);
        joins.retain(|(player, count)| *count > 0 || is_present(player));
        for player in me.iter().chain(&others) {
            if joins.iter().all(|(known, _)| known.id != player.id) {
                joins.push((player.clone(), 0));
            }
        }
        joins.sort_by_cached_key(|(player, count)| (u32::MAX - count, player.id));
        let row = |(player, count): (Player, u32)| {
            let is_me = me.as_ref().is_some_and(|me| me.id == player.id);
            let name = if is_me { Word::PlayerYou.with(&[&player.name]) } else { player.name.clone() };
            let away = (marks_the_absent && !is_present(&player)).then(|| Word::PlayerAway.text());
            view! {
                <li>
                    <Badge player />
                    <bdi>{name}</bdi>
                    <small class="detail">{away}</small>
                    <Text text=Word::PieceCount.with(&[&count]) />
                </li>
            }
        };
        Some(joins.into_iter().map(row).collect_view())
    };
    view! {
        <ul class="players" tabindex="0" aria-label=Word::Players.text()>
            {rows}
        </ul>
    }
}
