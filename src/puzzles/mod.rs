//! The puzzles, and the one list of them.

pub mod fire;
mod look;
pub mod reduce;
pub mod swans;

use crate::{problem::Problem, puzzle::Puzzle};

/// Every puzzle.
pub static ALL: &[&Puzzle] = &[&reduce::PUZZLE, &fire::PUZZLE, &swans::PUZZLE];

/// The input on which the page opens.
pub const OPENING: &str = reduce::OPENING;

/// The puzzle called `id`.
///
/// # Errors
/// If there is none.
pub fn named(id: &str) -> Result<&'static Puzzle, Problem> {
    ALL.iter().copied().find(|puzzle| puzzle.id == id).ok_or_else(|| {
        let known: Vec<&str> = ALL.iter().map(|puzzle| puzzle.id).collect();
        Problem::new(say!(common::NO_SUCH_PUZZLE, name = id, known = known))
    })
}
