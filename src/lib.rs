//! Three grid puzzles, solved exactly and told step by step.
//!
//! Each module uses only those listed before it in `docs/architecture.md`.

#[macro_use]
pub mod messages;

pub mod grid;
pub mod input;
pub mod problem;
pub mod puzzle;
pub mod render;
