//! Naming the mistake. One fits only if it gives the output on every case, the right ones included.
//! The first wrong case is tried first, since that is where nearly all fail to fit.

use super::{Case, Output, Report, output::head};
use crate::{
    input::Question,
    messages::Message,
    puzzle::{Mistake, Prediction, Puzzle},
};

/// A mistake that gives an output.
#[derive(Clone, Copy)]
pub struct Fit {
    /// The mistake.
    pub mistake: &'static Mistake,
    /// Its place among the puzzle's.
    pub place: usize,
    /// The first of its forms that does.
    pub form: usize,
}

impl Fit {
    /// What a program with it prints for `question`.
    pub fn predict(&self, question: &Question) -> Prediction {
        self.mistake.forms[self.form](question).prediction
    }

    /// "consistent with: …"
    pub fn message(&self) -> Message {
        say!(check::CONSISTENT, mistake = self.mistake.title)
    }
}

/// The mistakes behind a wrong output, found one simulation of the input at a time.
#[derive(Default)]
pub struct Diagnosis {
    /// All that fit, so far.
    pub fits: Vec<Fit>,
    /// Why there is none, if a case is wrong.
    pub note: Option<Message>,
    /// The forms still to try, the next one last.
    waiting: Vec<Fit>,
    first_wrong: usize,
}

/// The mistakes that give the output that `report` judged. One that hangs prints nothing for the
/// case on which it does, nor for any after it.
pub fn diagnose(puzzle: &Puzzle, cases: &[Case], report: &Report) -> Diagnosis {
    let mut diagnosis = Diagnosis::new(puzzle, cases, report);
    while diagnosis.advance(cases, &report.output, &|_| true) {}
    diagnosis
}

impl Diagnosis {
    /// A diagnosis with nothing tried yet.
    pub fn new(puzzle: &Puzzle, cases: &[Case], report: &Report) -> Self {
        let Some(first_wrong) = report.first_wrong() else { return Self::default() };
        let mut diagnosis = Self { first_wrong, ..Self::default() };
        // The simulators are linear but plain: past the judge's sizes they would take too long.
        let areas = cases.iter().map(|case| case.question.map.size().area());
        if areas.clone().any(|area| area > puzzle.limits.most.area())
            || areas.sum::<usize>() > puzzle.limits.bytes
        {
            diagnosis.note = Some(say!(check::NOT_TRIED));
            return diagnosis;
        }
        for (place, mistake) in puzzle.coach.mistakes.iter().enumerate().rev() {
            let forms = (0..mistake.forms.len()).rev();
            diagnosis.waiting.extend(forms.map(|form| Fit { mistake, place, form }));
        }
        diagnosis
    }

    /// Tries the next form, which must also be `suspect` to fit. Returns whether any is left.
    pub fn advance(
        &mut self,
        cases: &[Case],
        output: &Output,
        suspect: &dyn Fn(&Fit) -> bool,
    ) -> bool {
        let Some(fit) = self.waiting.pop() else { return false };
        let printed = &output.cases;
        let gives = |index: usize| match fit.predict(&cases[index].question) {
            Prediction::Prints(answer) => printed[index].is(&answer, index),
            Prediction::Says(answer) => printed[index].head == head(&answer, index),
            Prediction::Hangs => printed[index..].iter().all(|case| case.head.is_empty()),
        };
        if (self.first_wrong..cases.len()).chain(0..self.first_wrong).all(gives) && suspect(&fit) {
            self.waiting.retain(|other| other.place != fit.place);
            self.fits.push(fit);
        }
        if self.waiting.is_empty() && self.fits.is_empty() {
            self.note = Some(say!(check::NONE_FITS));
        }
        !self.waiting.is_empty()
    }
}
