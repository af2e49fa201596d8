//! What runs in the solver's worker.
//!
//! A search is an `async fn` that pauses after each slice of work, so one thread can run two of them
//! and drop either. Its bounds are counted in nodes, so it finds the same on every device.

use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Waker};

use super::best::BestSolution;
use super::orders::{Order, Progress, Purpose};
use super::{join, looping, slide};
use tessera_game::{Board, TileMode};

struct Search {
    work: Pin<Box<dyn Future<Output = ()>>>,
    best: Rc<BestSolution>,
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
    pub fn answer(&mut self, order: Order) -> Option<Progress> {
        let purpose = match order {
            Order::Continue(purpose) => purpose,
            Order::Beat(known, mode, grid, tiles) => self.start(
                Purpose::Plan,
                Board::new(mode, grid, &tiles).ok()?,
                BestSolution::beating(known.max(1).into()),
            )?,
            Order::Begin(purpose, mode, grid, tiles) => {
                self.start(purpose, Board::new(mode, grid, &tiles).ok()?, BestSolution::default())?
            }
        };
        let slot = &mut self.searches[purpose as usize];
        let Search { work, best } = slot.as_mut()?;
        let finished = work.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_ready();
        let progress = Progress { shorter: best.take_unsent(), proven: best.is_proven(), finished };
        if finished {
            *slot = None;
        }
        Some(progress)
    }

    fn start(&mut self, purpose: Purpose, board: Board, best: BestSolution) -> Option<Purpose> {
        let best = Rc::new(best);
        let work: Pin<Box<dyn Future<Output = ()>>> = match board.mode() {
            TileMode::Swap => return None,
            TileMode::Slide => Box::pin(slide::search(
                slide::Position::of(&board),
                self.sliding_tables.clone(),
                best.clone(),
            )),
            TileMode::Join => Box::pin(join::search(board, best.clone())),
            TileMode::Loop => Box::pin(looping::search(board, self.looping_tables.clone(), best.clone())),
        };
        self.searches[purpose as usize] = Some(Search { work, best });
        Some(purpose)
    }
}
