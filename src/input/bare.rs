//! Rows that no size line speaks for. Gaps and pieces tell where one map ends, and whatever could
//! be read in two ways is refused.

use std::slice;

use super::{
    found::{Found, Standing},
    gather::Heading,
    likeness::WHOLE,
    run::Run,
    shape::{usual_gap, usual_width},
    token::Row,
    words::{LOWER, SYMBOL},
};

/// How many lines from a lone row the next may be: `</p>`, a line end and `<p>` each count.
pub const REACH: u32 = 3;

/// Rows that make one map, and what was seen on the way to them.
pub struct Part<'a> {
    pub rows: &'a mut [Row],
    /// How many lines apart its rows are.
    pub gap: u32,
    /// The prose that follows it.
    pub below: Option<Row>,
    /// A row that may not belong to it.
    pub doubt: Option<Row>,
}

impl Run<'_, '_> {
    /// Reads rows that no size line speaks for.
    pub fn bare(&mut self, rows: &mut [Row]) {
        let mut gap = usual_gap(rows);
        let is_aside = |row: &Row| row.ornament || row.broken && row.embedded;
        let mut content = rows.iter().filter(|row| !is_aside(row));
        let several =
            content.clone().count() > 1 || rows.iter().any(|row| row.width != rows[0].width);
        if (gap > 1 || rows.iter().all(|row| row.embedded))
            && several
            && content.all(|row| self.cases.key_sets(slice::from_ref(row)) == WHOLE)
        {
            gap = 0;
        }
        let mut at = 0;
        while at < rows.len() {
            let (length, doubt) = self.next_map(&rows[at..], gap);
            let below = self.below.filter(|_| at + length == rows.len());
            self.bare_map(Part { rows: &mut rows[at..at + length], gap: gap.max(1), below, doubt });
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
            if whole + sets > WHOLE {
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

    fn bare_map(&mut self, mut part: Part) {
        let mut standing = standing(part.rows);
        let mut twin = None;
        if standing == Standing::Scrap {
            twin = self.broken_twin(&part);
        }
        part.doubt = part.doubt.or(self.severed(&part, standing == Standing::Scrap));
        if twin.is_some()
            || part.doubt.is_some() && self.cases.latest.is_some_and(|(_, scrap)| !scrap)
        {
            standing = Standing::Bare;
        }
        self.cases.latest = part.rows.last().map(|&row| (row, standing == Standing::Scrap));
        if standing == Standing::Scrap && !self.cases.wants_scrap(part.rows) {
            self.cases.parted = true;
            return;
        }

        let dialect =
            self.cases.choose(twin.as_ref().map_or(part.rows, slice::from_ref), &self.heading);
        let first_column = self.cases.first_column(part.rows);
        if part.rows[0].spaced && first_column != 0 && !dialect.written.contains(&first_column) {
            self.cases.drop_first_column(part.rows);
        }
        let width = usual_width(part.rows);
        let count = self.heading.singles.all().last().copied();
        let found = Found::new(dialect, standing, part.rows[0].bytes(), count);
        let twin = twin.map(|twin| self.cases.stray(&self.cases.past_code(twin), dialect));
        match twin.or_else(|| self.objection(&part, width, dialect)) {
            Some(problem) => self.cases.push(found.failed(problem, part.rows)),
            None => self.cases.add(found, part.rows, width, None),
        }
    }

    /// Prose beside rows without a piece that is rather their broken row.
    fn broken_twin(&self, Part { rows, gap, below, .. }: &Part) -> Option<Row> {
        let (first, last, reach) = (&rows[0], &rows[rows.len() - 1], REACH.max(*gap));
        let is_plain = !first.ornament && !first.embedded && first.class & LOWER == 0;
        let is_like = |prose: &Row| prose.has_key() || is_plain && prose.class & SYMBOL != 0;
        let is_twin = |prose: &Row| {
            is_like(prose) && self.cases.is_as_wide(prose, first.width) && first.width > 1
        };
        let above = self.above.filter(|above| is_twin(above) && first.below(above) <= reach);
        let below = below.filter(|below| is_twin(below) && below.below(last) <= reach);
        above.or(below)
    }

    /// A scrap that one line of prose has cut off from a map of its width.
    fn severed(&self, part: &Part, is_scrap: bool) -> Option<Row> {
        let (latest, was_scrap) = self.cases.latest?;
        let (first, scrap) = (part.rows[0], if is_scrap { part.rows[0] } else { latest });
        let is_near = self.above.is_some() && first.below(&latest) <= 2 * part.gap;
        let is_row = !scrap.embedded && !scrap.broken && (scrap.width > 3 || !scrap.ornament);
        (is_scrap != was_scrap && is_near && is_row && latest.width == first.width).then_some(scrap)
    }
}

/// How sure it is that `rows`, with no size line, are meant as a map.
fn standing(rows: &[Row]) -> Standing {
    let is_wordy = |row: &Row| row.embedded || row.class & LOWER != 0 && row.width < 3;
    match rows {
        [row] if row.broken && !row.embedded => Standing::Bare,
        [row] if row.broken || !row.has_key() => Standing::Scrap,
        [row] if is_wordy(row) => Standing::Faint,
        _ if rows.iter().all(|row| row.ornament) => Standing::Scrap,
        _ if rows.iter().any(|row| row.has_key() || row.broken)
            && rows.iter().all(|row| row.width == rows[0].width) =>
        {
            Standing::Bare
        }
        _ if rows.iter().all(|row| is_wordy(row) && (row.broken || !row.has_key())) => {
            Standing::Scrap
        }
        _ => Standing::Bare,
    }
}
