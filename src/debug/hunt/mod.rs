//! The inputs of a hunt, and the shrinking of one that a program fails. Whoever calls this runs the
//! program; every input passes through [`solve`] first, so none is sent that the judge could not.

mod cuts;
mod inputs;
mod maps;
mod shrink;

pub use inputs::inputs;
pub use shrink::{Candidates, shrink};

use super::{Case, Diagnosis, Report, diagnosis::diagnose_among};
use crate::{
    Document,
    input::Question,
    puzzle::{Mistake, Prediction, Puzzle},
};

/// `questions` with their answers, if they are an input that the puzzle's judge could send.
pub fn solve(puzzle: &Puzzle, questions: Vec<Question>) -> Option<Vec<Case>> {
    let limits = puzzle.limits;
    let bytes: usize = questions.iter().map(maps::bytes).sum();
    if !(1..=limits.cases as usize).contains(&questions.len()) || bytes > limits.bytes {
        return None;
    }
    let solve = |question: Question| {
        let size = question.map.size();
        let is_allowed = (limits.least.rows..=limits.most.rows).contains(&size.rows)
            && (limits.least.cols..=limits.most.cols).contains(&size.cols)
            && question.target.is_none_or(|target| (1..=limits.target).contains(&target));
        let answer = (puzzle.open)(is_allowed.then_some(&question)?).ok()?.answer().ok()?;
        Some(Case { question, answer })
    };
    questions.into_iter().map(solve).collect()
}

/// The case that exposes `mistake`.
///
/// # Panics
/// If the puzzle's own trap is not valid.
pub fn trap(puzzle: &'static Puzzle, mistake: &Mistake) -> Case {
    let cases = Document::read(mistake.trap, Some(puzzle)).and_then(|trap| super::cases(&trap));
    cases.expect("a trap is a valid input").remove(0)
}

/// As [`diagnose`](super::diagnose), but leaves out a mistake whose own trap the program `passes`:
/// on one small map, many mistakes give the same output.
pub fn diagnose(
    puzzle: &'static Puzzle,
    cases: &[Case],
    report: &Report,
    passes: &dyn Fn(Question) -> bool,
) -> Diagnosis {
    diagnose_among(puzzle, cases, report, &|mistake, form| {
        let Case { question, answer } = trap(puzzle, mistake);
        form(&question).prediction == Prediction::Prints(answer) || !passes(question)
    })
}
