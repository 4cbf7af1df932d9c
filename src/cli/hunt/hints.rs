//! What a few more runs say of the cause of a failure.

use gridlapse::{
    debug::{Report, hunt},
    input::{Dialect, Question},
    messages::Message,
    say,
};

use super::{
    flop::{Flop, Kind},
    lab::{Lab, lock},
};

fn passes_example(lab: &Lab, dialect: &Dialect) -> bool {
    lab.passes(vec![vec![hunt::example(lab.puzzle, dialect)]], dialect)
}

/// If the program was written for another judge of the puzzle, says so. No mistake is then to blame.
pub fn other_dialect(lab: &Lab, dialect: &Dialect, flop: &Flop) -> Option<Message> {
    let mut others = lab.puzzle.dialects.iter().filter(|&other| other != dialect).peekable();
    if flop.is_slow() || others.peek().is_none() || passes_example(lab, dialect) {
        return None;
    }
    let other = others.find(|other| passes_example(lab, other))?;
    Some(say!(hunt::OTHER_DIALECT, sent = dialect.title, other = other.title, id = other.id))
}

/// Causes that are none of the puzzle's listed mistakes. `report` judges the output of `flop`.
pub fn hints(
    lab: &Lab,
    dialect: &'static Dialect,
    seed: u64,
    flop: &Flop,
    report: &Report,
) -> Vec<Message> {
    let mut hints = Vec::new();
    let questions = flop.questions();
    if flop.is_slow() {
        return vec![say!(hunt::SLOW_CURE)];
    }
    if questions.len() > 1 && lab.passes(questions.chunks(1).map(<[_]>::to_vec).collect(), dialect)
    {
        hints.push(between_cases(flop, report));
    }
    let is_oblong = |case: &Question| case.map.size().rows != case.map.size().cols;
    if questions.iter().any(is_oblong) && lock(&lab.tally).has_seen_an_end() {
        let swapped = Dialect { width_first: !dialect.width_first, ..*dialect };
        let others = hunt::inputs(lab.puzzle, dialect, seed).take(8).collect();
        if lab.passes(vec![questions], &swapped) && lab.passes(others, &swapped) {
            let order = if dialect.width_first { say!(hunt::WIDTH) } else { say!(hunt::HEIGHT) };
            hints.push(say!(hunt::SWAPPED, dialect = dialect.title, first = order));
        }
    }
    if hints.is_empty() && matches!(flop.kind, Kind::Crash(_)) && !passes_example(lab, dialect) {
        hints.push(say!(hunt::FAILS_AT_ONCE));
    }
    hints
}

/// Why cases that are each right alone go wrong together.
fn between_cases(flop: &Flop, report: &Report) -> Message {
    let printed = &report.output.cases;
    let is_numbered_first = |index: usize| printed[index].is(&flop.cases[index].answer, 0);
    match flop.kind {
        Kind::Wrong if printed.iter().any(|case| case.head.is_empty()) => say!(hunt::TOO_FEW),
        Kind::Wrong if report.first_wrong().is_some_and(is_numbered_first) => say!(hunt::UNCOUNTED),
        _ => say!(hunt::STATE_LEFT),
    }
}
