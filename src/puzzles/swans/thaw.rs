//! Melting is a wave from all the water, split in two: from one swan's water, and from the rest.
//!
//! What melts beside the swan's water is the swan's at once, so most days need no swimming at all.
//! Only where that shore touches other water does a flood go on, and it takes over that water's shore.

use super::Lake;
use crate::grid::{Flood, Plane, Pos, Wave};

#[derive(Debug)]
pub struct Thaw {
    ice: Plane,
    /// Water that the swan has not reached.
    beyond: Plane,
    /// The newest water that it has reached, and that it has not. At first all the water is new.
    shore: Wave,
    far_shores: Wave,
    flood: Flood,
}

impl Thaw {
    /// Day 0, before the swan at `swan` has swum.
    pub fn new(lake: &Lake, swan: Pos) -> Self {
        let ice = Plane::of(&lake.map, b'X');
        let mut beyond = ice.inverse();
        let shore = Wave::at(swan, &mut beyond);
        Self { far_shores: Wave::new(&beyond), ice, beyond, shore, flood: Flood::default() }
    }

    pub fn has_reached(&self, cell: Pos) -> bool {
        !self.ice.contains(cell) && !self.beyond.contains(cell)
    }

    pub fn water(&self) -> Plane {
        self.ice.inverse()
    }

    /// Lets the swan swim as far as it can. Appends the day's new cells to `cells`, if given.
    pub fn swim(&mut self, mut cells: Option<&mut Vec<u32>>) {
        if let Some(cells) = &mut cells {
            self.shore.unpack(&self.ice, cells);
        }
        if self.flood.fill(&self.shore, &mut self.beyond, cells) {
            self.shore.take_from(&mut self.far_shores, &self.beyond);
        }
    }

    pub fn melt(&mut self) {
        // The swan's shore goes first, so no far water can come to touch any but its newest cells.
        for wave in [&mut self.shore, &mut self.far_shores] {
            wave.advance(&mut self.ice);
        }
        self.far_shores.stamp(&mut self.beyond);
    }

    /// Appends the cells that melted last; on day 0, all the water.
    pub fn unpack_melted(&self, cells: &mut Vec<u32>) {
        self.shore.unpack(&self.ice, cells);
        self.far_shores.unpack(&self.ice, cells);
    }
}
