//! What lines are made of: rows, numbers and prose.

use std::ops::Range;

use super::words::{Class, KEY, Word};

/// The comment marks that may also be map symbols.
pub const MARKS: &[u8] = b"#*";

/// Something that may be a row of a map. Prose has the same shape, since it may be a broken row.
#[derive(Clone, Copy, Default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a separate piece of evidence")]
pub struct Row {
    pub start: u32,
    pub end: u32,
    /// The number of cells.
    pub width: u32,
    /// Counts lines, escaped ones too, so that differences tell what adjoins what.
    pub line: u32,
    pub class: Class,
    /// The comment mark taken off its line, or 0.
    pub mark: u8,
    /// Its cells are set apart.
    pub spaced: bool,
    /// It holds something that is no symbol.
    pub broken: bool,
    /// It shares its line with prose or code, or reads like a word.
    pub embedded: bool,
    /// It is one punctuation mark repeated, as people also write to rule off or trail off.
    pub ornament: bool,
    /// It starts with what may be the stars of a comment's `/***` or `***/`.
    pub banner: bool,
}

impl Row {
    pub fn of(word: &Word) -> Self {
        Self {
            start: word.start as u32,
            end: word.end as u32,
            width: word.width,
            class: word.class,
            broken: !word.is_cells(),
            ..Self::default()
        }
    }

    pub const fn bytes(&self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    pub const fn has_key(&self) -> bool {
        self.class & KEY != 0
    }

    /// How many lines below `above` it is; at least 1.
    pub fn below(&self, above: &Self) -> u32 {
        (self.line - above.line).max(1)
    }
}

/// Where a line starts, before its margin.
#[derive(Clone, Copy)]
pub struct LineStart {
    pub at: usize,
    /// As [`Row::line`].
    pub line: u32,
}

/// A number as written. One too large for the type is its largest value.
#[derive(Clone, Copy, Default)]
pub struct Number {
    pub value: u64,
    pub start: u32,
    pub end: u32,
    /// The comment mark taken off its line, or 0.
    pub mark: u8,
    /// It may belong to prose, so it can confirm a reading but promises nothing.
    pub loose: bool,
}

impl Number {
    pub const fn bytes(&self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// The last few of some numbers in a row: enough for a count and two size lines.
#[derive(Clone, Copy, Default)]
pub struct Numbers {
    items: [Number; 7],
    length: usize,
}

impl Numbers {
    pub fn push(&mut self, number: Number) {
        if self.length == self.items.len() {
            self.items.copy_within(1.., 0);
            self.length -= 1;
        }
        self.items[self.length] = number;
        self.length += 1;
    }

    pub fn all(&self) -> &[Number] {
        &self.items[..self.length]
    }

    pub fn loosen(&mut self) {
        for number in &mut self.items {
            number.loose = true;
        }
    }

    /// Whether they stand by themselves, and so are a promise.
    pub fn is_firm(&self) -> bool {
        self.all().last().is_some_and(|last| !last.loose)
    }
}
