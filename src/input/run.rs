//! A run of rows to maps. A size line says how many rows the first map takes; the rest, and runs
//! with no size line, are parted at their wider gaps.

use super::{
    Dialect,
    faults::{self, Doubt},
    found::{Cases, Found, Standing},
    gather::Heading,
    promise::Promise,
    shape::{first_part, usual_gap, usual_width},
    token::{MARKS, Row},
    words::{LOWER, QUOTE},
};
use crate::problem::Problem;

/// What stands around a run of rows.
pub struct Run<'a, 'b> {
    pub cases: &'b mut Cases<'a>,
    pub heading: Heading,
    /// The prose just before and just after it.
    pub above: Option<Row>,
    pub below: Option<Row>,
}

impl Run<'_, '_> {
    pub fn read(mut self, rows: &mut Vec<Row>) {
        let comment = self.drop_comment_lines(rows);
        if rows.is_empty() {
            return;
        }
        let gap = usual_gap(rows);
        let mut taken = 0;
        if self.heading.line.all().is_empty() && self.is_output() {
            taken = first_part(rows, gap);
            self.cases.parted = true;
        } else {
            let length = first_part(rows, gap);
            let dialect = self.cases.choose(&rows[..length], &self.heading);
            match Promise::find(&self.heading, dialect, &rows[..length]) {
                Some(mut promise) => {
                    // On one line, a map that has lost its rows leaves its size before the next.
                    let line = self.heading.line.all();
                    let before = line
                        .iter()
                        .take_while(|number| (number.start as usize) < promise.bytes().start);
                    let before = &line[..before.count()];
                    if self.cases.orphan_of(before, dialect.numbers(), self.heading.before, dialect)
                    {
                        promise.count = None;
                    }
                    taken = self.sized(rows, gap, dialect, promise);
                }
                None => self.cases.orphan(&self.heading),
            }
        }
        if taken > 0 {
            (self.heading, self.above) = (Heading::default(), None);
        }
        self.bare(&mut rows[taken..], comment);
    }

    /// Drops the lines that only open, close or continue a comment, and returns their mark.
    fn drop_comment_lines(&self, rows: &mut Vec<Row>) -> u8 {
        let text = self.cases.text;
        let first = |row: &Row| text[row.start as usize];
        let is_bare_mark =
            |row: &Row| row.width == 1 && row.mark == 0 && MARKS.contains(&first(row));
        let Some(&model) = rows.iter().find(|row| !row.banner && !is_bare_mark(row)) else {
            return 0;
        };
        let margin = if model.mark == 0 && model.spaced { first(&model) } else { model.mark };
        let mut comment = 0;
        let glued = self.heading.line.all().last().map(|number| number.mark);
        rows.retain(|row| {
            let is_margin = first(row) == margin || Some(first(row)) == glued && model.width > 1;
            let blank = row.banner && row.width != model.width || is_bare_mark(row) && is_margin;
            comment = if blank { first(row) } else { comment };
            !blank
        });
        comment
    }

    /// Whether the prose above ends like `Case #1: POSSIBLE`.
    fn is_output(&self) -> bool {
        let Some(above) = self.above.filter(|_| self.heading.singles.all().iter().all(|n| n.loose))
        else {
            return false;
        };
        let line = &self.cases.text[above.bytes()];
        let tail = &line[line.len().saturating_sub(24)..];
        let verdict = |word: &[u8]| {
            !word[0].is_ascii_alphabetic() && word[1..].eq_ignore_ascii_case(b"POSSIBLE")
        };
        tail.contains(&b'#') && tail.contains(&b':') && tail.windows(9).any(verdict)
    }

