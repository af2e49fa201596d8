//! A journal as text: actions with spaces between, such as `3-7+0 u+1250`.
//!
//! After the `+` comes the playing time since the action before, in milliseconds. Version 1 has none.

use std::ops::Range;

use super::summary::PAGE_ACTIONS;
use tessera_game::{Action, Game, Millis};

pub(super) type Entry = (Action, Option<Millis>);

pub(super) fn write(game: &Game, actions: Range<usize>) -> String {
    let times = game.times();
    let entry = |at: usize| {
        let before = at.checked_sub(1).and_then(|before| times[before]).unwrap_or(0);
        let pause = times[at].map(|time| format!("+{}", time.saturating_sub(before)));
        game.journal()[at].to_string() + &pause.unwrap_or_default()
    };
    actions.map(entry).collect::<Vec<_>>().join(" ")
}

pub(super) fn page(game: &Game, number: u32) -> String {
    let start = number as usize * PAGE_ACTIONS;
    write(game, start..start + PAGE_ACTIONS)
}

/// Adds to `journal`, and returns how many entries that made.
pub(super) fn read(text: &str, journal: &mut Vec<Entry>) -> Option<usize> {
    let length = journal.len();
    for entry in text.split_terminator(' ') {
        let before = journal.last().and_then(|&(_, time)| time).unwrap_or(0);
        journal.push(match entry.split_once('+') {
            Some((action, pause)) => (Action::parse(action)?, Some(before.checked_add(pause.parse().ok()?)?)),
            None => (Action::parse(entry)?, None),
        });
    }
    Some(journal.len() - length)
}
