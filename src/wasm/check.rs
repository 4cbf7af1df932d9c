//! "Why is my answer wrong?": verdicts, mistakes and their runs, and prints.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{
    frame::{Picture, Request, draw},
    input::Input,
    plain,
    words::Message,
};
use crate::{
    debug::{self, Diagnosis, Output, Verdict},
    messages::check_page,
    puzzle::{Moment, Puzzle, Scene},
};

/// The verdict on an output.
#[derive(Serialize, Tsify)]
pub struct CheckReport {
    right: bool,
    summary: Message,
    /// The objection to a line that is no answer.
    extra: Option<Message>,
    /// Every case; of very many, the first wrong ones.
    cases: Vec<CaseVerdict>,
}

/// The mistakes that give an output.
#[derive(Serialize, Tsify)]
pub struct Causes {
    fits: Vec<MistakeFit>,
    /// Why there is none.
    note: Option<Message>,
}

/// The verdict on one case.
#[derive(Serialize, Tsify)]
pub struct CaseVerdict {
    index: u32,
    name: Message,
    right: bool,
    remark: Message,
    /// The first of the cells in which a printed map differs. `Checked.picture` draws that map.
    cells: Vec<u32>,
}

/// A mistake that gives an output.
#[derive(Serialize, Tsify)]
pub struct MistakeFit {
    /// Its place in `traps`, and which way of writing it fits.
    mistake: u32,
    form: u32,
    message: Message,
    cure: Message,
}

/// An output that has been judged. Call `free()` when done with it.
#[wasm_bindgen]
pub struct Checked {
    puzzle: &'static Puzzle,
    verdicts: Vec<Verdict>,
    report: CheckReport,
    cases: Vec<debug::Case>,
    output: String,
    diagnosis: Diagnosis,
}

#[wasm_bindgen]
impl Checked {
    /// The verdicts.
    pub fn report(&self) -> Ts<CheckReport> {
        plain(&self.report)
    }

    /// Tries one more mistake. It gives `undefined` until all have been tried, so that frames can
    /// be drawn in between.
    pub fn diagnose(&mut self) -> Option<Ts<Causes>> {
        if self.diagnosis.advance(&self.cases, &Output::split(&self.output, &self.cases), &|_| true)
        {
            return None;
        }
        let fits = self.diagnosis.fits.iter().map(|fit| MistakeFit {
            mistake: fit.place as u32,
            form: fit.form as u32,
            message: (&fit.message()).into(),
            cure: fit.mistake.cure.into(),
        });
        let note = self.diagnosis.note.as_ref().map(Message::from);
        Some(plain(&Causes { fits: fits.collect(), note }))
    }

    /// Draws the wrong map that was printed for a case, if there is one.
    pub fn picture(&self, index: usize, request: &Request) -> Option<Ts<Picture>> {
        let map = self.verdicts.get(index)?.map.as_ref()?;
        Some(plain(&draw(Scene::still(map, self.puzzle.symbols), request)))
    }
}

/// Where a mistake's run leaves the right one. A round is a whole second, day or removal.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Parting {
    round: u32,
    when: Message,
    cells: Vec<u32>,
    /// The round in which the longer run ends.
    last_round: u32,
    /// How the right run ends, and how the mistaken one does.
    endings: Vec<Message>,
}

/// A mistake's run on one case. Call `free()` when done with it.
#[wasm_bindgen]
pub struct Comparison(&'static Puzzle, debug::Comparison);

#[wasm_bindgen]
impl Comparison {
    /// Where it leaves the right run.
    pub fn parting(&self) -> Ts<Parting> {
        let Self(puzzle, runs) = self;
        plain(&Parting {
            round: runs.parting,
            when: (&puzzle.coach.name_round(runs.parting)).into(),
            cells: runs.cells.clone(),
            last_round: runs.last_round(),
            endings: runs.endings().iter().map(Message::from).collect(),
        })
    }

    /// The step of the right run that completes `round`.
    #[wasm_bindgen(js_name = stepOf)]
    pub fn step_of(&self, round: u32) -> u32 {
        self.1.step_of_round(round)
    }

    /// The round to which `step` belongs.
    #[wasm_bindgen(js_name = roundOf)]
    pub fn round_of(&self, step: u32) -> u32 {
        self.1.round_of_step(step)
    }

    /// Draws it beside the right run's `request.step`, or in round `beyond` once that has ended.
    pub fn picture(&self, request: &Request, beyond: u32) -> Ts<Picture> {
        let moment = Moment { numbers: request.numbers(), ..Moment::at(request.step()) };
        plain(&draw(self.1.scene(moment, beyond), request))
    }
}

/// The labels of the page's panel. They are no part of `labels`, which the first load carries.
#[wasm_bindgen(js_name = checkLabels)]
pub fn check_labels() -> Vec<Ts<Message>> {
    check_page::ALL.iter().map(|&label| plain(&Message::from(label))).collect()
}

#[wasm_bindgen]
impl Input {
    /// Whether the puzzle has answers other than ours that `check` can accept.
    #[wasm_bindgen(js_name = takesAnyValid)]
    pub fn takes_any_valid(&self) -> bool {
        self.document.puzzle().coach.review.is_some()
    }

    /// Judges a program's output. With `anyValid`, as Code Jam did: any valid map will do.
    ///
    /// Throws the first problem of any case.
    pub fn check(
        &self,
        output: &str,
        #[wasm_bindgen(js_name = anyValid)] any_valid: bool,
    ) -> Result<Checked, JsValue> {
        const LISTED: usize = 200;
        const MARKED: usize = 4000;
        let (puzzle, cases) = (self.document.puzzle(), debug::cases(&self.document));
        let cases = cases.map_err(self.error())?;
        let checked = debug::check(puzzle, &cases, output, any_valid);
        let diagnosis = Diagnosis::new(puzzle, &cases, &checked);
        let mut report = CheckReport {
            right: checked.is_right(),
            summary: (&checked.summary()).into(),
            extra: checked.extra().as_ref().map(Message::from),
            cases: Vec::new(),
        };
        for (index, Verdict { is_right, remark, cells, .. }) in (0..).zip(&checked.verdicts) {
            if report.cases.len() < LISTED && (cases.len() <= LISTED || !is_right) {
                let cells = cells[..cells.len().min(MARKED)].to_vec();
                report.cases.push(CaseVerdict {
                    index,
                    name: (&say!(check::CASE, number = index + 1)).into(),
                    right: *is_right,
                    remark: remark.into(),
                    cells,
                });
            }
        }
        Ok(Checked {
            puzzle,
            verdicts: checked.verdicts,
            report,
            cases,
            output: output.into(),
            diagnosis,
        })
    }

    /// The run of a mistake on a case; `undefined` if it has none, or it is the right run.
    ///
    /// Throws if the case has no answer, or is larger than the judge's.
    pub fn compare(
        &self,
        index: usize,
        mistake: usize,
        form: usize,
    ) -> Result<Option<Comparison>, JsValue> {
        let (puzzle, question) = (self.document.puzzle(), self.document.question(index)?);
        self.document.answer(index).map_err(self.error())?;
        if question.map.size().area() > puzzle.limits.most.area() {
            return Err(crate::problem::Problem::new(say!(check::NOT_TRIED)).into());
        }
        let form = puzzle.coach.mistakes.get(mistake).and_then(|mistake| mistake.forms.get(form));
        let runs = form.and_then(|&form| debug::Comparison::new(puzzle, question, form));
        Ok(runs.map(|runs| Comparison(puzzle, runs)))
    }
}