    /// Reads the map that `promise` describes, and returns how many rows it took.
    fn sized(
        &mut self,
        rows: &mut [Row],
        gap: u32,
        dialect: &'static Dialect,
        mut promise: Promise,
    ) -> usize {
        let length = first_part(rows, gap);
        let first_column = self.cases.first_column(&rows[..length]);
        let is_margin = first_column != 0
            && (first_column == promise.mark() || !dialect.written.contains(&first_column))
            && !promise.fits(length, rows[0].width);
        if is_margin {
            let marked =
                rows.iter().take_while(|row| self.cases.first_column(&[**row]) == first_column);
            let marked = marked.count();
            self.cases.drop_first_column(&mut rows[..marked]);
        }
        let mut found = Found::new(dialect, Standing::Sized, promise.bytes(), promise.count);
        if let Err(problem) = promise.check() {
            self.cases.push(found.failed(problem, &rows[..length]));
            return length;
        }
        if rows[0].spaced && length == 1 && promise.folds(rows[0].width) {
            let folded = self.cases.fold(&rows[0], promise.cols as u32);
            self.cases.add(found, &folded, promise.cols as u32, Some(&promise));
            return 1;
        }
        let unswapped = promise;
        if promise.swap_for(&rows[..length]) {
            found.note = Some(faults::swapped(&unswapped, dialect));
        }
        let (wanted, width) = (promise.rows as usize, promise.cols as u32);
        let mut taken = wanted.min(rows.len());
        let gap = if taken > 1 { usual_gap(&rows[..taken]) } else { 1 };
        if let Some(next) = rows.get(taken) {
            let part = &rows[taken..][..first_part(&rows[taken..], gap)];
            let is_aside = next.banner || next.width != width && (next.ornament || next.broken);
            let is_tail = next.width == width && !next.ornament && !part.iter().any(Row::has_key);
            if !is_aside && (next.below(&rows[taken - 1]) <= gap || is_tail) {
                taken += part.len();
            }
        }
        self.cases.add(found, &rows[..taken], width, Some(&promise));
        taken
    }

    /// Reads rows that no size line speaks for.
    fn bare(&mut self, rows: &mut [Row], comment: u8) {
        let mut gap = usual_gap(rows);
        let is_aside = |row: &Row| row.ornament || row.broken && row.embedded;
        let mut content = rows.iter().filter(|row| !is_aside(row));
        let several =
            content.clone().count() > 1 || rows.iter().any(|row| row.width != rows[0].width);
        if (gap > 1 || rows.iter().all(|row| row.embedded))
            && several
            && content.all(|row| self.cases.is_whole_map(row))
        {
            gap = 0;
        }
        let mut at = 0;
        while at < rows.len() {
            let (length, doubt) = self.next_map(&rows[at..], gap);
            let below = self.below.filter(|_| at + length == rows.len());
            self.bare_map(&mut rows[at..at + length], gap.max(1), below, comment, doubt);
            (self.heading, self.above) = (Heading::default(), None);
            at += length;
        }
    }

    /// How many of `rows` make one map, and the row at which that is in doubt. A wide gap ends a
    /// map, unless the rows beyond it are as wide and one side could not be a map alone.
    fn next_map(&self, rows: &[Row], gap: u32) -> (usize, Option<Row>) {
        let part = |at: usize| {
            let rest = &rows[at..];
            &rest[..=rest.windows(2).take_while(|pair| pair[1].below(&pair[0]) <= gap).count()]
        };
        let mut last = part(0);
        let (mut length, mut doubt) = (last.len(), None);
        let mut whole = self.cases.key_sets(last);
        while length < rows.len() && rows[length].width == rows[0].width {
            let next = part(length);
            let sets = self.cases.key_sets(next);
            if whole + sets > Cases::WHOLE {
                // Rows with no piece between two maps could belong to either.
                doubt = doubt.or((!last.iter().any(Row::has_key)).then_some(last[0]));
                break;
            }
            let is_ornament = |part: &[Row]| part.len() == 1 && part[0].ornament;
            if is_ornament(next) || length == 1 && is_ornament(last) {
                doubt = doubt.or(Some(if is_ornament(next) { next[0] } else { last[0] }));
            }
            (last, length, whole) = (next, length + next.len(), whole + sets);
        }
        (length, doubt)
    }

