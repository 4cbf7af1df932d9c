//! A run of rows to maps. A size line says how many rows the first map takes; the rest are
//! left to `bare`.

use std::slice;

use super::{
    Dialect, faults,
    found::{Cases, Found, Standing},
    gather::Heading,
    promise::Promise,
    shape::{first_part, usual_gap},
    token::{LineStart, MARKS, Row},
};

/// What stands around a run of rows.
pub struct Run<'a, 'b> {
    pub cases: &'b mut Cases<'a>,
    pub heading: Heading,
    /// The prose just before and just after it.
    pub above: Option<Row>,
    pub below: Option<Row>,
    /// The lines just before and just after it, whatever they hold.
    pub beside: [Option<LineStart>; 2],
    /// The comment mark that stood alone on a line among the rows, or 0.
    pub comment: u8,
}

impl Run<'_, '_> {
    pub fn read(mut self, rows: &mut Vec<Row>) {
        self.comment = self.drop_comment_lines(rows);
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
        self.bare(&mut rows[taken..]);
    }

    /// Drops the lines that only open, close or continue a comment, and returns their mark.
    fn drop_comment_lines(&self, rows: &mut Vec<Row>) -> u8 {
        let text = self.cases.text;
        let first = |row: &Row| text[row.start as usize];
        let is_bare_mark =
            |row: &Row| row.width == 1 && row.mark == 0 && MARKS.contains(&first(row));
        let mut sure = rows.iter().filter(|row| !row.banner && !is_bare_mark(row));
        let Some(&model) = sure.clone().find(|row| row.mark != 0).or(sure.next()) else {
            return 0;
        };
        // After `/**`, spaced cells that are a whole row without that star.
        for row in rows.iter_mut() {
            if row.banner && row.spaced && row.width == model.width + 1 {
                self.cases.drop_first_column(slice::from_mut(row));
            }
        }
        let is_spaced_column = |row: &Row| {
            row.banner || first(row) == first(&model) && (row.spaced || is_bare_mark(row))
        };
        let margin = if model.mark == 0 && rows.iter().all(is_spaced_column) {
            first(&model)
        } else {
            model.mark
        };
        let mut comment = 0;
        let glued = self.heading.line.all().last().map(|number| number.mark);
        rows.retain(|row| {
            let is_margin = first(row) == margin || Some(first(row)) == glued && model.width > 1;
            let is_banner = row.banner && row.ornament && row.width != model.width;
            let blank = is_banner || is_bare_mark(row) && is_margin;
            comment = if blank { first(row) } else { comment };
            !blank
        });
        comment
    }

    /// Whether the prose above is like `Case #1: POSSIBLE`, or claims as much of the case before.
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
        let is_numbered = tail.contains(&b'#') && tail.contains(&b':');
        let follows_case =
            self.cases.found.last().is_some_and(|case| case.standing == Standing::Sized);
        (is_numbered || follows_case) && (tail.windows(9).any(verdict) || line == b"POSSIBLE")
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
        // The row that is missing may only have a remark after it.
        let [_, lead] = self.leads(&rows[..taken], gap, dialect);
        if taken < wanted && lead.len() == width as usize && width > 1 {
            let after = lead.end..lead.end + self.cases.lexer.class(lead.end).1;
            self.cases
                .push(found.failed(faults::stray(self.cases.text, after, dialect), &rows[..taken]));
        } else {
            self.cases.add(found, &rows[..taken], width, Some(&promise));
        }
        taken
    }
}
