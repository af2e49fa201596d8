//! Every result of one mode and grid.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::chart::{Chart, Figures};
use crate::browser::{self, bytes, handover, time};
use crate::flow::{Command, Problem};
use crate::runtime::{self, Archive, State};
use crate::store::Session;
use crate::store::results::{self, GameResult};
use crate::ui::controls::{Button, Look, Text};
use crate::ui::icons::Icon;
use crate::ui::{spawn_scoped, use_state};
use crate::words::{self, Word};
use tessera_game::replay::run;
use tessera_game::{Challenge, Grid, Mode, Origin, WinResult};

const AVERAGES: [usize; 4] = [5, 12, 50, 100];
const ROWS_AT_A_TIME: usize = 20;

#[component]
pub fn Results(shape: (Mode, Grid), #[prop(into)] on_back: Callback<()>) -> impl IntoView {
    let state = use_state();
    let archive = expect_context::<Archive>();
    let rows = RwSignal::new(Vec::<GameResult>::new());
    let watchable = RwSignal::new(Vec::new());
    let listed = RwSignal::new(ROWS_AT_A_TIME);
    spawn_scoped(async move {
        let (all, games) = archive.results().await;
        watchable.set(games);
        rows.set(all.into_iter().filter(|row| (row.mode, row.grid) == shape).collect());
    });
    browser::focus_soon(".record-title button");
    let deleted = RwSignal::new(None::<GameResult>);
    let strike = move |row: GameResult, is_struck: bool| {
        rows.update(|rows| match rows.binary_search_by_key(&row.when, |row| row.when) {
            Ok(at) => {
                rows.remove(at);
            }
            Err(at) => rows.insert(at, row),
        });
        archive.strike(row, is_struck, &rows.read());
        deleted.set(is_struck.then_some(row));
        browser::focus_soon(if is_struck { ".undelete button" } else { ".record-title button" });
    };
    let can_watch = move |row: &GameResult| watchable.read().contains(&row.key());
    let best = Memo::new(move |_| {
        rows.read().iter().copied().filter(|row| row.is_timed()).min_by_key(|row| row.time).filter(can_watch)
    });

    let export = move || match bytes::blob(results::csv(&rows.read()).as_bytes(), "text/csv") {
        Some(file) if !handover::is_in_app() => {
            handover::download(&file, &format!("tessera-{}-{}.csv", shape.0.key(), shape.1))
        }
        _ => state.send(Problem::CannotDownload),
    };
    let line = move |row: GameResult| {
        let watch = move || with_game(state, archive, row, |won| Command::Watch(won.into()));
        view! {
            <div class="result-row">
                <Text class="name" text=words::thousandths(row.time) />
                <Text class="detail" text=details(row, state) />
                {can_watch(&row)
                    .then(|| {
                        view! { <Button label=Word::Watch icon=Icon::PLAY look=Look::Icon on_press=watch /> }
                    })}
                <Button
                    label=Word::Delete.with(&[&words::thousandths(row.time)])
                    icon=Icon::TRASH
                    look=Look::Icon
                    on_press=move || strike(row, true)
                />
            </div>
        }
    };
    let latest = move || rows.read().iter().rev().take(listed.get()).copied().collect::<Vec<_>>();
    view! {
        <div class="record">
            <div class="record-title">
                <Button label=Word::Records icon=Icon::BACK look=Look::Icon on_press=on_back />
                <Text class="name" text=words::puzzle_name(shape.0, shape.1) />
                <Text class="detail" text=move || Word::GameCount.with(&[&rows.read().len()]) />
            </div>
            {move || summary(&rows.read())}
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
        <ShowLet some=deleted let:row>
            <div class="notice undelete" role="status">
                <Text text=Word::ResultDeleted />
                <Button label=Word::BringBack look=Look::InNotice on_press=move || strike(row, false) />
            </div>
        </ShowLet>
        <div class="record results">
            <For each=latest key=|row| row.when children=line />
        </div>
        <Show when=move || listed.get() < rows.read().len()>
            <Button label=Word::ShowMore on_press=move || listed.set(listed.get() * 3) />
        </Show>
    }
}

fn summary(rows: &[GameResult]) -> AnyView {
    let timed: Vec<_> = rows.iter().filter(|row| row.is_timed()).collect();
    let times: Vec<_> = timed.iter().map(|row| row.time).collect();
    let rates: Vec<_> = timed.iter().filter_map(|row| row.moves_per_second()).collect();
    let mut figures = vec![
        (Word::BestTime.text().into(), times.iter().copied().min().map(words::thousandths)),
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
    Word::Decimal.with(&[&(hundredths / 100), &format_args!("{:02}", hundredths % 100)])
}

fn details(row: GameResult, state: State) -> String {
    let local = row.when as f64 - 60_000.0 * time::minutes_behind_utc() as f64;
    let date = time::date(local, state.language.get_untracked().tag(), r#""dateStyle":"medium""#);
    let moves = (row.moves > 0).then(|| Word::MoveCount.with(&[&row.moves]));
    let pace = row.moves_per_second().map(|hundredths| Word::PerSecond.with(&[&rate(hundredths)]));
    let facts = [moves, pace, Some(date), (!row.counts).then(|| Word::NotCounted.text().into())];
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