    fn bare_map(
        &mut self,
        rows: &mut [Row],
        gap: u32,
        below: Option<Row>,
        comment: u8,
        doubt: Option<Row>,
    ) {
        let mut standing = standing(rows);
        // The row that has the piece may be the broken one.
        let is_twin = |prose: &Row| {
            prose.has_key()
                && prose.width == rows[0].width
                && prose.line.abs_diff(rows[0].line) <= gap * rows.len() as u32
        };
        let twin = self
            .above
            .filter(is_twin)
            .or(below.filter(is_twin))
            .filter(|_| rows[0].width > 1 && !rows[0].embedded);
        let twin = twin.filter(|_| standing == Standing::Scrap);
        if twin.is_some() {
            standing = Standing::Bare;
        }
        if standing == Standing::Scrap && !self.cases.wants_scrap(rows) {
            self.cases.parted = true;
            return;
        }
        let dialect =
            self.cases.choose(twin.as_ref().map_or(rows, std::slice::from_ref), &self.heading);
        let count = self.heading.singles.all().last().copied();
        let mut first_column = if rows[0].spaced { self.cases.first_column(rows) } else { 0 };
        if first_column != 0 && !dialect.written.contains(&first_column) {
            self.cases.drop_first_column(rows);
            first_column = 0;
        }
        let (first, last, width) = (rows[0], rows[rows.len() - 1], usual_width(rows));
        let above = self.above.filter(|above| first.below(above) <= gap);
        let below = below.filter(|below| below.below(&last) <= gap);
        let marks = [comment, above.map_or(0, |row| row.mark), count.map_or(0, |count| count.mark)];
        // With empty lines all round, `...` beside a single row need not be a second row.
        let ornament = rows.iter().copied().find(|row| row.ornament);
        let is_thin = gap > 1 && rows.iter().filter(|row| !row.ornament).count() == 1;
        let doubt = doubt.or(ornament.filter(|_| is_thin));
        let broken = |prose: Option<Row>| self.cases.broken_row(&prose?, width, dialect);
        let problem: Option<Problem> = if let Some(problem) = broken(above).or(broken(below)) {
            Some(problem)
        } else if let Some(row) = doubt.or(rows.iter().copied().find(|row| row.banner)) {
            Some(faults::ambiguous(Doubt::Row, &row, rows.len(), width))
        } else if first_column != 0 && (width == 2 || marks.contains(&first_column)) {
            Some(faults::ambiguous(Doubt::Margin(first_column), &first, rows.len(), width))
        } else if rows.len() == 1 && first.class & QUOTE != 0 && !self.is_nested(&first) {
            Some(faults::ambiguous(Doubt::List, &first, 1, width))
        } else {
            None
        };
        let found = Found::new(dialect, standing, first.bytes(), count);
        match problem {
            Some(problem) => self.cases.push(found.failed(problem, rows)),
            None => self.cases.add(found, rows, width, None),
        }
    }

    /// Whether the list of characters that `row` is lies in another list.
    fn is_nested(&self, row: &Row) -> bool {
        let before = self.cases.text[..row.start as usize].iter().rev().take(40);
        let brackets = before.take_while(|byte| b"[{\"' \t\r\n".contains(byte));
        brackets.filter(|byte| b"[{".contains(byte)).count() > 1
    }
}

/// How sure it is that `rows`, with no size line, are meant as a map.
fn standing(rows: &[Row]) -> Standing {
    let is_wordy = |row: &Row| row.embedded || row.class & LOWER != 0 && row.width < 3;
    match rows {
        [row] if row.broken => {
            if row.embedded {
                Standing::Scrap
            } else {
                Standing::Bare
            }
        }
        [row] if !row.has_key() => Standing::Scrap,
        [row] if is_wordy(row) => Standing::Faint,
        _ if rows.iter().all(|row| row.ornament) => Standing::Scrap,
        _ if rows.iter().all(|row| is_wordy(row) && (row.broken || !row.has_key())) => {
            Standing::Scrap
        }
        _ => Standing::Bare,
    }
}
