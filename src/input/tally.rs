//! Evidence about a stretch of words, gathered in one pass and in constant space.

use super::words::{CODE, KEY, LIST, Word};

/// What some words in a row have in common.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub first: Word,
    pub last: Word,
    /// The first word after a quote.
    pub opener: Word,
    pub words: u32,
    pub numbers: u32,
    /// Words that are rows, and those of them in quotes.
    pub rows: u32,
    pub quoted: u32,
    /// The width of the latest row, and whether others differed.
    pub width: u32,
    pub ragged: bool,
    pub key: bool,
    /// Two numbers stand side by side; and how many rows came after them.
    pub pair: bool,
    pub sized_rows: u32,
    pub characters: u32,
    pub symbols: u32,
}

impl Tally {
    pub fn add(&mut self, word: Word, is_row: bool) {
        if self.words == 0 {
            self.first = word;
        }
        if !self.opener.is_opened() {
            self.opener = word;
        }
        self.pair |= word.is_number() && self.last.is_number();
        self.numbers += u32::from(word.is_number());
        if is_row {
            self.ragged |= self.rows > 0 && word.width != self.width;
            self.width = word.width;
            self.rows += 1;
            self.sized_rows += u32::from(self.pair);
            self.quoted += u32::from(word.is_opened() || word.closed);
            self.key |= word.class & KEY != 0;
        }
        self.words += 1;
        self.characters += word.width;
        self.symbols += word.symbols;
        self.last = word;
    }

    /// Whether these words, amid others, are the contents of string literals.
    pub fn is_literal(&self, starts_line: bool, ends_line: bool) -> bool {
        let is_counted = self.numbers == 1 && self.first.is_number() && self.first.closed;
        if self.numbers > 0 && self.rows > 0 && !self.pair && !is_counted {
            return false; // A digit among cells is a wrong cell.
        }
        let assigned = self.opener.is_opened() && self.opener.gap & (CODE | LIST) != 0;
        let left_open = assigned && ends_line && !self.last.closed;
        let is_map = self.quoted > 1 || self.quoted == 1 && (self.width > 1 || self.rows > 1);
        let ends_string = starts_line && self.last.closed && !self.first.is_opened();
        let is_whole = self.last.closed || ends_line;
        left_open || (assigned || starts_line) && is_map && is_whole || ends_string && self.rows > 0
    }

    /// Whether these words, amid others, are a map written on one line.
    pub fn is_map(&self) -> bool {
        let even = self.rows > 1 && !self.ragged && self.width > 1;
        self.sized_rows > 1 || self.key && (self.sized_rows == 1 || even)
    }
}
