//! The inputs of a hunt, and the shrinking of one that a program fails. Whoever calls this runs the
//! program; every input passes through [`solve`] first, so none is sent that the judge could not.

mod cuts;
mod inputs;
mod maps;
mod shrink;

pub use inputs::inputs;
pub use shrink::{Candidates, shrink};

use super::{Case, Diagnosis, Fit, Report};
use crate::{
    Document,
    grid::Size,
    input::{Dialect, Question},
    puzzle::{Mistake, Prediction, Puzzle},
    terrain::Dice,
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
    own_case(puzzle, mistake.trap)
}

/// The case in the example of `dialect`.
///
/// # Panics
/// If that is not valid.
pub fn example(puzzle: &'static Puzzle, dialect: &Dialect) -> Question {
    own_case(puzzle, dialect.example).question
}

fn own_case(puzzle: &'static Puzzle, text: &'static str) -> Case {
    let cases = Document::read(text, Some(puzzle)).and_then(|document| super::cases(&document));
    cases.expect("a puzzle's own input is valid").remove(0)
}

/// As [`diagnose`](super::diagnose), but leaves out a mistake if the program `passes` a case that
/// the mistake would fail: on one small map, many give the same output.
pub fn diagnose(
    puzzle: &'static Puzzle,
    cases: &[Case],
    report: &Report,
    passes: &dyn Fn(Question) -> bool,
) -> Diagnosis {
    let suspect = |fit: &Fit| {
        let Case { question, answer } = trap(puzzle, fit.mistake);
        fit.predict(&question) == Prediction::Prints(answer) || !passes(question)
    };
    let mut diagnosis = Diagnosis::new(puzzle, cases, report);
    while diagnosis.advance(cases, &report.output, &suspect) {}
    // A larger case only breaks a tie, since a program may differ from a form in some detail.
    let holds = |fit: &&Fit| {
        let mut dice = Dice::new(0);
        let others = (0..50).filter_map(|_| maps::random(puzzle, Size::new(9, 9), &mut dice));
        let mut others = others.filter_map(|question| solve(puzzle, vec![question])?.pop());
        let witness = others.find(|case| {
            let predicted = fit.predict(&case.question);
            matches!(predicted, Prediction::Prints(answer) if answer != case.answer)
        });
        witness.is_none_or(|case| !passes(case.question))
    };
    if diagnosis.fits.len() > 1 {
        let held: Vec<Fit> = diagnosis.fits.iter().filter(holds).copied().collect();
        diagnosis.fits = if held.is_empty() { diagnosis.fits } else { held };
    }
    diagnosis
}
