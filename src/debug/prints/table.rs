//! A table of times. Its first fault is the wrong cell with the earliest time, printed or right:
//! later ones follow from it. A search that stopped once it had the answer is no fault.

use super::{Finding, is_separator, require_whole, step_at};
use crate::{
    debug::{output::lines, verdict::clipped},
    grid::{NEVER, Size},
    input::Question,
    problem::Problem,
    puzzle::{Moment, Puzzle, Run},
};

/// How a table writes "never".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Never {
    /// As -1.
    MinusOne,
    /// As 0.
    Zero,
    /// As a number larger than any time on the map, or as `inf`.
    Huge,
}

/// What a table holds. What is left out is taken to be whatever fits best.
#[derive(Clone, Copy, Debug, Default)]
pub struct Numbering {
    /// Which of [`Puzzle::tables`].
    pub table: usize,
    /// The number that the start has: 0 or 1.
    pub first: Option<u32>,
    /// How it writes "never".
    pub never: Option<Never>,
    /// For a table that changes: the step at which it may have been printed, if not at either end.
    pub step: u32,
}

/// A number; `i64::MAX` for what is no number but may stand for "never" or a wall; else `None`.
fn value(token: &str) -> Option<i64> {
    let digits = token.strip_prefix('-').unwrap_or(token).as_bytes();
    if !digits.first().is_some_and(u8::is_ascii_digit) {
        let words = ["inf", "infinity", "none", "null"];
        let is_blank =
            token.len() == 1 || words.iter().any(|word| word.eq_ignore_ascii_case(token));
        return is_blank.then_some(i64::MAX);
    }
    let mut number = 0_i64;
    for (at, &byte) in digits.iter().enumerate() {
        match byte {
            b'0'..=b'9' => number = number.saturating_mul(10).saturating_add((byte - b'0').into()),
            b'.' if digits[at + 1..] == *b"0" => break,
            b'.' | b'e' | b'E' => return Some(i64::MAX),
            _ => return None,
        }
    }
    Some(if digits.len() < token.len() { -number } else { number })
}

/// The entries of every line that is a row of a table of `size`, or a whole one.
pub(super) fn read(size: Size, text: &str) -> Vec<(i64, &str)> {
    let read_with = |tokens: fn(&str) -> Vec<&str>| {
        let rows = lines(text).into_iter().map(|(_, line)| tokens(line));
        let rows = rows.filter(|row| [size.cols as usize, size.area()].contains(&row.len()));
        let entries = rows.filter_map(|row| {
            row.into_iter().map(|token| Some((value(token)?, token))).collect::<Option<Vec<_>>>()
        });
        entries.flatten().collect::<Vec<_>>()
    };
    let spaced =
        read_with(|line| line.split(is_separator).filter(|token| !token.is_empty()).collect());
    if !spaced.is_empty() {
        return spaced;
    }
    // `printf("%d")` leaves nothing between one digit and the next.
    read_with(|line| {
        let is_digits = line.bytes().all(|byte| byte.is_ascii_digit());
        line.matches(|_| is_digits).collect()
    })
}

/// One way to read a table, and how it fares.
struct Attempt {
    wrong: usize,
    /// The time and the cell of the first fault.
    earliest: (u32, u32),
    step: u32,
    first: u32,
    never: Never,
}

/// Compares the last table in `text` with that of `run`.
///
/// # Errors
/// If `text` does not hold whole tables of the map's size.
pub fn check_table(
    puzzle: &Puzzle,
    question: &Question,
    run: &mut dyn Run,
    text: &str,
    numbering: Numbering,
) -> Result<Finding, Problem> {
    let (size, given) = (question.map.size(), question.map.to_cells());
    let entries = read(size, text);
    require_whole(size, entries.len() / size.cols as usize)?;
    let entries = &entries[entries.len() - size.area()..];
    let walker = puzzle.coach.walker.as_ref().filter(|walker| walker.table == numbering.table);
    let right_at = |run: &mut dyn Run, step| match walker {
        Some(walker) => (walker.times)(question),
        None => run.table(numbering.table, step).to_vec(),
    };
    let is_layered = run.layers(0).is_some();
    let steps = [numbering.step.min(run.last_step()), 0, run.last_step()];

    let mut best =
        Attempt { wrong: usize::MAX, earliest: (0, 0), step: 0, first: 0, never: Never::Huge };
    for &step in &steps[..if is_layered { 3 } else { 1 }] {
        let right = right_at(run, step);
        let end =
            if is_layered { run.scene(Moment::at(step)).1.last_layer } else { run.last_round() };
        for (first, never) in [0, 1]
            .map(|first| [Never::MinusOne, Never::Huge, Never::Zero].map(|never| (first, never)))
            .concat()
        {
            if numbering.first.unwrap_or(first) != first
                || numbering.never.unwrap_or(never) != never
            {
                continue;
            }
            let is_huge = |value: i64| value > size.area() as i64;
            let is_never = |value: i64| match never {
                Never::MinusOne => value == -1 || value == i64::MAX,
                Never::Zero => value == 0 || value == i64::MAX,
                Never::Huge => is_huge(value),
            };
            let got_to_end = entries.iter().any(|&(value, _)| value == i64::from(end + first));
            let mut attempt = Attempt { wrong: 0, earliest: (NEVER, NEVER), step, first, never };
            for (cell, (&(value, _), &time)) in entries.iter().zip(&right).enumerate() {
                let is_time = !is_never(value) && !is_huge(value) && value >= first.into();
                // People fill walls with anything that is no time.
                let is_wall = given[cell] != puzzle.symbols[0].byte && (!is_time || value == 0);
                let agrees = if time == NEVER {
                    is_never(value) || is_wall
                } else {
                    value == i64::from(time + first)
                        || is_never(value) && (time > end || time == end && end > 0 && got_to_end)
                };
                if !agrees {
                    let printed = if is_time { value as u32 - first } else { NEVER };
                    attempt.earliest = attempt.earliest.min((time.min(printed), cell as u32));
                    attempt.wrong += 1;
                }
            }
            if attempt.wrong < best.wrong {
                best = attempt;
            }
        }
    }

    let Attempt { earliest: (time, cell), step, first, never, .. } = best;
    if best.wrong == 0 {
        return Ok(Finding {
            remark: say!(check::TABLE_AGREES),
            step,
            layer: None,
            departure: None,
        });
    }
    let right = right_at(run, step);
    let texts = |cell: usize| {
        let wanted = match (right[cell], never) {
            (NEVER, Never::MinusOne) => "-1".into(),
            (NEVER, Never::Zero) => "0".into(),
            (NEVER, Never::Huge) => "∞".into(),
            (time, _) => (time + first).to_string(),
        };
        [clipped(entries[cell].1), wanted]
    };
    // A cell that has no time in either table has been wrong from the start.
    let time = if time == NEVER { 0 } else { time };
    let mut finding = if is_layered {
        let when = say!(check::LAYER, when = puzzle.coach.name_round(step), layer = time);
        Finding { layer: Some(time), ..Finding::parting(size, cell, when, step, &texts) }
    } else {
        // The walker moves last in its round, whatever else changes the cell before.
        let step = walker.map_or(step_at(run, time, cell), |_| run.step_of_round(time));
        Finding::parting(size, cell, puzzle.coach.name_round(time), step, &texts)
    };
    if right[cell as usize] == NEVER {
        finding.remark = say!(check::NEVER_THERE, parts = finding.remark);
    }
    Ok(finding)
}
