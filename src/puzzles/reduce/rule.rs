//! When an inner wall of a nice map may go. It depends only on the wall's eight neighbours.
//!
//! The rule is written on bits, so the same lines judge one wall for its story, fill the table that
//! the removal order uses, and judge 64 walls at once for the picture.

use crate::grid::Plane;

/// What can forbid a removal. Each field has a bit set for each wall that it forbids.
pub struct Objections {
    /// Rule 2: walls on all four sides, so the new cell would be cut off.
    pub sealed: u64,
    /// Rule 2: two walls would touch only at a corner, in the 2×2 block to the upper left, upper
    /// right, lower left and lower right.
    pub diagonals: [u64; 4],
    /// Rule 3: empty cells on two opposite sides, and walls on the other two.
    pub thin: u64,
}

impl Objections {
    /// Judges the middle of a 3×3 block, given which of its cells are empty, in reading order.
    pub const fn to(open: [u64; 9]) -> Self {
        let [nw, n, ne, w, _, e, sw, s, se] = open;
        Self {
            sealed: !(n | w | e | s),
            diagonals: [nw & !(n | w), ne & !(n | e), sw & !(s | w), se & !(s | e)],
            thin: !(n ^ s) & !(w ^ e) & (n ^ w),
        }
    }
}

const fn removable(open: [u64; 9]) -> u64 {
    let Objections { sealed, diagonals: [nw, ne, sw, se], thin } = Objections::to(open);
    !(open[4] | sealed | nw | ne | sw | se | thin)
}

/// Whether the middle of a 3×3 block is removable, by the block's empty cells: bit `i` is the
/// `i`th cell in reading order.
pub static REMOVABLE: [bool; 512] = {
    let mut table = [false; 512];
    let mut block = 0;
    while block < 512 {
        let (mut open, mut cell) = ([0; 9], 0);
        while cell < 9 {
            open[cell] = (block >> cell) as u64;
            cell += 1;
        }
        table[block] = removable(open) & 1 == 1;
        block += 1;
    }
    table
};

/// Every removable wall of the map whose empty cells are `open`.
pub fn removable_walls(open: &Plane) -> Plane {
    open.matching(removable).without(&Plane::border(open.size()))
}
