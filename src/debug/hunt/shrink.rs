//! Shrinking a failing input: big bites before small ones, and a few places before all of them.
//!
//! A fault that needs 501 rows survives no cut of 512, wherever it is made. Trying each size of bite
//! at the ends and the middle alone finds that limit in a few dozen runs; only then is every single
//! change tried.

use std::iter;

use super::cuts::{self, Cut};
use crate::{input::Question, puzzle::Puzzle};

/// Simpler inputs to try in order, each with a tag. They may not be valid.
pub type Candidates<'a> = &'a mut (dyn Iterator<Item = (usize, Vec<Question>)> + Send);

/// How many places each bite is tried at, in each round of effort.
const SPOTS: [u32; 3] = [3, 9, u32::MAX];

struct Shrinker<'a, F> {
    puzzle: &'a Puzzle,
    best: Vec<Question>,
    first_failing: F,
}

/// Shrinks `questions` until no single change is left that still fails.
///
/// `first_failing` returns the first of its candidates that is valid and fails as the input did,
/// or an error to stop early. `suspect` is a case that is thought to fail.
///
/// # Errors
/// That of `first_failing`. The last candidate that it returned is the simplest found.
pub fn shrink<E>(
    puzzle: &Puzzle,
    questions: Vec<Question>,
    suspect: Option<usize>,
    first_failing: impl FnMut(Candidates) -> Result<Option<(usize, Vec<Question>)>, E>,
) -> Result<Vec<Question>, E> {
    let mut shrinker = Shrinker { puzzle, best: questions, first_failing };
    if let Some(case) = suspect {
        let whole = shrinker.best.clone();
        let parts =
            [case..=case, case.saturating_sub(1)..=case, 0..=case].map(|part| whole[part].to_vec());
        let mut parts = parts.into_iter().filter(|part| part.len() < whole.len()).enumerate();
        shrinker.best = (shrinker.first_failing)(&mut parts)?.map_or(whole, |(_, part)| part);
    }
    let mut effort = 0;
    while let Some(&spots) = SPOTS.get(effort) {
        effort = if shrinker.round(spots)? { 0 } else { effort + 1 };
    }
    Ok(shrinker.best)
}

/// The powers of two from the first that is at least `most` down to 1. Even bites keep a maze's
/// walls in step.
fn bites(most: u32) -> impl Iterator<Item = u32> {
    iter::successors(Some(most.next_power_of_two()), |bite| Some(bite / 2).filter(|&half| half > 0))
}

impl<E, F> Shrinker<'_, F>
where
    F: FnMut(Candidates) -> Result<Option<(usize, Vec<Question>)>, E>,
{
    /// Tries every kind of cut at every size, and returns whether any was kept.
    fn round(&mut self, spots: u32) -> Result<bool, E> {
        let (puzzle, before) = (self.puzzle, self.best.clone());
        let most = |measure: fn(&Question) -> u32| before.iter().map(measure).max().unwrap_or(0);
        let side = most(|case| case.map.size().rows.max(case.map.size().cols));
        for bite in bites(before.len() as u32) {
            self.sweep(|best| cuts::of_cases(best, bite, spots))?;
        }
        for bite in bites(side) {
            self.sweep(|best| cuts::of_lines(best, bite, spots))?;
        }
        // Smaller maps are cheaper to try, so cells wait until no line will go.
        if self.best == before {
            for bite in bites(side) {
                self.sweep(|best| cuts::of_cells(puzzle, best, bite, spots))?;
            }
            for bite in bites(most(|case| case.target.unwrap_or(0))) {
                self.sweep(|best| cuts::of_targets(best, bite))?;
            }
        }
        Ok(self.best != before)
    }

    /// Tries `cuts` in order. After one is kept, it goes on from the same place in the new list.
    fn sweep(&mut self, cuts: impl Fn(&[Question]) -> Vec<Cut>) -> Result<(), E> {
        let mut place = 0;
        loop {
            let (puzzle, best) = (self.puzzle, self.best.clone());
            let cuts = cuts(&best).into_iter().enumerate().skip(place);
            let mut candidates =
                cuts.flat_map(|(place, cut)| iter::repeat(place).zip(cut.apply(puzzle, &best)));
            let Some(kept) = (self.first_failing)(&mut candidates)? else { return Ok(()) };
            (place, self.best) = kept;
        }
    }
}
