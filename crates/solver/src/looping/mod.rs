//! Solves Loop: a valid solution at once, then ever shorter ones.

mod beam;
mod exact;
mod necklaces;
mod rote;
mod torus;

use std::rc::Rc;

pub(super) use necklaces::TableCache;

use super::findings::Findings;
use super::pace::Pace;
use tessera_game::Board;
use torus::{Shift, Torus};

/// Cells looked at by each pass of beam search, roughly.
const BEAM_EFFORTS: [usize; 3] = [300_000, 8_000_000, 80_000_000];

pub async fn search(board: Board, library: Rc<TableCache>, findings: Rc<Findings>) {
    let (start, pace) = (Torus::of(&board), &mut Pace::default());
    let report = |shifts: Vec<Shift>| {
        let numbers = start.numbers(&shifts);
        findings.report(numbers.len() / 2, numbers);
        findings.rule_out_below(1);
    };
    report(rote::finish(&start));
    for (pass, effort) in BEAM_EFFORTS.into_iter().enumerate() {
        if findings.is_proven() {
            return;
        }
        pace.pause().await;
        if pass > 0 || !findings.is_bounded {
            report(beam::search(&start, effort, pace).await);
        }
        if pass == 0 && start.sides.iter().all(|&side| side <= necklaces::LONGEST) {
            let tables = library.tables(start.sides, pace).await;
            let (shorter, is_proven) = exact::search(&start, &tables, findings.length(), pace).await;
            shorter.into_iter().for_each(report);
            findings.rule_out_below(if is_proven { usize::MAX } else { 0 });
        }
    }
}
