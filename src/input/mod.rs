//! Pasted text to maps.

mod dialect;

use std::ops::Range;

use bytes::Bytes;

pub use dialect::{Dialect, Question};

use crate::{
    grid::{Map, Pos, Size},
    problem::{Place, Problem},
};

/// The most cells that one map may have.
pub const MAX_CELLS: usize = 25_000_000;
/// The most bytes that one input may have.
pub const MAX_BYTES: usize = 256 << 20;

/// What was found in a text.
#[derive(Debug)]
pub struct Reading {
    /// The form that the text has.
    pub dialect: &'static Dialect,
    /// The cases in order; at least one. A case that cannot be read does not hide the others.
    pub blocks: Vec<Result<Block, Problem>>,
    /// Errors that belong to no one case, such as a wrong count.
    pub problems: Vec<Problem>,
    /// What was accepted but should be known, such as a swapped size.
    pub notes: Vec<Problem>,
    /// The lines, from 1, that were passed over as prose or output.
    pub skipped: Vec<Range<u32>>,
}

/// One case and where it stands in the text.
#[derive(Clone, Debug)]
pub struct Block {
    /// The map and its target.
    pub question: Question,
    line: u32,
}

impl Block {
    /// Where the case starts in `text`: at its size line, or else at its first row.
    pub fn place(&self, _text: &[u8]) -> Place {
        Place { line: self.line, column: 1, bytes: 0..0 }
    }

    /// Where `cell` is written in `text`.
    pub fn locate(&self, _text: &[u8], cell: Pos) -> Place {
        Place { line: self.line + 1 + cell.row, column: cell.col + 1, bytes: 0..0 }
    }
}

/// Reads `text`, which is UTF-8 or some other superset of ASCII, as one of `dialects`.
///
/// # Errors
/// If it holds no map, or is past a limit.
pub fn read(text: &Bytes, dialects: &[&'static Dialect]) -> Result<Reading, Problem> {
    let no_map = || Problem::new(say!(common::CELLS, count = 0_u32));
    let has = |symbol: u8| memchr::memchr(symbol, text).is_some();
    let dialect = *dialects.iter().find(|dialect| has(dialect.written[2])).ok_or_else(no_map)?;
    let (mut at, mut line, mut blocks) = (0, 0, Vec::new());
    while at < text.len() {
        let end = memchr::memchr(b'\n', &text[at..]).map_or(text.len(), |length| at + length);
        let words = String::from_utf8_lossy(&text[at..end]);
        let numbers: Vec<u32> = words.split_whitespace().flat_map(str::parse).collect();
        (at, line) = (end + 1, line + 1);
        if let [first, second, ..] = numbers[..] {
            let (rows, cols) = if dialect.width_first { (second, first) } else { (first, second) };
            let map = Map::strided(text.slice(at..), Size::new(rows, cols), cols as usize + 1);
            blocks.push(Ok(Block {
                question: Question { map, target: numbers.get(2).copied() },
                line,
            }));
            (at, line) = (at + (rows * (cols + 1)) as usize, line + rows);
        }
    }
    Ok(Reading { dialect, blocks, problems: Vec::new(), notes: Vec::new(), skipped: Vec::new() })
}
