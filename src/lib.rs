//! Tessera turns any picture into a puzzle.
//!
//! Imports point one way: `ui` → `runtime` → `flow` → `words` → `share` → `store` → `picture` → `art` → `solve` → `game`.
//! `browser` wraps browser APIs and knows nothing of the rest. See `docs/architecture.md`.

// Some of the crate serves only the page, so dead code shows when that is built.
#![cfg_attr(not(page), allow(dead_code, unused_imports))]

pub mod art;
#[cfg(page)]
pub mod browser;
#[cfg(any(page, test))]
mod flow;
pub mod game;
mod json;
pub mod picture;
#[cfg(page)]
mod runtime;
#[cfg(feature = "page")]
pub mod share;
pub mod solve;
#[cfg(feature = "page")]
pub mod store;
pub mod text;
#[cfg(page)]
pub mod ui;
#[cfg(feature = "page")]
pub mod words;

#[cfg(test)]
mod testing;
