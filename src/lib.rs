//! Three grid puzzles, solved exactly and told step by step.
//!
//! Start from [`Document::read`]. Each module uses only those listed before it in
//! `docs/architecture.md`.

#[macro_use]
pub mod messages;

pub mod debug;
pub mod document;
pub mod grid;
pub mod input;
pub mod problem;
pub mod puzzle;
pub mod puzzles;
pub mod render;
pub mod share;
pub mod terrain;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use document::Document;

/// Whether this is the build that the page starts with, which leaves out all that can wait.
const LEAN: bool = cfg!(all(target_arch = "wasm32", feature = "lean"));

#[cfg(doctest)]
#[doc = include_str!("../docs/rust.md")]
struct Manual;
