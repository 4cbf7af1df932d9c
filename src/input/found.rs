//! The cases found so far. Each has a standing, because whether a few symbols are a map or a turn
//! of phrase can depend on what else the text turns out to hold.

use std::{mem, ops::Range};

use bytes::Bytes;

use super::{
    Block, Dialect, MAX_CASES, Question,
    block::Layout,
    faults,
    gather::Heading,
    promise::Promise,
    token::{Number, Row},
    words::{LOWER, Lexer},
};
use crate::problem::Problem;

/// How sure it is that something is meant as a case, the least sure first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    /// Symbols with no piece. It counts only if the text has nothing better.
    Scrap,
    /// A size line with no rows.
    Orphan,
    /// One row amid words. It counts unless some map has a size line.
    Faint,
    /// A map with no size line.
    Bare,
    /// A map under its size line.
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
    pub lexer: &'a Lexer<'a>,
    pub dialects: &'a [&'static Dialect],
    /// The dialects that a map without pieces may be of.
    pub guesses: &'a [&'static Dialect],
    pub found: Vec<Found>,
    /// Whether prose has come since the last case.
    pub parted: bool,
    /// The last row that had no size line, and whether it was of a scrap.
    pub latest: Option<(Row, bool)>,
}

impl<'a> Cases<'a> {
    pub fn new(
        text: &'a Bytes,
        lexer: &'a Lexer,
        dialects: &'a [&'static Dialect],
        guesses: &'a [&'static Dialect],
    ) -> Self {
        Self { text, lexer, dialects, guesses, found: Vec::new(), parted: false, latest: None }
    }

    pub fn push(&mut self, found: Found) {
        // One past the limit is enough to refuse the text.
        if self.found.len() <= MAX_CASES {
            self.found.push(Found { parted: mem::take(&mut self.parted), ..found });
        }
    }

    /// Only the first scrap could ever be shown, and a lone `...` is not worth it.
    pub fn wants_scrap(&self, rows: &[Row]) -> bool {
        let is_word =
            |row: &Row| row.ornament || row.broken || row.embedded || row.class & LOWER != 0;
        self.found.is_empty() && (rows.len() > 1 || rows[0].has_key() || !is_word(&rows[0]))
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
        let mut line = numbers.iter().rev().take(length);
        // Many judges end their input with `0 0`.
        let is_size =
            line.clone().all(|number| !number.loose) && line.any(|number| number.value > 0);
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
}
