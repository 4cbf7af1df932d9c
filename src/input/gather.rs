//! Rows to runs. A run ends at numbers or prose; the numbers above it are kept to confirm it.

use std::mem;

use super::{
    MAX_CASES, MAX_CELLS, faults,
    found::{Cases, Found, Standing},
    promise::Promise,
    run::Run,
    token::{LineStart, Number, Numbers, Row},
};
use crate::problem::Problem;

/// The numbers above a run.
#[derive(Clone, Copy, Default)]
pub struct Heading {
    /// The number by itself before `line`.
    pub before: Option<Number>,
    /// The latest line of two or more numbers.
    pub line: Numbers,
    /// The numbers by themselves since then.
    pub singles: Numbers,
}

/// Takes a text's rows, numbers and prose in order, and makes cases of them.
pub struct Gatherer<'a> {
    cases: Cases<'a>,
    heading: Heading,
    /// The latest prose, if no number came after it.
    above: Option<Row>,
    /// The line before the one being read, and that one.
    lines: [Option<LineStart>; 2],
    /// The line before the first of `rows`.
    line_above: Option<LineStart>,
    rows: Vec<Row>,
    /// How many rows the size line promises, once that has been asked.
    owed: Option<u64>,
    refusal: Option<Problem>,
}

impl<'a> Gatherer<'a> {
    pub fn new(cases: Cases<'a>) -> Self {
        Self {
            cases,
            heading: Heading::default(),
            above: None,
            lines: [None; 2],
            line_above: None,
            rows: Vec::new(),
            owed: None,
            refusal: None,
        }
    }

    pub const fn has_given_up(&self) -> bool {
        self.refusal.is_some()
    }

    /// Begins a line that has words.
    pub const fn line(&mut self, start: LineStart) {
        self.lines = [self.lines[1], Some(start)];
    }

    pub fn row(&mut self, row: Row) {
        if self.rows.is_empty() {
            self.line_above = self.lines[0];
        }
        if self.rows.len() <= MAX_CELLS {
            self.rows.push(row);
        } else if self.refusal.is_none() {
            self.refusal = Some(faults::too_large(self.rows[0].bytes()));
        }
    }

    pub fn numbers(&mut self, numbers: &Numbers) {
        self.end_run(None);
        if let [single] = numbers.all() {
            self.heading.singles.push(*single);
        } else if numbers.is_firm() || !self.heading.line.is_firm() {
            let Heading { singles, .. } = self.drop_heading();
            let before = singles.all().last().copied();
            self.heading = Heading { before, line: *numbers, singles: Numbers::default() };
        }
        if numbers.is_firm() {
            self.above = None;
        }
    }

    pub fn prose(&mut self, prose: Row) {
        if self.is_owed(&prose) {
            return self.row(prose);
        }
        self.end_run(Some(prose));
        if !self.heading.line.is_firm() {
            (self.heading.line, self.heading.before) = (Numbers::default(), None);
        }
        self.heading.singles.loosen();
        self.above = Some(prose);
        self.cases.parted = true;
    }

    /// Whether a size line still waits for a row as wide as `prose`.
    fn is_owed(&mut self, prose: &Row) -> bool {
        if !self.heading.line.is_firm() || !self.heading.singles.all().is_empty() {
            return false;
        }
        let Some(first) = self.rows.first() else {
            let is_side = |number: &Number| number.value == prose.width.into();
            let is_word = !self.cases.text[prose.bytes()].contains(&b' ');
            return is_word && self.heading.line.all().iter().any(is_side);
        };
        // Only a row of symbols tells the dialect, and so which number is the height.
        if self.owed.is_none() && self.rows.last().is_some_and(|last| !last.broken) {
            let dialect = self.cases.choose(&self.rows, &self.heading);
            self.owed = Promise::find(&self.heading, dialect, &self.rows).map(|mut promise| {
                promise.swap_for(&self.rows);
                promise.rows
            });
        }
        first.width == prose.width && self.owed.is_some_and(|rows| rows > self.rows.len() as u64)
    }

    /// Forgets the heading. A size line that no row followed is an error.
    fn drop_heading(&mut self) -> Heading {
        let heading = mem::take(&mut self.heading);
        self.cases.orphan(&heading);
        self.check_limit();
        heading
    }

    fn end_run(&mut self, below: Option<Row>) {
        if self.rows.is_empty() || self.has_given_up() {
            return;
        }
        // Under a comment's size line, its bare mark is a blank line. So is `/**` under code.
        let mark = self.heading.line.all().last().or(self.heading.singles.all().last());
        let is_blank = |row: &Row| {
            let is_mark = Some(self.cases.text[row.start as usize]) == mark.map(|n| n.mark);
            row.width == 1 && row.mark == 0 && is_mark
                || row.banner && row.ornament && !self.heading.line.is_firm()
        };
        if !self.rows.iter().all(is_blank) {
            let (heading, above) = (mem::take(&mut self.heading), self.above.take());
            let beside = [self.line_above, self.lines[1]];
            Run { cases: &mut self.cases, heading, above, below, beside, comment: 0 }
                .read(&mut self.rows);
        }
        self.rows.clear();
        self.owed = None;
        self.check_limit();
    }

    fn check_limit(&mut self) {
        if self.cases.found.len() > MAX_CASES && self.refusal.is_none() {
            self.refusal = Some(faults::too_many_cases());
        }
    }

    /// The cases, without the doubtful ones that better ones show to be prose.
    pub fn finish(mut self) -> Result<Vec<Found>, Problem> {
        self.end_run(None);
        self.drop_heading();
        if let Some(refusal) = self.refusal {
            return Err(refusal);
        }
        let found = &mut self.cases.found;
        let best = found.iter().map(|case| case.standing).max();
        found.retain(|case| match case.standing {
            Standing::Scrap => best <= Some(Standing::Scrap),
            Standing::Faint => best < Some(Standing::Sized),
            Standing::Orphan | Standing::Bare | Standing::Sized => true,
        });
        Ok(self.cases.found)
    }
}
