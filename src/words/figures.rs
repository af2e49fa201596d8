//! Numbers as a player reads them.

use super::Word;
use tessera_game::{Category, Cut, Direction, Grid, Millis, Mode, Origin, Tile, WinResult};

/// `m:ss`, however many minutes there are.
pub fn minutes(time: Millis) -> String {
    format!("{}:{:02}", time / 60_000, time / 1000 % 60)
}

/// A jigsaw goes by its count of pieces.
pub(crate) fn size(mode: Mode, grid: Grid) -> String {
    if mode == Mode::Jigsaw { grid.size().to_string() } else { dimensions(grid) }
}

pub fn dimensions(grid: Grid) -> String {
    super::left_to_right(format!("{}×{}", grid.cols(), grid.rows()))
}

pub fn puzzle_name(mode: Mode, grid: Grid) -> String {
    format!("{} {}", Word::for_mode(mode).text(), size(mode, grid))
}

pub(crate) fn category_name(Category { mode, grid, is_turned, cut }: Category) -> String {
    let name = puzzle_name(mode, grid);
    jigsaw_options(cut, is_turned).fold(name, |name, option| name + " · " + option)
}

pub(crate) fn cut_name(cut: Cut) -> &'static str {
    Word::Cuts.item(cut as usize)
}

/// Those that are not as usual.
pub(crate) fn jigsaw_options(cut: Cut, is_turned: bool) -> impl Iterator<Item = &'static str> {
    let cut = (!cut.is_usual()).then(|| cut_name(cut));
    cut.into_iter().chain(is_turned.then(|| Word::TurnedPieces.text()))
}

/// Tiles, rows and columns count from 1 for players.
pub fn tile_name(tile: Tile, (col, row): (i32, i32), is_home: bool) -> String {
    let name = Word::TileAt.with(&[&(tile.0 + 1), &(row + 1), &(col + 1)]);
    if is_home { Word::TileHome.with(&[&name]) } else { name }
}

pub fn direction(direction: Direction) -> &'static str {
    match direction {
        Direction::Up => Word::Up,
        Direction::Down => Word::Down,
        Direction::Left => Word::Left,
        Direction::Right => Word::Right,
    }
    .text()
}

/// A countdown's length, as `m:ss`.
pub fn limit(seconds: u32) -> String {
    minutes(Millis::from(seconds) * 1000)
}

/// `m:ss.cc`, cut off and not rounded, as on a stopwatch.
pub fn hundredths(time: Millis) -> String {
    format!("{}:{:0>5}", time / 60_000, decimal(time % 60_000 / 10, 2))
}

/// A count of hundredths, say, as one number with two `places`.
pub fn decimal(count: u64, places: u32) -> String {
    let unit = 10_u64.pow(places);
    let number = format!("{}.{:02$}", count / unit, count % unit, places as usize);
    super::catalogue().map(|catalogue| catalogue.numeral(&number)).unwrap_or_default()
}

/// Such as "42 s" or "3 min 5 s".
pub fn spoken_time(time: Millis) -> String {
    match (time / 60_000, time / 1000 % 60) {
        (0, seconds) => Word::Seconds.with(&[&seconds.max(1)]),
        (minutes, seconds) => Word::MinutesAndSeconds.with(&[&minutes, &seconds]),
    }
}

pub fn result(result: WinResult) -> String {
    format!("{} · {}", hundredths(result.time), effort(result))
}

/// The moves, and whether they were made with help.
pub fn effort(result: WinResult) -> String {
    let moves = Word::MoveCount.with(&[&result.moves]);
    if result.assisted { format!("{moves} · {}", Word::Assisted.text()) } else { moves }
}

/// How a result compares with a friend's.
pub(crate) fn comparison(ours: WinResult, theirs: WinResult) -> String {
    if ours.assisted {
        return Word::NotCompared.text().into();
    }
    let judge = |order: std::cmp::Ordering, words: [Word; 3]| words[(order as i8 + 1) as usize].text();
    let time = judge((ours.time / 10).cmp(&(theirs.time / 10)), [Word::Faster, Word::AsFast, Word::Slower]);
    let moves = judge(ours.moves.cmp(&theirs.moves), [Word::FewerMoves, Word::SameMoves, Word::MoreMoves]);
    Word::Compared.with(&[&time, &moves])
}

/// Who has won a race, and by how much. `None` for a tie, and if the player had help.
pub(crate) fn margin(ours: WinResult, theirs: WinResult) -> Option<String> {
    let word = if ours.time < theirs.time { Word::WonBy } else { Word::LostBy };
    let apart = (ours.time / 10).abs_diff(theirs.time / 10) * 10;
    (apart > 0 && !ours.assisted).then(|| word.with(&[&hundredths(apart)]))
}

/// `m:ss.mmm`.
pub(crate) fn thousandths(time: Millis) -> String {
    format!("{}:{:0>6}", time / 60_000, decimal(time % 60_000, 3))
}

/// `None` if it is not signed.
pub(crate) fn from(sender: &str) -> Option<String> {
    (!sender.is_empty()).then(|| Word::From.with(&[&sender]))
}

pub fn game_name(origin: Option<Origin>, mode: Mode, grid: Grid) -> String {
    match origin {
        Some(Origin::Level(level)) => Word::Level.with(&[&level.number()]),
        Some(Origin::Daily(_) | Origin::PastDaily(_)) => Word::DailyTitle.text().into(),
        _ => puzzle_name(mode, grid),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_keep_their_zeros_and_are_cut_off() {
        assert_eq!(
            [0, 1678, 59_999, 3_600_050].map(hundredths),
            ["0:00.00", "0:01.67", "0:59.99", "60:00.05"]
        );
        assert_eq!([5, 70_100].map(thousandths), ["0:00.005", "1:10.100"]);
    }

    #[test]
    fn a_result_with_help_is_not_called_faster() {
        let theirs = WinResult { time: 9000, moves: 9, assisted: false };
        let ours = WinResult { time: 1000, moves: 2, ..theirs };
        assert!(comparison(ours, theirs).contains("faster"));
        assert!(!comparison(WinResult { assisted: true, ..ours }, theirs).contains("faster"));
    }
}
