//! The thaw, one step at a time: odd steps are the swans', even ones the ice's.
//!
//! The answer needs only the first swan. For the picture, the second gets a thaw of its own.

use std::iter::FusedIterator;

use super::{Lake, thaw::Thaw};
use crate::{
    grid::{Pos, Size, shortest_route},
    puzzle::Step,
};

/// The owner of water that the two swans first reach on the day that they meet.
pub const BOTH: u8 = 3;

/// The steps of a [`Lake`].
#[derive(Debug)]
pub struct SwanSteps {
    pub(super) first: Thaw,
    second: Thaw,
    swans: [Pos; 2],
    size: Size,
    index: u32,
    /// Known once the swans have met.
    last_index: Option<u32>,
}

/// The day that step `index` belongs to.
pub const fn day_of(index: u32) -> u32 {
    index.saturating_sub(1) / 2
}

pub const fn is_swim(index: u32) -> bool {
    index % 2 == 1
}

/// Step `index` of a run that ends at `last_index`.
pub fn step(index: u32, last_index: Option<u32>, cells: Vec<u32>, owners: Vec<u8>) -> Step {
    let kind = match index {
        _ if is_swim(index) => "swim",
        _ if Some(index) == last_index => "route",
        _ => "melt",
    };
    Step { index, kind, round: day_of(index), cells, owners }
}

impl SwanSteps {
    pub(super) fn new(lake: &Lake) -> Self {
        let [first, second] = lake.swans.map(|swan| Thaw::new(lake, swan));
        Self { first, second, swans: lake.swans, size: lake.map.size(), index: 0, last_index: None }
    }

    fn swim(&mut self, cells: &mut Vec<u32>, owners: &mut Vec<u8>) {
        let first_day = day_of(self.index) == 0;
        self.first.swim(Some(cells));
        if self.first.has_reached(self.swans[1]) {
            // The second thaw is still at yesterday, so it knows what that swan had already.
            cells.retain(|&cell| first_day || !self.second.has_reached(self.size.pos(cell)));
            owners.resize(cells.len(), BOTH);
            self.last_index = Some(self.index + 1);
            return;
        }
        owners.resize(cells.len(), 1);
        if !first_day {
            self.second.melt();
        }
        self.second.swim(Some(cells));
        owners.resize(cells.len(), 2);
    }
}

impl Iterator for SwanSteps {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        if Some(self.index) == self.last_index {
            return None;
        }
        self.index += 1;
        let (mut cells, mut owners) = (Vec::new(), Vec::new());
        if is_swim(self.index) {
            self.swim(&mut cells, &mut owners);
        } else if self.last_index.is_some() {
            cells = shortest_route(&self.first.water(), self.swans[0], self.swans[1]);
        } else {
            self.first.melt();
            self.first.unpack_melted(&mut cells);
        }
        Some(step(self.index, self.last_index, cells, owners))
    }
}

impl FusedIterator for SwanSteps {}
