//! Each thing that can be wrong with a text, with its cure and the bytes to mark.

use std::ops::Range;

use super::{
    Dialect, MAX_BYTES, MAX_CASES, MAX_CELLS,
    glyph::character,
    promise::Promise,
    token::{Number, Row},
};
use crate::{
    messages::Message,
    problem::{Place, Problem},
};

#[inline(never)]
fn fault(cause: Message, cure: Message, bytes: Range<usize>) -> Problem {
    Problem::new(cause).cured_by(cure).at(Place { bytes, ..Place::default() })
}

pub fn no_map(dialects: &[&Dialect]) -> Problem {
    let shortest =
        dialects.iter().map(|dialect| dialect.example).min_by_key(|example| example.len());
    let example = shortest.unwrap_or_default().trim_ascii_end();
    let example: String = example.chars().map(|at| if at == '\n' { ' ' } else { at }).collect();
    Problem::new(say!(input::NO_MAP)).cured_by(say!(input::NO_MAP_CURE, example = example))
}

/// The refusal of a text longer than [`MAX_BYTES`].
pub fn too_long() -> Problem {
    Problem::new(say!(input::TOO_LONG, most = MAX_BYTES >> 20)).cured_by(say!(input::SPLIT_CURE))
}

pub fn too_many_cases() -> Problem {
    Problem::new(say!(input::TOO_MANY_CASES, most = MAX_CASES)).cured_by(say!(input::SPLIT_CURE))
}

pub fn too_large(bytes: Range<usize>) -> Problem {
    fault(say!(input::TOO_LARGE, most = MAX_CELLS), say!(input::SIZE_CURE), bytes)
}

pub fn empty(bytes: Range<usize>) -> Problem {
    fault(say!(input::EMPTY), say!(input::SIZE_CURE), bytes)
}

pub fn huge_number(bytes: Range<usize>) -> Problem {
    fault(say!(input::HUGE_NUMBER, most = u32::MAX), say!(input::SIZE_CURE), bytes)
}

pub fn stray(text: &[u8], bytes: Range<usize>, dialect: &Dialect) -> Problem {
    let found = character(&text[bytes.start..]).unwrap_or(char::REPLACEMENT_CHARACTER);
    let mut symbols = String::new();
    for &symbol in dialect.written {
        symbols.extend([' ', char::from(symbol)]);
    }
    let cause = say!(input::STRAY, found = found, symbols = &symbols[1..]);
    fault(cause, say!(input::STRAY_CURE), bytes)
}

pub fn row_width(row: &Row, wanted: u32) -> Problem {
    let cause = say!(input::ROW_WIDTH, found = row.width, wanted = wanted);
    fault(cause, say!(input::ROW_WIDTH_CURE, wanted = wanted), row.bytes())
}

pub fn row_count(promise: &Promise, rows: &[Row]) -> Problem {
    let cause = say!(input::ROW_COUNT, wanted = promise.rows, found = rows.len());
    let first_extra = rows.get(promise.rows as usize);
    fault(cause, say!(input::ROW_COUNT_CURE), first_extra.map_or(promise.bytes(), Row::bytes))
}

pub fn case_count(count: &Number, found: usize) -> Problem {
    let cause = say!(input::CASE_COUNT, wanted = count.value, found = found);
    fault(cause, say!(input::CASE_COUNT_CURE, found = found), count.bytes())
}

pub fn needless_count(count: &Number, dialect: &Dialect) -> Problem {
    let cause = say!(input::NEEDLESS_COUNT, dialect = dialect.title);
    fault(cause, say!(input::NEEDLESS_COUNT_CURE), count.bytes())
}

pub fn swapped(promise: &Promise, dialect: &Dialect) -> Problem {
    let cause =
        if dialect.width_first { say!(input::WIDTH_FIRST) } else { say!(input::HEIGHT_FIRST) };
    let cause =
        cause.with("dialect", dialect.title).with("rows", promise.cols).with("cols", promise.rows);
    fault(cause, say!(input::SWAPPED_CURE), promise.bytes())
}

pub fn other_puzzle(at: usize, found: &Dialect, first: &Dialect) -> Problem {
    let cause = say!(input::OTHER_PUZZLE, found = found.title, first = first.title);
    fault(cause, say!(input::OTHER_PUZZLE_CURE), at..at)
}

/// Why rows with no size line can be read in two ways.
#[derive(Clone, Copy)]
pub enum Doubt {
    /// A line may be a row or not.
    Row,
    /// The first column may be this comment mark.
    Margin(u8),
    /// A list of single characters may be a row or a column.
    List,
}

pub fn ambiguous(doubt: Doubt, row: &Row, cols: u32) -> Problem {
    let cause = match doubt {
        Doubt::Row => say!(input::ROW_OR_NOT),
        Doubt::Margin(mark) => say!(input::CELL_OR_MARK, mark = char::from(mark), fewer = cols - 1),
        Doubt::List => say!(input::ROW_OR_COLUMN),
    };
    fault(cause.with("cols", cols), say!(input::AMBIGUOUS_CURE), row.bytes())
}
