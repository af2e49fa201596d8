//! Tessera turns any picture into a puzzle. This package is the page; `docs/architecture.md` is its map.
//!
//! Imports point one way: `ui` → `runtime` → `words` → `flow` → `share` → `store` → `picture`, `together` → `crates/`.

// Native builds leave the browser out, and with it the callers of much that they test.
#![cfg_attr(not(page), allow(dead_code, unused_imports))]

#[cfg(page)]
mod browser;
mod flow;
mod input;
mod picture;
#[cfg(page)]
mod runtime;
mod share;
mod store;
#[cfg(test)]
mod testing;
mod together;
#[cfg(page)]
pub mod ui;
mod words;
