//! Shrinking with a real program, whose time-outs are too dear to sit through each time.

use std::iter;

use gridlapse::{
    debug::{self, hunt},
    messages::Message,
    say,
};

use super::{
    flop::{Flop, Kind},
    lab::{Halt, Lab, Search, lock},
};

/// The simplest failure like `flop` that can be found, and how far shrinking got.
pub fn shrink(lab: &Lab, flop: Flop, search: Search) -> (Flop, Message) {
    let hasty = flop.kind == Kind::Stuck;
    if flop.kind == Kind::Late || hasty && !lock(&lab.tally).has_seen_an_end() {
        return (flop, say!(hunt::NOT_SHRUNK));
    }
    let search = Search { kind: Some(flop.kind), hasty, ..search };
    let suspect =
        debug::check(lab.puzzle, &flop.cases, &flop.ran.output, lab.any_valid).first_wrong();
    lock(&lab.tally).show(flop.sized(say!(hunt::SHRINKING)));
    let (mut best, mut alone) = (None, None);
    let finished = hunt::shrink(lab.puzzle, flop.questions(), suspect, |candidates| {
        Ok::<_, Halt>(lab.first(candidates, search)?.map(|(tag, smaller)| {
            lock(&lab.tally).show(smaller.sized(say!(hunt::SHRINKING)));
            if smaller.cases.len() == 1 && flop.cases.len() > 1 {
                alone.get_or_insert_with(|| smaller.questions());
            }
            (tag, best.insert(smaller).questions())
        }))
    });
    let how = if finished.is_ok() { say!(hunt::SMALLEST) } else { say!(hunt::CUT_SHORT) };
    match best {
        // A short wait proves nothing, so an input must fail again with the full one: the last
        // that was kept, or else the first that had only one case.
        Some(best) if hasty => {
            let patient = Search { deadline: None, hasty: false, ..search };
            let alone = alone.filter(|alone| *alone != best.questions());
            match lab.first(&mut iter::once(best.questions()).chain(alone).enumerate(), patient) {
                Ok(Some((0, confirmed))) => (confirmed, how),
                Ok(Some((_, confirmed))) => (confirmed, say!(hunt::ONE_CASE)),
                _ => (flop, say!(hunt::NOT_SHRUNK)),
            }
        }
        best => (best.unwrap_or(flop), how),
    }
}
