//! Rows to a case: which dialect they are in, and whether every cell is one of its symbols.

use std::{mem, ops::Range};

use bytes::Bytes;

use super::{
    Block, Dialect, MAX_CELLS, Question,
    block::{Layout, cells},
    faults,
    gather::Heading,
    promise::Promise,
    shape::usual_width,
    token::{MARKS, Number, Row},
    words::{LOWER, Lexer, WORD},
};
use crate::{
    grid::{Map, Size},
    problem::Problem,
};

/// How sure it is that something is meant as a case, the least sure first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    /// Symbols with no piece. It counts only if the text has nothing better.
    Scrap,
    /// A size line with no rows.
    Orphan,
    /// One row amid words. It counts unless some map has a size line.
    Faint,
    Bare,
    Sized,
}

/// A case, or what is wrong with it.
pub struct Found {
    pub dialect: &'static Dialect,
    pub standing: Standing,
    pub bytes: Range<usize>,
    /// The number by itself just above it.
    pub count: Option<Number>,
    /// Whether its map has the piece that tells its dialect.
    pub is_certain: bool,
    /// Whether prose lies between it and the case before.
    pub parted: bool,
    pub note: Option<Problem>,
    pub block: Option<Result<Block, Problem>>,
}

impl Found {
    pub const fn new(
        dialect: &'static Dialect,
        standing: Standing,
        bytes: Range<usize>,
        count: Option<Number>,
    ) -> Self {
        let (is_certain, parted, note, block) = (false, false, None, None);
        Self { dialect, standing, bytes, count, is_certain, parted, note, block }
    }

    fn holding(mut self, block: Result<Block, Problem>, rows: &[Row]) -> Self {
        self.bytes.end = rows.last().map_or(self.bytes.end, |row| row.end as usize);
        self.is_certain = rows.iter().any(Row::has_key);
        self.note = self.note.filter(|_| block.is_ok());
        self.block = Some(block);
        self
    }

    pub fn failed(self, problem: Problem, rows: &[Row]) -> Self {
        self.holding(Err(problem), rows)
    }
}

/// The cases found so far.
pub struct Cases<'a> {
    pub text: &'a Bytes,
    lexer: &'a Lexer<'a>,
    dialects: &'a [&'static Dialect],
    /// The dialects that a map without pieces may be of.
    guesses: &'a [&'static Dialect],
    pub found: Vec<Found>,
    /// Whether prose has come since the last case.
    pub parted: bool,
}

impl<'a> Cases<'a> {
    /// What [`Cases::key_sets`] gives for exactly one map's pieces.
    pub const WHOLE: usize = 12;

