//! A changed case, written back in its author's own hand.
//!
//! Only the bytes of cells and numbers are replaced. A new row or cell copies whatever stood between
//! two old ones, be it a comment mark, a comma or a line end, so no form needs code of its own.
//! The new text is read again before it is returned, so an edit can be refused but never misread.

use std::ops::Range;

use super::Document;
use crate::{
    input::{Block, Question, is_line_end},
    problem::Problem,
};

impl Document {
    /// The text with `new` in place of case `index`.
    pub(super) fn rewrite(&self, index: usize, new: &Question) -> Result<String, Problem> {
        let block = self.block(index)?;
        // Without a size line, some maps can be read in two ways.
        for add_size in [false, true] {
            let text = Writer::new(&self.text, block).write(new, add_size);
            let text = String::from_utf8_lossy(&text).into_owned();
            // The page may or may not be naming the puzzle.
            let is_same = |puzzle| self.reads_back(Self::read(text.clone(), puzzle), index, new);
            if is_same(None) || add_size && is_same(Some(self.puzzle)) {
                return Ok(text);
            }
        }
        let refusal = Problem::new(say!(input::EDIT_FORM)).cured_by(say!(input::EDIT_FORM_CURE));
        Err(self.place(index, refusal))
    }

    /// Whether `edited` differs from this document only in having `new` as case `index`.
    fn reads_back(&self, edited: Result<Self, Problem>, index: usize, new: &Question) -> bool {
        edited.is_ok_and(|edited| {
            edited.puzzle.id == self.puzzle.id
                && edited.case_count() == self.case_count()
                && edited.reading.problems.len() <= self.reading.problems.len()
                && (0..self.case_count()).all(|case| {
                    let wanted = if case == index { Some(new) } else { self.question(case).ok() };
                    edited.question(case).ok() == wanted
                })
        })
    }
}

/// Copies a text from start to end, replacing parts of one case on the way.
struct Writer<'a> {
    text: &'a [u8],
    block: &'a Block,
    numbers: Vec<Range<usize>>,
    is_lower_case: bool,
    output: Vec<u8>,
    copied: usize,
}

impl<'a> Writer<'a> {
    fn new(text: &'a [u8], block: &'a Block) -> Self {
        let rows = 0..block.question.map.size().rows;
        let mut cells = rows.flat_map(|row| &text[block.row(row)]);
        let is_lower = |byte: &u8| {
            block.dialect.written.contains(&byte.to_ascii_uppercase()) && byte.is_ascii_lowercase()
        };
        let is_lower_case = cells.find(|byte| byte.is_ascii_alphabetic()).is_some_and(is_lower);
        let (numbers, output) = (block.numbers(text), Vec::with_capacity(text.len()));
        Self { text, block, numbers, is_lower_case, output, copied: 0 }
    }

    /// Copies up to `bytes` and passes over them.
    fn cut(&mut self, bytes: Range<usize>) {
        self.output.extend_from_slice(&self.text[self.copied..bytes.start]);
        self.copied = bytes.end;
    }

    fn write(mut self, new: &Question, add_size: bool) -> Vec<u8> {
        let old = &self.block.question.map;
        let (old_rows, new_rows) = (old.size().rows, new.map.size().rows);
        let between_rows = self.between_rows();
        self.size_line(new, add_size, &between_rows);
        let kept = old_rows.min(new_rows);
        for row in (0..kept).filter(|&row| old.row(row) != new.map.row(row)) {
            self.cut(self.block.row(row));
            self.row(row, new.map.row(row));
        }
        self.cut(self.end_of(self.block.row(kept - 1))..self.end_of(self.block.row(old_rows - 1)));
        for row in kept..new_rows {
            self.output.extend_from_slice(&between_rows);
            self.row(old_rows - 1, new.map.row(row));
        }
        self.cut(self.text.len()..self.text.len());
        self.output
    }

    fn size_line(&mut self, new: &Question, add_size: bool, between_rows: &[u8]) {
        let old = &self.block.question;
        let values = self.block.dialect.size_line(new);
        let Some(last) = self.numbers.last().cloned() else {
            if add_size || new.target.is_some() {
                let start = self.block.row(0).start;
                self.cut(start..start);
                for (index, &value) in values.iter().enumerate() {
                    self.number(if index == 0 { "" } else { " " }, value);
                }
                self.output.extend_from_slice(between_rows);
            }
            return;
        };
        for (index, &value) in values.iter().enumerate() {
            let changed =
                if index < 2 { old.map.size() != new.map.size() } else { old.target != new.target };
            if changed {
                let bytes = self.numbers.get(index).cloned();
                self.cut(bytes.clone().unwrap_or(last.end..last.end));
                self.number(if bytes.is_some() { "" } else { " " }, value);
            }
        }
    }

    fn number(&mut self, before: &str, value: u32) {
        self.output.extend_from_slice(format!("{before}{value}").as_bytes());
    }

    /// The end of `bytes`, or of the `//` comment after them, which stays with its own line.
    fn end_of(&self, bytes: Range<usize>) -> usize {
        let rest = &self.text[bytes.end..];
        let line = &rest[..rest.iter().position(is_line_end).unwrap_or(rest.len())];
        let is_last = |row| {
            self.block.row(row).start <= bytes.start
                || self.block.row(row).start > bytes.end + line.len()
        };
        let has_comment = line.trim_ascii_start().starts_with(b"//")
            && (0..self.block.question.map.size().rows).all(is_last);
        bytes.end + if has_comment { line.len() } else { 0 }
    }

    /// What sets one row apart from the next.
    fn between_rows(&self) -> Vec<u8> {
        let rows = self.block.question.map.size().rows;
        let last = self.block.row(rows - 1);
        if rows > 1 {
            return self.text[self.end_of(self.block.row(rows - 2))..last.start].to_vec();
        }
        if let Some(number) = self.numbers.last() {
            return self.text[self.end_of(number.clone())..last.start].to_vec();
        }
        // A single row by itself: a new line with the same margin, or the next item of its list.
        let line =
            &self.text[self.text[..last.start].iter().rposition(is_line_end).map_or(0, |at| at + 1)
                ..last.start];
        let ending: &[u8] =
            if self.text[last.end..].starts_with(b"\r\n") { b"\r\n" } else { b"\n" };
        match *line {
            [.., before, quote @ (b'"' | b'\'')] if before != quote => {
                vec![quote, b',', b' ', quote]
            }
            _ if line.iter().all(|byte| b" \t/>#*;%-".contains(byte)) && !line.ends_with(b"/*") => {
                [ending, line].concat()
            }
            _ => ending.to_vec(),
        }
    }

    /// Writes `symbols` the way that old row `model` is written.
    fn row(&mut self, model: u32, symbols: &[u8]) {
        let (cells, old) = (self.block.cells(self.text, model), self.block.question.map.row(model));
        let between = |col: usize| {
            let next = col.min(cells.len() - 1);
            self.text.get(cells[next.saturating_sub(1)].end..cells[next].start).unwrap_or_default()
        };
        for (col, &symbol) in symbols.iter().enumerate() {
            if col > 0 {
                self.output.extend_from_slice(between(col));
            }
            let bytes =
                cells.get(col).filter(|_| old[col] == symbol).map(|cell| &self.text[cell.clone()]);
            if let Some(bytes) = bytes.filter(|bytes| *bytes != "…".as_bytes()) {
                self.output.extend_from_slice(bytes);
            } else {
                let written = self.block.dialect.spell(symbol);
                self.output.push(if self.is_lower_case {
                    written.to_ascii_lowercase()
                } else {
                    written
                });
            }
        }
    }
}
