//! Solves Loop: a valid solution at once, then ever shorter ones.

mod beam;
mod exact;
mod necklaces;
mod rote;
mod torus;

use std::rc::Rc;

pub(super) use necklaces::TableCache;

use super::best::BestSolution;
use super::pacer::Pacer;
use tessera_game::Board;
use torus::{Shift, Torus};

/// Cells looked at by each pass of beam search, roughly.
const BEAM_EFFORTS: [usize; 3] = [300_000, 8_000_000, 80_000_000];

pub(crate) async fn search(board: Board, cache: Rc<TableCache>, best: Rc<BestSolution>) {
    let start = Torus::of(&board);
    let pacer = &mut Pacer::default();
    let report = |shifts: Vec<Shift>| {
        let numbers = start.numbers(&shifts);
        best.report(numbers.len() / 2, numbers);
        best.rule_out_below(1);
    };
    report(rote::finish(&start));
    for (pass, effort) in BEAM_EFFORTS.into_iter().enumerate() {
        if best.is_proven() {
            return;
        }
        pacer.pause().await;
        if pass > 0 || !best.is_bounded {
            report(beam::search(&start, effort, pacer).await);
        }
        if pass == 0 && start.sides.iter().all(|&side| side <= necklaces::LONGEST) {
            let tables = cache.tables(start.sides, pacer).await;
            let (shorter, is_proven) = exact::search(&start, &tables, best.length(), pacer).await;
            if let Some(shifts) = shorter {
                report(shifts);
            }
            best.rule_out_below(if is_proven { usize::MAX } else { 0 });
        }
    }
}
