//! The end of a hunt that found something: a few more runs to learn the cause, and the report.

use std::{fs, io::Write, process::ExitCode};

use gridlapse::{
    debug::{self, Diagnosis, hunt},
    input::{Dialect, Question},
    messages::Message,
    say,
};

use super::{
    Arguments,
    flop::{Flop, Kind},
    lab::{Lab, lock},
};
use crate::{check, failure::Outcome, report};

const SLOW: u8 = 3;

/// What further runs say of the cause of `flop`.
fn hints(arguments: &Arguments, lab: &Lab, dialect: &'static Dialect, flop: &Flop) -> Vec<Message> {
    let mut hints = Vec::new();
    let questions = flop.questions();
    if flop.is_slow() {
        return vec![say!(hunt::SLOW_CURE)];
    }
    if questions.len() > 1 && lab.passes(questions.chunks(1).map(<[_]>::to_vec).collect(), dialect)
    {
        hints.push(say!(hunt::STATE_LEFT));
    }
    let is_oblong = |case: &Question| case.map.size().rows != case.map.size().cols;
    if questions.iter().any(is_oblong) && lock(&lab.tally).has_seen_an_end() {
        let swapped = Dialect { width_first: !dialect.width_first, ..*dialect };
        let others = hunt::inputs(lab.puzzle, dialect, arguments.seed).take(8).collect();
        if lab.passes(vec![questions], &swapped) && lab.passes(others, &swapped) {
            let order = if dialect.width_first { say!(hunt::WIDTH) } else { say!(hunt::HEIGHT) };
            hints.push(say!(hunt::SWAPPED, dialect = dialect.title, first = order));
        }
    }
    hints
}

/// Reports `flop`, and how it was `found`.
pub fn tell(
    arguments: &Arguments,
    lab: &Lab,
    dialect: &'static Dialect,
    flop: &Flop,
    found: &Message,
) -> Outcome {
    let checked = debug::check(lab.puzzle, &flop.cases, &flop.ran.output, lab.any_valid);
    let diagnosis = if matches!(flop.kind, Kind::Wrong | Kind::Stuck) && !flop.is_slow() {
        let passes = |trap| lab.passes(vec![vec![trap]], dialect);
        hunt::diagnose(lab.puzzle, &flop.cases, &checked, &passes)
    } else {
        Diagnosis::default()
    };
    let mut notes = hints(arguments, lab, dialect, flop);
    lock(&lab.tally).hide();
    notes.push(flop.link(dialect, &checked, &arguments.base));
    let input = dialect.write(&flop.questions());
    if let Some(file) = &arguments.save {
        let saved = match fs::write(file, &input) {
            Ok(()) => say!(hunt::SAVED),
            Err(error) => say!(hunt::NOT_SAVED, reason = error.to_string()),
        };
        notes.push(saved.with("file", &*file.to_string_lossy()));
    }

    let language = report::language();
    let mut out = Vec::new();
    writeln!(out, "{}\n{}", flop.headline(arguments.timeout).word(language), found.word(language))?;
    flop.show(&input, &mut out)?;
    writeln!(out)?;
    if flop.kind == Kind::Wrong {
        check::write_verdicts(&flop.cases, &checked, false, &mut out)?;
    }
    check::write_diagnosis(&diagnosis, &mut out)?;
    notes.iter().try_for_each(|note| writeln!(out, "{}", note.word(language)))?;
    check::finish(&out, if flop.is_slow() { SLOW.into() } else { ExitCode::FAILURE })
}
