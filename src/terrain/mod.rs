//! Random ground for any puzzle to put its pieces on.
//!
//! A terrain is only solid and open cells inside a solid border. No terrain has two solid cells that
//! touch only at a corner, and stretching or keeping one region never makes any.

mod dice;
mod lattice;
mod natural;

pub use dice::Dice;
pub use lattice::{maze, rooms, snake, spiral};
pub use natural::{caves, hills, noise};

use crate::grid::{Arrivals, Layers, Map, NEVER, Plane, Pos, Size};

/// A cell that blocks.
pub const SOLID: u8 = b'#';
/// A cell that does not.
pub const OPEN: u8 = b'.';

/// Draws a plan of a size that is at least 3×3.
pub type Terrain = fn(Size, &mut Dice) -> Plan;

/// A map that is being drawn.
#[derive(Clone, Debug)]
pub struct Plan {
    /// The height and width.
    pub size: Size,
    /// The symbols in reading order.
    pub cells: Vec<u8>,
}

impl Plan {
    /// `symbol` everywhere.
    pub fn filled(size: Size, symbol: u8) -> Self {
        Self { size, cells: vec![symbol; size.area()] }
    }

    /// One empty room.
    pub fn hall(size: Size) -> Self {
        Self::painted(size, &mut |pos| if size.on_border(pos) { SOLID } else { OPEN })
    }

    /// A copy of `map`.
    pub fn of(map: &Map) -> Self {
        Self { size: map.size(), cells: map.to_cells() }
    }

    /// A plan whose every cell is what `symbol` says, asked in reading order.
    pub fn painted(size: Size, symbol: &mut dyn FnMut(Pos) -> u8) -> Self {
        let mut cells = Vec::with_capacity(size.area());
        for row in 0..size.rows {
            for col in 0..size.cols {
                cells.push(symbol(Pos::new(row, col)));
            }
        }
        Self { size, cells }
    }

    /// The symbol at `pos`.
    pub fn get(&self, pos: Pos) -> u8 {
        self.cells[self.size.index(pos) as usize]
    }

    /// Writes `symbol` at `pos`.
    pub fn set(&mut self, pos: Pos, symbol: u8) {
        self.cells[self.size.index(pos) as usize] = symbol;
    }

    /// The plan as a map.
    pub fn into_map(self) -> Map {
        Map::new(self.size, self.cells)
    }

    /// The search from `cell` through all that is not solid.
    pub fn search(&self, cell: u32) -> Arrivals {
        Layers::at(self.size.pos(cell), Plane::of(&self.clone().into_map(), SOLID).inverse())
            .arrivals()
    }

    /// Fills all open cells but one large region of at least two, and returns a search through it.
    /// A plan with no such region is cleared inside its border.
    pub fn keep_one_region(&mut self, dice: &mut Dice) -> Arrivals {
        const TRIES: u32 = 12;
        let size = self.size;
        let mut best = Arrivals::new(size);
        for _ in 0..TRIES {
            let cell = dice.below(size.area() as u32);
            let large_enough = best.before(NEVER) as usize > size.area() / 3;
            let mut open = (cell..size.area() as u32).filter(|&at| self.cells[at as usize] == OPEN);
            if let Some(cell) = open.next().filter(|&at| !large_enough && best.time(at) == NEVER) {
                let region = self.search(cell);
                if region.before(NEVER) > best.before(NEVER) {
                    best = region;
                }
            }
        }
        if best.layers() < 2 {
            *self = Self::hall(size);
            return self.search(size.cols + 1);
        }
        for (cell, &time) in self.cells.iter_mut().zip(best.times()) {
            *cell = if time == NEVER { SOLID } else { OPEN };
        }
        best
    }
}
