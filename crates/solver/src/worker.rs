//! What runs in the solver's worker.
//!
//! A search is an `async fn` that pauses after each slice of work, so one thread can run two of them
//! and drop either. Its bounds are counted in nodes, so it finds the same on every device.

use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Waker};

use super::findings::Findings;
use super::orders::{Order, Progress, Purpose};
use super::{join, looping, slide};
use tessera_game::{Board, TileMode};

struct Search {
    work: Pin<Box<dyn Future<Output = ()>>>,
    findings: Rc<Findings>,
}

#[derive(Default)]
pub struct Solver {
    sliding_tables: Rc<slide::TableCache>,
    looping_tables: Rc<looping::TableCache>,
    /// By purpose.
    searches: [Option<Search>; 2],
}

impl Solver {
    /// `None` if the order names an impossible board or a search that is not running.
    pub fn obey(&mut self, order: Order) -> Option<Progress> {
        let purpose = match order {
            Order::Continue(purpose) => purpose,
            Order::Start { purpose, grid, tiles } => {
                self.start(purpose, Board::new(TileMode::Slide, grid, &tiles).ok()?, Findings::default())?
            }
            Order::Beat(known, mode, grid, tiles) => self.start(
                Purpose::Plan,
                Board::new(mode, grid, &tiles).ok()?,
                Findings::beating(known.max(1).into()),
            )?,
            Order::Begin(purpose, mode, grid, tiles) => {
                self.start(purpose, Board::new(mode, grid, &tiles).ok()?, Findings::default())?
            }
        };
        let slot = &mut self.searches[purpose as usize];
        let Search { work, findings } = slot.as_mut()?;
        let finished = work.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_ready();
        let progress = Progress { shorter: findings.take_news(), proven: findings.is_proven(), finished };
        if finished {
            *slot = None;
        }
        Some(progress)
    }

    fn start(&mut self, purpose: Purpose, board: Board, findings: Findings) -> Option<Purpose> {
        let findings = Rc::new(findings);
        let work: Pin<Box<dyn Future<Output = ()>>> = match board.mode() {
            TileMode::Swap => return None,
            TileMode::Slide => Box::pin(slide::search(
                slide::Position::of(&board),
                self.sliding_tables.clone(),
                findings.clone(),
            )),
            TileMode::Join => Box::pin(join::search(board, findings.clone())),
            TileMode::Loop => Box::pin(looping::search(board, self.looping_tables.clone(), findings.clone())),
        };
        self.searches[purpose as usize] = Some(Search { work, findings });
        Some(purpose)
    }
}
