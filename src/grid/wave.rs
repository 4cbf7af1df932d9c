//! Breadth-first search, one layer at a time, 64 cells at a time.
//!
//! The frontier is a list of tiles, so a layer costs what it touches and not what the map holds.
//! A wave takes the cells that it reaches out of the plane that it is given; two waves that share
//! a plane therefore stop each other.

use std::iter::FusedIterator;

use super::{
    Arrivals, Plane, Pos,
    tile::{self, Patch},
};

/// The frontier of a breadth-first search.
#[derive(Clone, Debug)]
pub struct Wave {
    /// The frontier is `patches[..len]`, one patch a tile. The rest is room to grow.
    patches: Vec<Patch>,
    len: usize,
    /// Cells that this layer enters from another tile.
    crossings: Vec<Patch>,
    /// Where each tile's patch was last put. It is checked on use, so it never needs clearing.
    slots: Vec<u32>,
}

impl Wave {
    /// A wave whose first layer is `sources`. The plane that it runs on must not hold them.
    pub fn new(sources: &Plane) -> Self {
        Self::of_patches(sources.patches().collect(), sources)
    }

    /// A wave whose first layer is `source`, which is taken out of `open`.
    pub fn at(source: Pos, open: &mut Plane) -> Self {
        let (tile, bits) = open.locate(source);
        open.tiles[tile] &= !bits;
        Self::of_patches(vec![Patch { tile, bits }], open)
    }

    fn of_patches(patches: Vec<Patch>, like: &Plane) -> Self {
        Self {
            len: patches.len(),
            patches,
            crossings: Vec::new(),
            slots: vec![0; like.tiles.len()],
        }
    }

    /// Whether the wave has died out.
    #[inline]
    pub const fn is_empty(&self) -> bool {
        self.len == 0
    }

    #[inline]
    pub(crate) fn front(&self) -> &[Patch] {
        &self.patches[..self.len]
    }

    /// Whether any cell of the frontier is in `plane`.
    #[inline]
    pub fn touches(&self, plane: &Plane) -> bool {
        self.front().iter().any(|patch| patch.bits & plane.tiles[patch.tile] != 0)
    }

    /// Adds the frontier to `plane`.
    #[inline]
    pub fn stamp(&self, plane: &mut Plane) {
        self.front().iter().for_each(|patch| plane.tiles[patch.tile] |= patch.bits);
    }

    /// Appends the frontier's cells, as `row * cols + col`. `like` is any plane of the map.
    pub fn unpack(&self, like: &Plane, cells: &mut Vec<u32>) {
        self.front().iter().for_each(|&patch| like.unpack(patch, cells));
    }

    /// The frontier's cells, as `row * cols + col`. `like` is any plane of the map.
    pub fn cells(&self, like: &Plane) -> Vec<u32> {
        let mut cells = Vec::new();
        self.unpack(like, &mut cells);
        cells
    }

    /// Moves the frontier to its neighbours in `open`, and takes those out of `open`.
    #[inline]
    pub fn advance(&mut self, open: &mut Plane) {
        let (stride, open) = (open.stride, &mut open.tiles[..]);
        if self.crossings.len() < 4 * self.len {
            self.crossings.resize(4 * self.len, Patch::default());
        }
        // Lists grow by writing first and counting only what was worth writing: in a maze no
        // branch on a single direction could be predicted.
        let (mut len, mut crossed) = (0, 0);
        for at in 0..self.len {
            let patch = self.patches[at];
            let stays = tile::spread(patch.bits) & open[patch.tile];
            open[patch.tile] ^= stays;
            self.patches[len] = Patch { tile: patch.tile, bits: stays };
            self.slots[patch.tile] = len as u32;
            len += usize::from(stays != 0);

            let mut beyond = patch.beyond(stride);
            let mut any = 0;
            for side in &mut beyond {
                side.bits &= open[side.tile];
                any |= side.bits;
            }
            if any != 0 {
                for side in beyond {
                    self.crossings[crossed] = side;
                    crossed += usize::from(side.bits != 0);
                }
            }
        }
        if self.patches.len() < len + crossed {
            self.patches.resize(len + crossed, Patch::default());
        }
        for &Patch { tile, bits } in &self.crossings[..crossed] {
            open[tile] &= !bits;
            let slot = (self.slots[tile] as usize).min(len);
            let listed = self.patches[slot].tile == tile && slot < len;
            let (slot, before) =
                std::hint::select_unpredictable(listed, (slot, self.patches[slot].bits), (len, 0));
            self.patches[slot] = Patch { tile, bits: before | bits };
            self.slots[tile] = slot as u32;
            len += usize::from(!listed);
        }
        self.len = len;
    }

    /// Advances until `target` is reached, and returns the layers that took; or `None` if the wave
    /// dies out first. `target` must be in `open`.
    pub fn reach(&mut self, open: &mut Plane, target: Pos) -> Option<u32> {
        let (tile, bit) = open.locate(target);
        let mut layers = 0;
        while open.tiles[tile] & bit != 0 {
            if self.is_empty() {
                return None;
            }
            self.advance(open);
            layers += 1;
        }
        Some(layers)
    }
}

/// The layers of a breadth-first search, the sources first. Cells are `row * cols + col`.
///
/// ```
/// use gridlapse::grid::{Layers, Map, Plane, Pos, Size};
///
/// let map = Map::new(Size::new(1, 5), b"...#.".to_vec());
/// let layers = Layers::at(Pos::new(0, 1), Plane::of(&map, b'.'));
/// assert_eq!(layers.collect::<Vec<_>>(), [vec![1], vec![0, 2]]);
/// ```
#[derive(Clone, Debug)]
pub struct Layers {
    wave: Wave,
    open: Plane,
}

impl Layers {
    /// A search from `sources` through `open`.
    pub fn new(sources: &Plane, open: Plane) -> Self {
        Self { wave: Wave::new(sources), open: open.without(sources) }
    }

    /// A search from `source` through `open`.
    pub fn at(source: Pos, mut open: Plane) -> Self {
        Self { wave: Wave::at(source, &mut open), open }
    }

    /// Runs the search to its end, and keeps every layer.
    pub fn arrivals(mut self) -> Arrivals {
        let mut arrivals = Arrivals::new(self.open.size());
        while !self.wave.is_empty() {
            arrivals.push(|cells| self.wave.unpack(&self.open, cells));
            self.wave.advance(&mut self.open);
        }
        arrivals
    }
}

impl Iterator for Layers {
    type Item = Vec<u32>;

    fn next(&mut self) -> Option<Vec<u32>> {
        if self.wave.is_empty() {
            return None;
        }
        let cells = self.wave.cells(&self.open);
        self.wave.advance(&mut self.open);
        Some(cells)
    }
}

impl FusedIterator for Layers {}
