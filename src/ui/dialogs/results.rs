//! Every result of one category.

use std::collections::HashSet;

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::chart::{Chart, Figures};
use super::steady::Bin;
use crate::browser::{self, bytes, handover, time};
use crate::flow::{Command, Problem};
use crate::runtime::{self, Archive, State};
use crate::store::results::{self, GameResult};
use crate::store::{Session, Tally};
use crate::ui::controls::{Button, Look, Text};
use crate::ui::icons::Icon;
use crate::ui::{spawn_scoped, use_state};
use crate::words::{self, Word};
use tessera_game::replay::run;
use tessera_game::{Category, Challenge, Origin, WinResult};

const AVERAGES: [usize; 4] = [5, 12, 50, 100];
const ROWS_AT_A_TIME: usize = 20;

#[component]
pub fn Results(category: Category, #[prop(into)] on_back: Callback<()>) -> impl IntoView {
    let state = use_state();
    let archive = expect_context::<Archive>();
    // A deleted result keeps its place in the list until the list is closed.
    let shown = RwSignal::new(Vec::<GameResult>::new());
    let deleted = RwSignal::new(HashSet::new());
    let rows = Memo::new(move |_| {
        let deleted = deleted.read();
        shown.read().iter().copied().filter(|row| !deleted.contains(&row.id())).collect::<Vec<_>>()
    });
    let watchable = RwSignal::new(HashSet::new());
    let listed = RwSignal::new(ROWS_AT_A_TIME);
    // Beside the rows, it has what an earlier release knew and kept no results for.
    let read_tally = move || archive.records().tally(category).cloned();
    let tally = RwSignal::new(read_tally());
    spawn_scoped(async move {
        let (all, games) = archive.results().await;
        watchable.set(games);
        shown.set(all.into_iter().filter(|row| row.category() == category).collect());
        tally.set(read_tally());
    });
    browser::focus_soon(".record-title button");
    let set_deleted = move |row: GameResult, is_deleted: bool| {
        match is_deleted {
            true => deleted.write().insert(row.id()),
            false => deleted.write().remove(&row.id()),
        };
        archive.set_deleted(row, is_deleted);
        // It goes on if the dialog is closed meanwhile.
        spawn_local(async move {
            archive.file().await;
            tally.try_set(read_tally());
        });
    };
    let can_watch = move |row: &GameResult| watchable.read().contains(&row.key());
    let best = Memo::new(move |_| {
        rows.read().iter().copied().filter(|row| row.is_timed()).min_by_key(|row| row.time).filter(can_watch)
    });

    let export = move || match bytes::blob(results::csv(&rows.read()).as_bytes(), "text/csv") {
        Some(file) if !handover::is_in_app() => {
            let cut =
                if category.cut.is_usual() { String::new() } else { format!("-{}", category.cut.key()) };
            let options = cut + if category.is_turned { "-turned" } else { "" };
            handover::download(
                &file,
                &format!("tessera-{}-{}{options}.csv", category.mode.key(), category.grid),
            );
        }
        _ => state.send(Problem::CannotDownload),
    };
    let line = move |row: GameResult| {
        let watch = move || with_game(state, archive, row, |won| Command::Watch(won.into()));
        let is_deleted = Memo::new(move |_| deleted.read().contains(&row.id()));
        let time = words::thousandths(row.time);
        view! {
            <div class="result-row" class:deleted=is_deleted>
                <Text class="name" text=time.clone() />
                <Text class="detail" text=details(row, state) />
                {can_watch(&row)
                    .then(|| {
                        view! {
                            <Button
                                label=Word::Watch
                                icon=Icon::PLAY
                                look=Look::Icon
                                on_press=watch
                                attr:disabled=is_deleted
                            />
                        }
                    })}
                <Bin
                    is_deleted
                    delete_label=Word::Delete.with(&[&time])
                    restore_label=Word::RestoreNamed.with(&[&time])
                    on_delete=move || set_deleted(row, true)
                    on_restore=move || set_deleted(row, false)
                />
            </div>
        }
    };
    let games = move || tally.read().as_ref().map_or(0, Tally::games);
    let latest = move || shown.read().iter().rev().take(listed.get()).copied().collect::<Vec<_>>();
    view! {
        <div class="record">
            <div class="record-title">
                <Button label=Word::Records icon=Icon::BACK look=Look::Icon on_press=on_back />
                <Text class="name" text=words::category_name(category) />
                <Text class="detail" text=move || Word::GameCount.with(&[&games()]) />
            </div>
            {move || summary(&rows.read(), tally.read().as_ref())}
        </div>
        <div class="actions">
            <ShowLet some=best let:row>
                <Button
                    label=Word::RaceYourBest
                    icon=Icon::FLAG
                    on_press=move || with_game(state, archive, row, race_against)
                />
            </ShowLet>
            <Button label=Word::ExportCsv icon=Icon::DOWNLOAD on_press=export />
        </div>

        <div class="record results">
            <For each=latest key=GameResult::id children=line />
        </div>
        <Show when=move || listed.get() < shown.read().len()>
            <Button label=Word::ShowMore on_press=move || listed.set(listed.get() * 3) />
        </Show>
    }
}

fn summary(rows: &[GameResult], tally: Option<&Tally>) -> AnyView {
    let timed: Vec<_> = rows.iter().filter(|row| row.is_timed()).collect();
    let times: Vec<_> = timed.iter().map(|row| row.time).collect();
    let rates: Vec<_> = timed.iter().filter_map(|row| row.moves_per_second()).collect();
    let mut figures = vec![
        (Word::BestTime.text().into(), tally.and_then(|tally| tally.best_time).map(words::thousandths)),
        (Word::Mean.text().into(), results::mean(&times).map(words::thousandths)),
    ];
    for count in AVERAGES {
        let (current, best) = results::averages(&times, count).unzip();
        figures.push((Word::AverageOf.with(&[&count]), current.map(words::thousandths)));
        figures.push((Word::BestAverageOf.with(&[&count]), best.map(words::thousandths)));
    }
    figures.push((Word::MovesPerSecond.text().into(), results::mean(&rates).map(rate)));
    view! {
        <Figures figures />
        <Chart times />
    }
    .into_any()
}

fn rate(hundredths: u64) -> String {
    words::decimal(hundredths, 2)
}

fn details(row: GameResult, state: State) -> String {
    let local = row.when as f64 - 60_000.0 * time::minutes_behind_utc() as f64;
    let date = time::date(local, state.language.get_untracked().tag(), r#""dateStyle":"medium""#);
    let moves = (row.moves > 0).then(|| Word::MoveCount.with(&[&row.moves]));
    let pace = row.moves_per_second().map(|hundredths| Word::PerSecond.with(&[&rate(hundredths)]));
    let help = row.is_assisted.then(|| Word::Assisted.text().into());
    let facts = [moves, pace, Some(date), help, (!row.counts).then(|| Word::NotCounted.text().into())];
    facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

fn with_game(state: State, archive: Archive, row: GameResult, command: fn(Session) -> Command) {
    spawn_local(async move {
        match archive.won_game(row).await {
            Some(won) => state.send(command(won)),
            None => state.send(Problem::GameNotRead),
        }
    });
}

fn race_against(Session { game, picture, .. }: Session) -> Command {
    let again = game.afresh();
    let race = Session {
        challenge: Some(Challenge { to_beat: Some(WinResult::of(&game)), ..Challenge::default() }),
        sender: Word::YourBest.text().into(),
        run: run::write(&game),
        ..runtime::new_session(again, picture, Origin::Given)
    };
    Command::Begin(race.into())
}
