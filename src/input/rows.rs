//! The cells of rows: checking them against a dialect, and naming the first that is wrong.

use std::ops::Range;

use super::{
    Dialect, MAX_CELLS,
    block::cells,
    faults,
    found::Cases,
    promise::Promise,
    token::{MARKS, Row},
    words::{WORD, Word},
};
use crate::{
    grid::{Map, Size},
    problem::Problem,
};

impl Cases<'_> {
    /// The comment mark that all of `rows` have as their first cell, or 0.
    pub fn first_column(&self, rows: &[Row]) -> u8 {
        let mark = self.text[rows[0].start as usize];
        let starts =
            |row: &Row| row.mark == 0 && row.width > 1 && self.text[row.start as usize] == mark;
        if MARKS.contains(&mark) && rows.iter().all(starts) { mark } else { 0 }
    }

    /// Takes the first cell of each row for a comment mark.
    pub fn drop_first_column(&self, rows: &mut [Row]) {
        for row in rows {
            let second = cells(self.text, row.bytes()).nth(1);
            row.start = second.map_or(row.start, |(_, bytes)| bytes.start as u32);
            row.width -= 1;
            row.banner &= !row.spaced;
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
        let (mut has_row, mut singles) = (false, 0);
        let words = self.lexer.words(prose.start as usize);
        for word in words.take_while(|word| word.start < prose.end as usize) {
            let symbols = symbols(word.start..word.end);
            singles += if word.width == 1 { symbols } else { 0 };
            has_row |= word.width == width && width > 1 && symbols * 2 > width;
        }
        has_row |= width > 2 && singles + 1 >= width;
        let is_row = prose.width == width && symbols(prose.bytes()) + 1 >= width;
        (has_row || is_row).then(|| self.stray(&self.past_code(*prose), dialect))
    }

    /// Whether `prose`, with or without any code that it starts with, is `width` wide.
    pub fn is_as_wide(&self, prose: &Row, width: u32) -> bool {
        prose.width == width || self.past_code(*prose).width == width
    }

    /// `prose` from the string that it leaves open, as in `data = """# o #`; or else all of it.
    pub fn past_code(&self, prose: Row) -> Row {
        let words = self.lexer.words(prose.start as usize);
        let mut words = words.take_while(|word| word.start < prose.end as usize);
        let Some(first) = words.find(Word::is_opened) else { return prose };
        let (width, closed) = words.fold((first.width, first.closed), |(sum, any), word| {
            (sum + word.width, any || word.closed)
        });
        if closed { prose } else { Row { start: first.start as u32, width, ..prose } }
    }

    /// The first character of `row` that is not a cell.
    pub fn stray(&self, row: &Row, dialect: &Dialect) -> Problem {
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

    /// `rows` as a map in the puzzle's own symbols.
    pub fn map(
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