    pub fn new(
        text: &'a Bytes,
        lexer: &'a Lexer,
        dialects: &'a [&'static Dialect],
        guesses: &'a [&'static Dialect],
    ) -> Self {
        Self { text, lexer, dialects, guesses, found: Vec::new(), parted: false }
    }

    pub fn push(&mut self, found: Found) {
        self.found.push(Found { parted: mem::take(&mut self.parted), ..found });
    }

    /// Only the first scrap could ever be shown, and a lone `...` is not worth it.
    pub fn wants_scrap(&self, rows: &[Row]) -> bool {
        let is_word =
            |row: &Row| row.ornament || row.broken || row.embedded || row.class & LOWER != 0;
        self.found.is_empty() && (rows.len() > 1 || rows[0].has_key() || !is_word(&rows[0]))
    }

    /// The dialect that `rows` are most like: by their symbols, and then by their numbers.
    pub fn choose(&self, rows: &[Row], heading: &Heading) -> &'static Dialect {
        let mut seen = [0_u32; 128];
        for row in rows {
            for &byte in &self.text[row.bytes()] {
                seen[usize::from(byte & 0x7f)] += u32::from(byte < 0x80);
            }
            if !self.text[row.bytes()].is_ascii() {
                cells(self.text, row.bytes()).for_each(|(cell, bytes)| {
                    seen[usize::from(cell & 0x7f)] += u32::from(bytes.len() > 2 && cell < 0x80);
                });
            }
        }
        let seen = |symbol: u8| {
            let lower = symbol.to_ascii_lowercase();
            seen[usize::from(symbol)] + if lower == symbol { 0 } else { seen[usize::from(lower)] }
        };
        let latest = self.found.last().filter(|case| case.is_certain).map(|case| case.dialect);
        let width = if rows.is_empty() { 0 } else { usual_width(rows) };
        let likeness = |dialect: &&&'static Dialect| {
            let promise =
                if rows.is_empty() { None } else { Promise::find(heading, dialect, rows) };
            let count = promise.map_or(heading.singles.all().last().copied(), |size| size.count);
            let known: u32 = dialect.written.iter().map(|&symbol| seen(symbol)).sum();
            let evidence = [
                latest == Some(dialect),
                heading.line.all().len() == dialect.numbers(),
                promise.is_some_and(|size| size.fits(rows.len(), width)),
                count.is_some() == dialect.counted,
            ];
            let evidence = evidence.iter().fold(0, |bits, &bit| bits << 1 | u64::from(bit));
            u64::from(seen(dialect.key()) > 0) << 40 | u64::from(known) << 4 | evidence
        };
        let choice = if rows.iter().any(Row::has_key) { self.dialects } else { self.guesses };
        choice.iter().rev().max_by_key(likeness).unwrap_or(&choice[0])
    }

    /// How many maps' worth of key pieces `rows` have, in parts of [`Cases::WHOLE`].
    pub fn key_sets(&self, rows: &[Row]) -> usize {
        let mut sets = 0;
        for row in rows.iter().filter(|row| row.has_key()) {
            for (cell, _) in cells(self.text, row.bytes()) {
                let dialect = self.dialects.iter().find(|dialect| dialect.key() == cell);
                sets += dialect.map_or(0, |dialect| Self::WHOLE / dialect.keys());
            }
        }
        sets
    }

    pub fn is_whole_map(&self, row: &Row) -> bool {
        self.key_sets(&[*row]) == Self::WHOLE
    }

    /// The comment mark that all of `rows` have as their first cell, or 0.
    pub fn first_column(&self, rows: &[Row]) -> u8 {
        let mark = self.text[rows[0].start as usize];
        let starts =
            |row: &Row| row.mark == 0 && row.width > 1 && self.text[row.start as usize] == mark;
        if MARKS.contains(&mark) && rows.iter().all(starts) { mark } else { 0 }
    }

    pub fn drop_first_column(&self, rows: &mut [Row]) {
        for row in rows {
            let second = cells(self.text, row.bytes()).nth(1);
            row.start = second.map_or(row.start, |(_, bytes)| bytes.start as u32);
            row.width -= 1;
        }
    }

    /// The cells of `line` as rows of `width`.
    pub fn fold(&self, line: &Row, width: u32) -> Vec<Row> {
        let mut rows: Vec<Row> = Vec::new();
        for (index, (_, bytes)) in cells(self.text, line.bytes()).enumerate() {
            let (start, end) = (bytes.start as u32, bytes.end as u32);
            match rows.last_mut() {
                Some(row) if index % width as usize != 0 => row.end = end,
                _ => rows.push(Row { start, end, width, ..*line }),
            }
        }
        rows
    }

    /// The error in `prose`, if it is rather a row of the map beside it, which is `width` wide.
    pub fn broken_row(&self, prose: &Row, width: u32, dialect: &Dialect) -> Option<Problem> {
        let symbols = |bytes: Range<usize>| {
            cells(self.text, bytes).filter(|(cell, _)| dialect.written.contains(cell)).count()
                as u32
        };
        let words = self.lexer.words(prose.start as usize);
        let has_row = words.take_while(|word| word.start < prose.end as usize).any(|word| {
            word.width == width && width > 1 && symbols(word.start..word.end) * 2 > width
        });
        let is_row = prose.width == width && symbols(prose.bytes()) + 1 >= width;
        (has_row || is_row).then(|| self.stray(prose, dialect))
    }

    /// The first character of `row` that is not a cell.
    fn stray(&self, row: &Row, dialect: &Dialect) -> Problem {
        let (mut at, mut gap) = (row.start as usize, None);
        while at < row.end as usize {
            let (class, length) = self.lexer.class(at);
            let bytes = at..at + length;
            if class & WORD == 0 {
                gap = gap.or(Some(bytes));
            } else if !cells(self.text, bytes.clone())
                .any(|(cell, _)| dialect.written.contains(&cell))
            {
                return faults::stray(self.text, bytes, dialect);
            }
            at += length;
        }
        faults::stray(self.text, gap.unwrap_or(row.bytes()), dialect)
    }

    /// Records `heading`'s size line, if it has one, as one that no row followed.
    pub fn orphan(&mut self, heading: &Heading) {
        if heading.line.is_firm() {
            let (line, dialect) = (heading.line.all(), self.choose(&[], heading));
            self.orphan_of(line, dialect.numbers().min(line.len()), heading.before, dialect);
        }
    }

    /// The same for the last `length` of `numbers`; returns whether they are a size line.
    pub fn orphan_of(
        &mut self,
        numbers: &[Number],
        length: usize,
        before: Option<Number>,
        dialect: &'static Dialect,
    ) -> bool {
        let is_size =
            numbers.iter().rev().take(length).all(|number| !number.loose && number.value > 0);
        let Some(promise) = Promise::new(numbers, length, dialect).filter(|_| is_size) else {
            return false;
        };
        let problem = promise.check().err().unwrap_or_else(|| faults::row_count(&promise, &[]));
        let found =
            Found::new(dialect, Standing::Orphan, promise.bytes(), promise.count.or(before));
        self.push(found.failed(problem, &[]));
        true
    }

    /// Records `rows` as a case, `width` wide.
    pub fn add(&mut self, found: Found, rows: &[Row], width: u32, promise: Option<&Promise>) {
        let block = self.map(rows, width, found.dialect, promise).map(|map| {
            let target = promise.and_then(|size| size.target).map(|target| target.value as u32);
            let spans = rows.iter().map(|row| row.start..row.end).collect();
            let sized = promise.is_some();
            Block::new(Question { map, target }, found.dialect, sized, Layout::Listed(spans))
        });
        self.push(found.holding(block, rows));
    }

    fn map(
        &self,
        rows: &[Row],
        width: u32,
        dialect: &Dialect,
        promise: Option<&Promise>,
    ) -> Result<Map, Problem> {
        if rows.len() as u64 * u64::from(width) > MAX_CELLS as u64 && promise.is_none() {
            return Err(faults::too_large(rows[0].bytes()));
        }
        let mut own = [0; 256];
        for (&written, &symbol) in dialect.written.iter().zip(dialect.symbols) {
            own[usize::from(written)] = symbol;
            own[usize::from(written.to_ascii_lowercase())] = symbol;
        }
        let mut map = Vec::new();
        for row in rows.iter().take(promise.map_or(rows.len(), |size| size.rows as usize)) {
            let (from, bytes) = (map.len(), &self.text[row.bytes()]);
            map.extend(bytes.iter().map(|&byte| own[usize::from(byte)]));
            if map[from..].contains(&0) {
                map.truncate(from);
                map.extend(cells(self.text, row.bytes()).map(|(cell, _)| own[usize::from(cell)]));
            }
            if row.broken || map[from..].contains(&0) || map.len() - from != row.width as usize {
                return Err(self.stray(row, dialect));
            } else if row.width != width {
                return Err(faults::row_width(row, width));
            }
        }
        match promise {
            Some(promise) if promise.rows != rows.len() as u64 => {
                Err(faults::row_count(promise, rows))
            }
            _ => Ok(Map::new(Size::new(rows.len() as u32, width), map)),
        }
    }
}
