//! A case and where it is written. Only rows' bytes are kept; a cell's place is worked out when
//! someone asks, by walking from the start of its case.

use std::{iter, ops::Range};

use super::{
    Dialect, Question,
    glyph::{DELIMITER, ELLIPSIS, glyph},
};
use crate::{grid::Pos, problem::Place};

/// One case and where it stands in the text.
#[derive(Clone, Debug)]
pub struct Block {
    /// The map and its target.
    pub question: Question,
    /// The form that this case has. It is of the same puzzle as the rest of its text.
    pub dialect: &'static Dialect,
    /// The first number of its size line, or else its first cell.
    pub(super) start: Cursor,
    sized: bool,
    layout: Layout,
}

/// Where the rows of a map are.
#[derive(Clone, Debug)]
pub(super) enum Layout {
    Even { start: u32, stride: u32 },
    Listed(Box<[Range<u32>]>),
}

impl Block {
    pub(super) const fn new(
        question: Question,
        dialect: &'static Dialect,
        sized: bool,
        layout: Layout,
    ) -> Self {
        Self { question, dialect, start: Cursor::START, sized, layout }
    }

    /// Where the case starts in `text`: at its size line, or else at its first row.
    pub fn place(&self, text: &[u8]) -> Place {
        let end = self.numbers(text).last().map_or(self.row(0).end, |last| last.end);
        { self.start }.place(text, self.start.at as usize..end)
    }

    /// Where `cell` is written in `text`.
    pub fn locate(&self, text: &[u8], cell: Pos) -> Place {
        let row = self.row(cell.row);
        let bytes = cells(text, row.clone()).nth(cell.col as usize).map_or(row, |(_, bytes)| bytes);
        { self.start }.place(text, bytes)
    }

    /// The bytes of the text from the first cell of `row` to its last.
    pub fn row(&self, row: u32) -> Range<usize> {
        match &self.layout {
            Layout::Even { start, stride } => {
                let start = (start + row * stride) as usize;
                start..start + self.question.map.size().cols as usize
            }
            Layout::Listed(rows) => {
                rows[row as usize].start as usize..rows[row as usize].end as usize
            }
        }
    }

    /// The bytes of each cell of `row`. The three cells of a `…` have the same bytes.
    pub fn cells(&self, text: &[u8], row: u32) -> Vec<Range<usize>> {
        cells(text, self.row(row)).map(|(_, bytes)| bytes).collect()
    }

    /// The bytes of each number of its size line; none if it has no size line.
    pub fn numbers(&self, text: &[u8]) -> Vec<Range<usize>> {
        let wanted = if self.sized { 2 + usize::from(self.question.target.is_some()) } else { 0 };
        let mut numbers: Vec<Range<usize>> = Vec::new();
        for (cell, bytes) in cells(text, self.start.at as usize..self.row(0).start) {
            let is_full = numbers.len() == wanted;
            match numbers.last_mut() {
                _ if !cell.is_ascii_digit() => {}
                Some(last) if last.end == bytes.start => last.end = bytes.end,
                _ if is_full => break,
                _ => numbers.push(bytes),
            }
        }
        numbers
    }
}

/// The cells in `bytes`, in upper case and without what sets them apart, and the bytes of each.
pub(super) fn cells(text: &[u8], bytes: Range<usize>) -> impl Iterator<Item = (u8, Range<usize>)> {
    let (mut at, mut dots) = (bytes.start, 0);
    iter::from_fn(move || {
        while at < bytes.end {
            let (folded, length) = glyph(text, at);
            let cell = at..at + length;
            dots = if folded == ELLIPSIS { (dots + 1) % 3 } else { 0 };
            if dots == 0 {
                at = cell.end;
            }
            match folded {
                ELLIPSIS => return Some((b'.', cell)),
                b' ' | b'\t' | b'"' | b'\'' | b'`' | b',' | b'[' | b'{' | b'|' | DELIMITER => {}
                _ => return Some((folded.to_ascii_uppercase(), cell)),
            }
        }
        None
    })
}

/// Whether `byte` ends a line, as places count lines. It takes a reference to suit `position`.
pub const fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// A byte of a text with its line and column. It only moves forwards, so placing everything in a
/// text takes one pass.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cursor {
    pub at: u32,
    pub line: u32,
    pub column: u32,
}

impl Cursor {
    pub const START: Self = Self { at: 0, line: 1, column: 1 };

    pub fn advance(&mut self, text: &[u8], to: usize) {
        let from = (self.at as usize).min(to);
        let mut line_start = from;
        for at in memchr::memchr2_iter(b'\n', b'\r', &text[from..to]).map(|at| from + at) {
            if text[at] == b'\n' || text.get(at + 1) != Some(&b'\n') {
                (self.line, self.column, line_start) = (self.line + 1, 1, at + 1);
            }
        }
        let starts_character = |byte: &&u8| **byte & 0xc0 != 0x80;
        self.column += text[line_start..to].iter().filter(starts_character).count() as u32;
        self.at = self.at.max(to as u32);
    }

    pub fn place(&mut self, text: &[u8], bytes: Range<usize>) -> Place {
        self.advance(text, bytes.start);
        Place { line: self.line, column: self.column, bytes }
    }
}
