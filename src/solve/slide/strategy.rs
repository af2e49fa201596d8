//! Which methods are tried on a board, in which order, and how hard.

use std::rc::Rc;

use super::exact::{self, Verdict};
use super::judge::Goal;
use super::patterns::{Library, MAX_CELLS};
use super::position::{Path, Position, Remainder};
use super::{beam, construct};
use crate::solve::findings::Findings;
use crate::solve::pace::Pace;

/// Roughly the boards that each pass of beam search keeps, over all its moves.
const BEAM_EFFORTS: [usize; 4] = [40_000, 400_000, 3_000_000, 14_000_000];
const MAX_WIDTH: usize = 24_000;
const EXACT_NODES: u64 = 500_000_000;
/// Up to this size, a beam aims for the whole board.
const WHOLE_BOARD_CELLS: usize = 36;
/// With little left to do, a beam can aim for the whole board, however large.
const NEARLY_SOLVED: usize = 40;

pub async fn search(start: Position, library: Rc<Library>, findings: Rc<Findings>) {
    let (pace, lower_bound) = (&mut Pace::default(), start.manhattan());
    let report = |solution: Option<Path>, lower_bound| {
        solution.into_iter().for_each(|path| findings.report(path.len(), start.cells_along(&path)));
        findings.rule_out_below(lower_bound);
    };
    report(construct::finish(Remainder::new(start.clone())), lower_bound);
    for (pass, effort) in BEAM_EFFORTS.into_iter().enumerate() {
        if findings.is_proven() {
            return;
        }
        pace.pause().await;
        if pass > 0 || !findings.is_bounded {
            report(by_beams(&start, effort, pace).await, lower_bound);
        }
        if pass == 0 && start.size() <= MAX_CELLS && !findings.is_proven() {
            let patterns = library.patterns(&start, pace).await;
            match exact::search(&start, &patterns, findings.length(), EXACT_NODES, pace).await {
                Verdict::Shortest(path) => report(Some(path), usize::MAX),
                Verdict::NoneShorter => report(None, usize::MAX),
                Verdict::OutOfNodes => {}
            }
        }
    }
}

/// Line by line while the board is large, then all the rest at once.
pub async fn by_beams(start: &Position, effort: usize, pace: &mut Pace) -> Option<Path> {
    let mut remainder = Remainder::new(start.clone());
    let expected_moves = 2 * remainder.position.manhattan() + 40;
    let width = (effort / expected_moves).clamp(16, MAX_WIDTH);
    while remainder.position.size() > construct::SMALL {
        let position = &remainder.position;
        if position.size() <= WHOLE_BOARD_CELLS || position.manhattan() <= NEARLY_SOLVED {
            let whole = beam::search(position, Goal::Everything, width, pace).await;
            if whole.is_goal {
                remainder.walk(&whole.path);
                break;
            }
        }
        let mut path = beam::search(position, Goal::TopRow, width, pace).await.path;
        // Where the beam got stuck, the row is finished by rote.
        let mut reached = position.clone();
        reached.walk(&path);
        path.extend(construct::top_row(&reached)?);
        remainder.walk(&path);
    }
    construct::finish(remainder)
}
