//! Melting is a wave from all the water, through the ice. Swimming is a flood from the first swan,
//! resumed each day where the newly melted cells touch it, so no cell is swum twice.

use super::Lake;
use crate::grid::{Flood, Plane, Pos, Wave};

#[derive(Debug)]
pub struct Thaw {
    pub ice: Plane,
    /// The cells that melted last; at first, all the water.
    pub melted: Wave,
    first_swan: Flood,
    second_swan: Pos,
}

impl Thaw {
    pub fn new(lake: &Lake) -> Self {
        let ice = Plane::of(&lake.map, b'X');
        let water = ice.inverse();
        let melted = Wave::new(&water);
        Self {
            ice,
            melted,
            first_swan: Flood::new(lake.swans[0], water),
            second_swan: lake.swans[1],
        }
    }

    /// Lets the first swan swim as far as it can, appends its new cells to `cells` if given, and
    /// returns whether it has reached the second.
    #[inline]
    pub fn swim(&mut self, cells: Option<&mut Vec<u32>>) -> bool {
        self.first_swan.fill(cells);
        self.first_swan.reached().contains(self.second_swan)
    }

    #[inline]
    pub fn melt(&mut self) {
        self.melted.advance(&mut self.ice);
        self.first_swan.open(&self.melted);
    }
}
