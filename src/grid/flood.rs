//! The wave's spread without its clock: with no layers to count, a tile is filled in one go.

use super::{
    Plane, Wave,
    tile::{self, Patch},
};

/// Fills all that can be reached from a frontier. It keeps only its work list between uses.
#[derive(Clone, Debug, Default)]
pub struct Flood {
    /// Cells reached, whose neighbours have yet to be looked at.
    pending: Vec<Patch>,
}

impl Flood {
    /// Takes out of `dry` all that is joined to the frontier of `shore`, and returns whether there
    /// was any. If `cells` is given, appends them to it.
    pub fn fill(
        &mut self,
        shore: &Wave,
        dry: &mut Plane,
        mut cells: Option<&mut Vec<u32>>,
    ) -> bool {
        // Most of a shore has nothing dry beside it, and is dropped here without a branch.
        self.pending.extend_from_slice(shore.front());
        let bordering = dry.keep_bordering(&mut self.pending, tile::neighbours_in);
        self.pending.truncate(bordering);

        while let Some(Patch { tile, bits }) = self.pending.pop() {
            let before = dry.tiles[tile];
            let (mut left, mut edge) = (before, (bits | tile::spread(bits)) & before);
            while edge != 0 {
                left ^= edge;
                edge = tile::spread(edge) & left;
            }
            dry.tiles[tile] = left;
            let filled = before ^ left;
            for side in (Patch { tile, bits: bits | filled }).beyond(dry.stride) {
                let bits = side.bits & dry.tiles[side.tile];
                if bits != 0 {
                    self.pending.push(Patch { bits, ..side });
                }
            }
            if let Some(cells) = &mut cells {
                dry.unpack(Patch { tile, bits: filled }, cells);
            }
        }
        bordering > 0
    }
}
