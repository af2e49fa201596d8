//! The board as a screen reader hears it.

use std::fmt::Display;

use super::{Word, direction, minutes, of_mode, tile_name};
use crate::flow::{Announcement, CellContent};

pub fn announcement(announcement: &Announcement) -> String {
    match announcement {
        Announcement::Cells(cells) => cells.iter().map(describe).collect::<Vec<_>>().join(". "),
        Announcement::Picked(cell) => Word::Picked.with(&[&describe(cell)]),
        Announcement::Joined(cell) => Word::HasJoined.with(&[&describe(cell)]),
        Announcement::Unpicked => Word::Unpicked.text().into(),
        Announcement::CannotMove => Word::CannotMove.text().into(),
        Announcement::LastSeconds => Word::LastSeconds.text().into(),
        Announcement::Solved => Word::Solved.text().into(),
        Announcement::WonIn { time, moves } => {
            Word::WonIn.with(&[&minutes(*time), &Word::MoveCount.with(&[moves])])
        }
        Announcement::Hint(mode, way, cells) => {
            let way = way.map(|way| direction(way).to_owned());
            let values: Vec<_> = way.into_iter().chain(cells.iter().map(describe)).collect();
            of_mode(*mode).hint.with(&values.iter().map(|value| value as &dyn Display).collect::<Vec<_>>())
        }
    }
}

fn describe(&CellContent { position: (col, row), tile, is_home, group_size }: &CellContent) -> String {
    let Some(tile) = tile else { return Word::GapAt.with(&[&(row + 1), &(col + 1)]) };
    let name = tile_name(tile, (col, row), is_home);
    if group_size == 1 { name } else { Word::InGroup.with(&[&name, &group_size]) }
}
