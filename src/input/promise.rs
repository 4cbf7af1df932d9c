//! What the numbers above a run promise. They are read from the map upwards: the size line is the
//! last two or three, and the one before may be a count, however the lines are broken.

use std::{mem, ops::Range};

use super::{
    Dialect, MAX_CELLS, faults,
    gather::Heading,
    shape::usual_width,
    token::{Number, Numbers, Row},
};
use crate::problem::Problem;

/// A size line.
#[derive(Clone, Copy)]
pub struct Promise {
    pub rows: u64,
    pub cols: u64,
    pub target: Option<Number>,
    /// The number before it.
    pub count: Option<Number>,
    first: Number,
    last: Number,
}

impl Promise {
    /// The last `length` of `numbers` as a size line.
    pub fn new(numbers: &[Number], length: usize, dialect: &Dialect) -> Option<Self> {
        let (before, line) = numbers.split_at(numbers.len().checked_sub(length)?);
        let (mut rows, mut cols) = (line[0].value, line[1].value);
        if dialect.width_first {
            mem::swap(&mut rows, &mut cols);
        }
        let (first, last) = (line[0], line[length - 1]);
        // A number under another comment mark is a heading, as in `# 1`.
        let count = before.last().copied().filter(|count| count.mark == first.mark);
        Some(Self { rows, cols, target: line.get(2).copied(), count, first, last })
    }

    /// The size line that `heading` holds for `rows`, if it holds one.
    pub fn find(heading: &Heading, dialect: &Dialect, rows: &[Row]) -> Option<Self> {
        let (line, singles) = (heading.line.all(), heading.singles.all());
        let mut numbers = Numbers::default();
        for &number in heading.before.iter().chain(line).chain(singles) {
            numbers.push(number);
        }
        let width = usual_width(rows);
        let full = dialect.numbers();
        let last = |length| Self::new(numbers.all(), length, dialect);
        let fitting = |length| last(length).filter(|size: &Self| size.fits(rows.len(), width));
        if !singles.is_empty() {
            // A number to a line is a size only if it is exactly right; after a size, it is a target.
            return fitting(full).filter(|_| line.is_empty() || singles.len() + 2 == full);
        }
        let usual = last(full.min(line.len().max(2))).filter(|_| !line.is_empty())?;
        let agrees = |size: &Self| size.cols == width.into() || size.rows == width.into();
        if agrees(&usual) {
            return Some(usual);
        }
        let without_target = fitting(2).filter(|_| !rows[0].spaced);
        without_target.or(heading.line.is_firm().then_some(usual))
    }

    pub const fn bytes(&self) -> Range<usize> {
        self.first.start as usize..self.last.end as usize
    }

    /// The comment mark on its line, or 0.
    pub const fn mark(&self) -> u8 {
        self.first.mark
    }

    pub fn fits(&self, rows: usize, width: u32) -> bool {
        self.rows == rows as u64 && self.cols == width.into()
    }

    /// Whether `cells` on one line are the whole of a map of several rows.
    pub fn folds(&self, cells: u32) -> bool {
        self.rows > 1 && self.rows * self.cols == cells.into()
    }

    /// Swaps the height and width if that is what makes `rows` fit.
    pub fn swap_for(&mut self, rows: &[Row]) -> bool {
        let swap = self.rows == usual_width(rows).into()
            && rows.iter().all(|row| self.cols != row.width.into());
        if swap {
            mem::swap(&mut self.rows, &mut self.cols);
        }
        swap
    }

    /// Checks the numbers against the limits.
    pub fn check(&self) -> Result<(), Problem> {
        if self.rows.saturating_mul(self.cols) > MAX_CELLS as u64 {
            Err(faults::too_large(self.bytes()))
        } else if self.rows == 0 || self.cols == 0 {
            Err(faults::empty(self.bytes()))
        } else if let Some(target) = self.target.filter(|target| target.value > u32::MAX.into()) {
            Err(faults::huge_number(target.bytes()))
        } else {
            Ok(())
        }
    }
}
