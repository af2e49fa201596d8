//! Solves sliding puzzles: a valid solution at once, then ever shorter ones.

mod beam;
mod construct;
mod exact;
mod heuristic;
mod layouts;
mod patterns;
mod position;
mod strategy;
mod table;
#[cfg(test)]
mod tests;
mod trail;
mod weights;

pub(super) use patterns::TableCache;
pub(super) use position::Position;
pub(super) use strategy::search;
