//! Which methods are tried on a board, in which order, and how hard.

use std::rc::Rc;

use super::exact::{self, Verdict};
use super::heuristic::Goal;
use super::layouts::MAX_CELLS;
use super::patterns::TableCache;
use super::position::{Path, Position, Remainder};
use super::{beam, construct};
use crate::best::BestSolution;
use crate::pacer::Pacer;

/// Roughly the boards that each pass of beam search keeps, over all its moves.
const BEAM_EFFORTS: [usize; 4] = [40_000, 400_000, 3_000_000, 14_000_000];
const MAX_WIDTH: usize = 48_000;
/// Before and after the first beam. Most boards need only the first lot.
const EXACT_NODES: [u64; 2] = [600_000, 250_000_000];
/// Up to this size, a beam aims for the whole board.
const WHOLE_BOARD_CELLS: usize = 36;
/// With little left to do, a beam can aim for the whole board, however large.
const NEARLY_SOLVED: usize = 40;

pub(crate) async fn search(start: Position, cache: Rc<TableCache>, best: Rc<BestSolution>) {
    let pacer = &mut Pacer::default();
    let lower_bound = start.manhattan();
    let report = |solution: Option<Path>, lower_bound| {
        if let Some(path) = solution {
            best.report(path.len(), start.cells_along(&path));
        }
        best.rule_out_below(lower_bound);
    };
    report(construct::finish(Remainder::new(start.clone())), lower_bound);
    if best.is_proven() {
        return;
    }
    pacer.pause().await;
    let mut efforts = BEAM_EFFORTS.into_iter();
    if start.size() <= MAX_CELLS {
        // A narrow beam gives hints a good plan while they wait: for the tables, or for a long proof.
        let mut stopgap = efforts.next().filter(|_| !best.is_bounded);
        if let Some(effort) = stopgap.take_if(|_| cache.ready(&start).is_none()) {
            report(by_beams(&start, effort, best.length(), pacer).await, lower_bound);
            if best.is_proven() {
                return;
            }
        }
        let patterns = cache.patterns(&start, pacer).await;
        let mut exact = exact::Search::new(&start, &patterns);
        for nodes in EXACT_NODES {
            match exact.go_on(best.length(), nodes, pacer).await {
                Verdict::Shortest(path) => return report(Some(path), usize::MAX),
                Verdict::NoneShorter => return report(None, usize::MAX),
                Verdict::OutOfNodes => {}
            }
            if let Some(effort) = stopgap.take() {
                report(by_beams(&start, effort, best.length(), pacer).await, lower_bound);
            }
        }
    }
    for effort in efforts {
        if best.is_proven() {
            return;
        }
        report(by_beams(&start, effort, best.length(), pacer).await, lower_bound);
        pacer.pause().await;
    }
}

/// Line by line while the board is large, then all the rest at once. It may give up once it cannot beat
/// the `known` moves.
pub(crate) async fn by_beams(
    start: &Position,
    effort: usize,
    known: usize,
    pacer: &mut Pacer,
) -> Option<Path> {
    let mut remainder = Remainder::new(start.clone());
    let moves_to_a_step = if remainder.position.size() <= WHOLE_BOARD_CELLS { 1 } else { 2 };
    let expected_moves = moves_to_a_step * remainder.position.manhattan() + 40;
    let width = (effort / expected_moves).clamp(16, MAX_WIDTH);
    while remainder.position.size() > construct::SMALL {
        let position = &remainder.position;
        let known = known.saturating_sub(remainder.path.len());
        if position.size() <= WHOLE_BOARD_CELLS || position.manhattan() <= NEARLY_SOLVED {
            let whole = beam::search(position, Goal::Everything, width, known, pacer).await?;
            if whole.is_goal {
                remainder.walk(&whole.path);
                break;
            }
        }
        let mut path = beam::search(position, Goal::TopRow, width, known, pacer).await?.path;
        // Where the beam got stuck, the row is finished by rote.
        let mut reached = position.clone();
        reached.walk(&path);
        path.extend(construct::top_row(&reached)?);
        remainder.walk(&path);
    }
    construct::finish(remainder)
}
