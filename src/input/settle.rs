//! Cases to a reading: which puzzle the text is of, whether its count is kept, and where
//! everything is. Until here places are only bytes; one pass gives them lines and columns.

use std::ops::Range;

use super::{
    Dialect, Reading,
    block::{Cursor, is_line_end},
    faults,
    found::{Found, Standing},
};
use crate::problem::Problem;

/// More notes than this would bury the answers.
const MOST_NOTES: usize = 20;

/// The dialect of the first map that has its piece.
pub fn dialect(found: &[Found]) -> Option<&'static Dialect> {
    found.iter().find(|case| case.is_certain).or(found.first()).map(|case| case.dialect)
}

/// `found` as cases of `dialect`'s puzzle.
pub fn reading(text: &[u8], mut found: Vec<Found>, dialect: &'static Dialect) -> Reading {
    let (blocks, problems, notes, skipped) = Default::default();
    let mut reading = Reading { dialect, blocks, problems, notes, skipped };
    check_counts(&mut found, &mut reading);
    for problem in reading.problems.iter_mut().chain(&mut reading.notes) {
        place(problem, text, Cursor::START);
    }
    let (mut cursor, mut read_to) = (Cursor::START, 0);
    for case in found {
        let start = case.count.map_or(case.bytes.start, |count| count.start as usize);
        reading.skipped.extend(whole_lines(text, read_to..start, &mut cursor));
        read_to = case.bytes.end;
        let before = cursor;
        cursor.advance(text, case.bytes.start);
        let foreign = case.dialect.puzzle != dialect.puzzle;
        let mut block = match case.block {
            Some(Err(problem)) => Err(problem),
            Some(block) if !foreign => block,
            _ => Err(faults::other_puzzle(case.bytes.start, case.dialect, dialect)),
        };
        match &mut block {
            Ok(block) => block.start = cursor,
            Err(problem) => place(problem, text, before),
        }
        reading.blocks.push(block);
        if let Some(mut note) = case.note.filter(|_| reading.notes.len() < MOST_NOTES) {
            place(&mut note, text, cursor);
            reading.notes.push(note);
        }
    }
    reading.skipped.extend(whole_lines(text, read_to..text.len(), &mut cursor));
    reading
}

/// Gives `problem` its line and column, counting on from `cursor` if that is not past it.
pub fn place(problem: &mut Problem, text: &[u8], mut cursor: Cursor) {
    if let Some(place) = &mut problem.place {
        // A broken row above a map lies among the lines skipped before it.
        let from = place.bytes.start.min(cursor.at as usize);
        if from < cursor.at as usize {
            let line_start = text[..from].iter().rposition(is_line_end).map_or(0, |at| at + 1);
            let mut passed = Cursor { at: line_start as u32, ..Cursor::START };
            passed.advance(text, cursor.at as usize);
            cursor =
                Cursor { at: line_start as u32, line: cursor.line + 1 - passed.line, column: 1 };
        }
        *place = cursor.place(text, place.bytes.clone());
    }
}

/// Holds the first count to its promise, and keeps a later number only if it is a count.
fn check_counts(found: &mut Vec<Found>, reading: &mut Reading) {
    let starts_input = |case: &Found| case.parted || case.count.is_some();
    let Some(first) = found.first().and_then(|case| case.count) else {
        return keep_true_counts(found);
    };
    let promised = first.value.try_into().unwrap_or(usize::MAX);
    // Once every promised case is there, numbers side by side are answers, not a size line.
    let mut index = 0;
    found.retain(|case| {
        index += 1;
        index <= promised.max(1) || case.standing != Standing::Orphan
    });
    let more = found.iter().skip(promised.max(1)).take_while(|case| !starts_input(case)).count();
    let length = found.len().min(promised.max(1)) + more;
    if length != promised {
        let problem = faults::case_count(&first, length);
        if !first.loose {
            reading.problems.push(problem);
        } else if reading.dialect.counted {
            reading.notes.push(problem);
        }
    } else if !reading.dialect.counted && !first.loose {
        reading.notes.push(faults::needless_count(&first, reading.dialect));
    }
    for case in &mut found[usize::from(!first.loose)..length] {
        case.count = None;
    }
    keep_true_counts(&mut found[length..]);
}

/// A number after a map is a count only if that many cases follow; else it is an answer.
fn keep_true_counts(found: &mut [Found]) {
    let mut following = 0;
    for case in found.iter_mut().rev() {
        following += 1;
        case.count = case.count.filter(|count| count.value == following && !count.loose);
        if case.count.is_some() {
            following = 0;
        }
    }
}

/// The lines that lie wholly in `bytes`, from the first that is not blank to the last.
fn whole_lines(text: &[u8], bytes: Range<usize>, cursor: &mut Cursor) -> Option<Range<u32>> {
    let between = text.get(bytes.clone())?;
    let from = if bytes.start == 0 { 0 } else { between.iter().position(is_line_end)? };
    let to = if bytes.end == text.len() {
        between.len()
    } else {
        between.iter().rposition(is_line_end)?
    };
    let lines = &between[from..to];
    let first = lines.iter().position(|&byte| byte > b' ')?;
    let last = lines.iter().rposition(|&byte| byte > b' ')?;
    cursor.advance(text, bytes.start + from + first);
    let first_line = cursor.line;
    cursor.advance(text, bytes.start + from + last);
    Some(first_line..cursor.line + 1)
}
