//! A finished search, kept both ways round: the time of each cell, and the cells of each time.

use super::{NEVER, Size};

/// When each cell was reached.
#[derive(Clone, Debug)]
pub struct Arrivals {
    times: Vec<u32>,
    /// Cells in order of time; those of time `t` are `cells[starts[t]..starts[t + 1]]`.
    cells: Vec<u32>,
    starts: Vec<u32>,
}

impl Arrivals {
    /// No cell reached yet.
    pub fn new(size: Size) -> Self {
        let cells = Vec::with_capacity(size.area());
        Self { times: vec![NEVER; size.area()], cells, starts: vec![0] }
    }

    /// Adds the next layer: the cells that `append` appends.
    #[inline]
    pub fn push(&mut self, append: impl FnOnce(&mut Vec<u32>)) {
        let (time, first) = (self.layers(), self.cells.len());
        append(&mut self.cells);
        for &cell in &self.cells[first..] {
            self.times[cell as usize] = time;
        }
        self.starts.push(self.cells.len() as u32);
    }

    /// The number of layers.
    #[inline]
    pub fn layers(&self) -> u32 {
        self.starts.len() as u32 - 1
    }

    /// The time of each cell in reading order, or [`NEVER`].
    pub fn times(&self) -> &[u32] {
        &self.times
    }

    /// The time of `cell`, or [`NEVER`].
    pub fn time(&self, cell: u32) -> u32 {
        self.times[cell as usize]
    }

    /// The cells reached at `time`; none if the search had ended.
    pub fn layer(&self, time: u32) -> &[u32] {
        &self.cells[self.before(time) as usize..self.before(time.saturating_add(1)) as usize]
    }

    /// The number of cells reached before `time`.
    pub fn before(&self, time: u32) -> u32 {
        self.starts[time.min(self.layers()) as usize]
    }
}
