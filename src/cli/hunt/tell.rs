//! The end of a hunt that found something: the report.

use std::{fs, io::Write, process::ExitCode};

use gridlapse::{
    debug::{self, Diagnosis, hunt},
    input::Dialect,
    messages::Message,
    say,
};

use super::{
    Arguments,
    flop::{Flop, Kind},
    hints::{hints, other_dialect},
    lab::{Lab, lock},
};
use crate::{check, failure::Outcome, report};

const SLOW: u8 = 3;

/// Reports `flop`, and how it was `found`.
pub fn tell(
    arguments: &Arguments,
    lab: &Lab,
    dialect: &'static Dialect,
    flop: &Flop,
    found: &Message,
) -> Outcome {
    let checked = debug::check(lab.puzzle, &flop.cases, &flop.ran.output, lab.any_valid);
    let misdirected = other_dialect(lab, dialect, flop);
    let is_mistake = matches!(flop.kind, Kind::Wrong | Kind::Stuck) && !flop.is_slow();
    let diagnosis = if is_mistake && misdirected.is_none() {
        let passes = |trap| lab.passes(vec![vec![trap]], dialect);
        hunt::diagnose(lab.puzzle, &flop.cases, &checked, &passes)
    } else {
        Diagnosis::default()
    };
    let mut notes = misdirected
        .map_or_else(|| hints(lab, dialect, arguments.seed, flop, &checked), |hint| vec![hint]);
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
