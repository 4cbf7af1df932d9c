//! Why rows with no size line may not be the map that they seem: a broken row beside them, or a
//! second reading.

use std::ops::Range;

use super::{
    Dialect,
    bare::{Part, REACH},
    faults::{self, Doubt},
    margin,
    run::Run,
    token::Row,
    words::{OTHER, QUOTE},
};
use crate::problem::Problem;

impl Run<'_, '_> {
    /// Why `part` cannot be taken as it stands.
    pub fn objection(&self, part: &Part, width: u32, dialect: &Dialect) -> Option<Problem> {
        let Part { rows, gap, .. } = part;
        let (first, last) = (&rows[0], &rows[rows.len() - 1]);
        // One row does not show whether the map has an empty line after each.
        let reach = |prose: &Row| {
            if rows.len() == 1 && width > 2 && self.cases.is_as_wide(prose, width) {
                REACH.max(*gap)
            } else {
                *gap
            }
        };
        let above = self.above.filter(|above| first.below(above) <= reach(above));
        let below = part.below.filter(|below| below.below(last) <= reach(below));
        let broken = |prose: Option<Row>| self.cases.broken_row(&prose?, width, dialect);
        if let Some(problem) = broken(above).or_else(|| broken(below)) {
            return Some(problem);
        }

        // `##### 2` is a heading, or a row with a remark.
        let leads = self.leads(rows, *gap, dialect);
        if let Some(lead) = leads.iter().find(|lead| lead.len() == width as usize && width > 1) {
            let row = Row { start: lead.start as u32, end: lead.end as u32, ..*first };
            return Some(faults::ambiguous(Doubt::Row, &row, width));
        }

        // With empty lines all round, `...` beside a single row need not be a second row.
        let is_thin = *gap > 1 && rows.iter().filter(|row| !row.ornament).count() == 1;
        let doubt = rows.iter().copied().find(|row| row.banner || is_thin && row.ornament);
        let mark = self.cases.first_column(rows);
        let is_glued = |lead: &Range<usize>| {
            self.cases.text[lead.clone()] == [mark] && self.cases.lexer.class(lead.end).0 == OTHER
        };
        let count = self.heading.singles.all().last();
        let marks =
            [self.comment, above.map_or(0, |row| row.mark), count.map_or(0, |count| count.mark)];
        let (doubt, row) = if let Some(row) = part.doubt.or(doubt) {
            (Doubt::Row, row)
        } else if mark != 0
            && dialect.written.contains(&mark)
            && (first.spaced && (width == 2 || marks.contains(&mark)) || leads.iter().all(is_glued))
        {
            (Doubt::Margin(mark), *first)
        } else if rows.len() == 1 && first.class & QUOTE != 0 && !self.is_nested(first) {
            (Doubt::List, *first)
        } else {
            return None;
        };
        Some(faults::ambiguous(doubt, &row, width))
    }

    /// The symbols that start the lines adjoining `rows`, above and below. Either may be empty.
    pub fn leads(&self, rows: &[Row], gap: u32, dialect: &Dialect) -> [Range<usize>; 2] {
        let (first, last) = (rows[0].line, rows[rows.len() - 1].line);
        let reach = [first.saturating_sub(gap)..first, last + 1..last + 1 + gap];
        [0, 1].map(|side| {
            let start = self.beside[side].filter(|start| reach[side].contains(&start.line));
            start.map_or(0..0, |start| margin::lead(self.cases.lexer, start.at, dialect.written))
        })
    }

    /// Whether the list of characters that `row` is lies in another list.
    fn is_nested(&self, row: &Row) -> bool {
        let before = self.cases.text[..row.start as usize].iter().rev().take(40);
        let brackets = before.take_while(|byte| b"[{\"' \t\r\n".contains(byte));
        brackets.filter(|byte| b"[{".contains(byte)).count() > 1
    }
}
