//! Solves sliding puzzles: a valid solution at once, then ever shorter ones.
//!
//! A search is an `async fn` that pauses after each slice of work, so one thread can run two of them
//! and drop either. Its bounds are counted in nodes, so it finds the same on every device.

mod beam;
mod construct;
mod exact;
mod judge;
mod pace;
mod patterns;
mod position;
mod strategy;

use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Waker};

use super::orders::{Order, Progress};
use crate::game::{Board, Mode};
use patterns::Library;
use position::Position;
use strategy::Findings;

struct Search {
    work: Pin<Box<dyn Future<Output = ()>>>,
    findings: Rc<Findings>,
    start: Position,
}

#[derive(Default)]
pub struct Solver {
    library: Rc<Library>,
    /// By purpose.
    searches: [Option<Search>; 2],
}

impl Solver {
    /// `None` if the order names an impossible board or a search that is not running.
    pub fn obey(&mut self, order: Order) -> Option<Progress> {
        let purpose = match order {
            Order::Continue(purpose) => purpose,
            Order::Start { purpose, grid, tiles } => {
                let start = Position::of(&Board::new(Mode::Slide, grid, &tiles).ok()?);
                let findings = Rc::<Findings>::default();
                let work = Box::pin(strategy::search(start.clone(), self.library.clone(), findings.clone()));
                self.searches[purpose as usize] = Some(Search { work, findings, start });
                purpose
            }
        };
        let slot = &mut self.searches[purpose as usize];
        let search = slot.as_mut()?;
        let finished = search.work.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_ready();
        let shorter = search.findings.take_news().map(|path| search.start.cells_along(&path));
        let progress = Progress { shorter, proven: search.findings.is_proven(), finished };
        if finished {
            *slot = None;
        }
        Some(progress)
    }
}

#[cfg(test)]
mod tests;
