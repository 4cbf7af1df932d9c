//! Naming the mistake. One fits only if it gives the output on every case, the right ones included.
//! The first wrong case is tried first, since that is where nearly all fail to fit.

use super::{Case, Report, output::head};
use crate::{
    messages::Message,
    puzzle::{Mistake, Prediction, Puzzle, Simulator},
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
    /// "consistent with: …"
    pub fn message(&self) -> Message {
        say!(check::CONSISTENT, mistake = self.mistake.title)
    }
}

/// The mistakes behind a wrong output.
#[derive(Default)]
pub struct Diagnosis {
    /// All that fit.
    pub fits: Vec<Fit>,
    /// Why there is none, if a case is wrong.
    pub note: Option<Message>,
}

/// The mistakes that give the output that `report` judged. One that hangs prints nothing for the
/// case on which it does, nor for any after it.
pub fn diagnose(puzzle: &Puzzle, cases: &[Case], report: &Report) -> Diagnosis {
    diagnose_among(puzzle, cases, report, &|_, _| true)
}

/// As [`diagnose`], among the forms of mistakes that are still `suspect`.
pub(super) fn diagnose_among(
    puzzle: &Puzzle,
    cases: &[Case],
    report: &Report,
    suspect: &dyn Fn(&Mistake, Simulator) -> bool,
) -> Diagnosis {
    let mut diagnosis = Diagnosis::default();
    let Some(first) = report.first_wrong() else { return diagnosis };
    // The simulators are linear but plain: past the judge's sizes they would keep a person waiting.
    let (largest, mut left) = (puzzle.limits.most.area(), puzzle.limits.bytes);
    for area in cases.iter().map(|case| case.question.map.size().area()) {
        if area > largest.min(left) {
            diagnosis.note = Some(say!(check::NOT_TRIED));
            return diagnosis;
        }
        left -= area;
    }

    let printed = &report.output.cases;
    let gives = |simulate: Simulator| {
        for index in (first..cases.len()).chain(0..first) {
            let fits = match simulate(&cases[index].question).prediction {
                Prediction::Prints(answer) => printed[index].is(&answer, index),
                Prediction::Says(answer) => printed[index].head == head(&answer, index),
                Prediction::Hangs => printed[index..].iter().all(|case| case.head.is_empty()),
            };
            if !fits {
                return false;
            }
        }
        true
    };
    for (place, mistake) in puzzle.coach.mistakes.iter().enumerate() {
        let form = mistake.forms.iter().position(|&form| gives(form) && suspect(mistake, form));
        diagnosis.fits.extend(form.map(|form| Fit { mistake, place, form }));
    }
    diagnosis.note = diagnosis.fits.is_empty().then(|| say!(check::NONE_FITS));
    diagnosis
}
