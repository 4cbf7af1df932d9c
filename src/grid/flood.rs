//! The wave's spread without its clock: with no layers to count, a tile is filled in one go.

use super::{
    Plane, Pos, Wave,
    tile::{self, Patch},
};

/// All that can be reached from one cell, in an area that may grow.
#[derive(Clone, Debug)]
pub struct Flood {
    /// Passable cells not yet reached.
    dry: Plane,
    reached: Plane,
    /// Cells next to reached ones, still to be filled from.
    pending: Vec<Patch>,
}

impl Flood {
    /// A flood that will start at `source`, which must be in `passable`.
    pub fn new(source: Pos, passable: Plane) -> Self {
        let (tile, bits) = passable.locate(source);
        Self {
            reached: Plane::empty(passable.size()),
            dry: passable,
            pending: vec![Patch { tile, bits }],
        }
    }

    /// The cells reached so far.
    pub const fn reached(&self) -> &Plane {
        &self.reached
    }

    /// Makes the frontier of `opened` passable. The flood resumes where that touches it.
    #[inline]
    pub fn open(&mut self, opened: &Wave) {
        let (reached, stride) = (&self.reached.tiles, self.reached.stride);
        for &patch in opened.front() {
            let Patch { tile, bits } = patch;
            self.dry.tiles[tile] |= bits;
            let own = reached[tile];
            let [above, _, below] =
                tile::column_views(reached[tile - stride], own, reached[tile + stride]);
            let [left, _, right] = tile::row_views(reached[tile - 1], own, reached[tile + 1]);
            let shore = bits & (above | below | left | right);
            if shore != 0 {
                self.pending.push(Patch { tile, bits: shore });
            }
        }
    }

    /// Spreads as far as it can, and appends the new cells to `cells`, if given.
    #[inline]
    pub fn fill(&mut self, mut cells: Option<&mut Vec<u32>>) {
        let (dry, stride) = (&mut self.dry.tiles, self.dry.stride);
        while let Some(Patch { tile, bits }) = self.pending.pop() {
            let before = dry[tile];
            let (mut left, mut edge) = (before, bits & before);
            while edge != 0 {
                left ^= edge;
                edge = tile::spread(edge) & left;
            }
            let filled = Patch { tile, bits: before ^ left };
            dry[tile] = left;
            self.reached.tiles[tile] |= filled.bits;
            for side in filled.beyond(stride) {
                if side.bits & dry[side.tile] != 0 {
                    self.pending.push(side);
                }
            }
            if let Some(cells) = &mut cells {
                self.reached.unpack(filled, cells);
            }
        }
    }
}
