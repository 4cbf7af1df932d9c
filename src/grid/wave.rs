//! Breadth-first search, one layer at a time, 64 cells at a time.
//!
//! The frontier is a list of tiles, so a layer costs what it touches and not what the map holds.
//! A wave takes the cells that it reaches out of the plane that it is given; two waves that share
//! a plane therefore stop each other.

use super::{
    Plane, Pos,
    tile::{self, Patch},
};

/// The patches that a list grows by. A tiny map never needs more than its first.
const GROWTH: usize = 16;

/// The frontier of a breadth-first search.
#[derive(Clone, Debug)]
pub struct Wave {
    /// The frontier is `patches[..len]`; the rest is room to grow. Patches of one tile are
    /// merged as they cross into it, for speed; nothing depends on that.
    patches: Vec<Patch>,
    len: usize,
    /// Where the next frontier is built.
    spare: Vec<Patch>,
    /// Where each tile's patch was last put. It is checked on use, so it never needs clearing.
    slots: Vec<u32>,
}

impl Wave {
    /// A wave whose first layer is `sources`. The plane that it runs on must not hold them.
    pub fn new(sources: &Plane) -> Self {
        Self::of_patches(sources.patches().count(), sources.patches(), sources)
    }

    /// A wave whose first layer is `source`, which is taken out of `open`.
    pub fn at(source: Pos, open: &mut Plane) -> Self {
        let (tile, bits) = open.locate(source);
        open.tiles[tile] &= !bits;
        Self::of_patches(1, [Patch { tile, bits }], open)
    }

    fn of_patches(len: usize, front: impl IntoIterator<Item = Patch>, like: &Plane) -> Self {
        let mut patches = Vec::with_capacity(len + GROWTH);
        patches.extend(front);
        Self { patches, len, spare: Vec::new(), slots: super::zeros(like.tiles.len()) }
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
    #[inline(always)]
    pub fn touches(&self, plane: &Plane) -> bool {
        let mut common = 0;
        for patch in self.front() {
            common |= patch.bits & plane.tiles[patch.tile];
        }
        common != 0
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
    #[inline(always)]
    pub fn advance(&mut self, open: &mut Plane) {
        if self.len == 0 {
            return;
        }
        if self.spare.len() < self.len {
            grow(&mut self.spare, self.len);
        }
        let front = &mut self.patches[..self.len];
        let mut len = spread_within(front, &mut open.tiles, &mut self.slots, &mut self.spare);
        // Crossings come second. By now most of the cells that they lead to have been reached from
        // inside their own tile, so even in the open few patches have anything left to do.
        let crossing = open.keep_bordering(front, |_, _| 0);
        if crossing != 0 {
            len = self.cross(crossing, len, open);
        }
        std::mem::swap(&mut self.patches, &mut self.spare);
        self.len = len;
    }

    /// Advances a frontier of one patch by up to `most` layers, in a register: until it could leave
    /// its tile, or holds a cell that `stops` gives for that tile. Returns the layers that it made.
    #[inline(always)]
    pub fn glide(&mut self, most: u32, open: &mut Plane, stops: impl Fn(usize) -> u64) -> u32 {
        let &[Patch { tile, bits }] = self.front() else { return 0 };
        let (stride, open) = (open.stride, &mut open.tiles[..]);
        let [up, _, down] = tile::column_views(open[tile - stride], 0, open[tile + stride]);
        let [left, _, right] = tile::row_views(open[tile - 1], 0, open[tile + 1]);
        let stops = stops(tile) | up | left | right | down;
        let (mut ahead, mut front, mut layers) = (open[tile], bits, 0);
        while front & stops == 0 && layers < most {
            let next @ 1.. = tile::spread(front) & ahead else { break };
            (ahead, front, layers) = (ahead ^ next, next, layers + 1);
        }
        (open[tile], self.patches[0].bits) = (ahead, front);
        layers
    }

    /// Carries the first `crossing` patches over their tiles' edges, into a next frontier that has
    /// `len` patches so far. Returns its new length.
    #[inline(always)]
    fn cross(&mut self, crossing: usize, mut len: usize, open: &mut Plane) -> usize {
        let (stride, open, next) = (open.stride, &mut open.tiles[..], &mut self.spare);
        for patch in &self.patches[..crossing] {
            let sides = patch.beyond(stride);
            let mut open_sides = tile::sides_in(&sides, |tile| open[tile]);
            while open_sides != 0 {
                let Patch { tile, bits } = sides[open_sides.trailing_zeros() as usize % 4];
                let bits = bits & open[tile];
                open[tile] ^= bits;
                let slot = self.slots[tile] as usize;
                if slot < len && next[slot].tile == tile {
                    next[slot].bits |= bits;
                } else {
                    put(next, len, Patch { tile, bits });
                    self.slots[tile] = len as u32;
                    len += 1;
                }
                open_sides &= open_sides - 1;
            }
        }
        len
    }

    /// Takes over the cells of the frontier of `other` that are not in `kept`.
    pub fn take_from(&mut self, other: &mut Self, kept: &Plane) {
        other.retain(|Patch { tile, bits }| {
            let taken = bits & !kept.tiles[tile];
            if taken != 0 {
                self.push(Patch { tile, bits: taken });
            }
            bits ^ taken
        });
    }

    /// Adds `patch`, whose cells are already out of the wave's plane, to the frontier.
    #[inline]
    pub(super) fn push(&mut self, patch: Patch) {
        put(&mut self.patches, self.len, patch);
        self.len += 1;
    }

    /// Replaces the cells of each patch by those that `keep` returns.
    #[inline(always)]
    pub(super) fn retain(&mut self, mut keep: impl FnMut(Patch) -> u64) {
        let mut len = 0;
        for at in 0..self.len {
            let patch = self.patches[at];
            let bits = keep(patch);
            self.patches[len] = Patch { bits, ..patch };
            len += usize::from(bits != 0);
        }
        self.len = len;
    }
}

/// Spreads each patch of `front` within its own tile, into `next`. Returns how many live on.
#[inline(always)]
fn spread_within(
    front: &[Patch],
    open: &mut [u64],
    slots: &mut [u32],
    next: &mut [Patch],
) -> usize {
    let slots = &mut slots[..open.len()];
    let mut len = 0;
    for &Patch { tile, bits } in front {
        let bits = tile::spread(bits) & open[tile];
        open[tile] ^= bits;
        // Written first and counted after, because a branch here could not be predicted.
        (next[len], slots[tile]) = (Patch { tile, bits }, len as u32);
        len += usize::from(bits != 0);
    }
    len
}

/// Writes `patch` at `at`, which may be just past the end of `list`.
#[inline(always)]
fn put(list: &mut Vec<Patch>, at: usize, patch: Patch) {
    if at == list.len() {
        grow(list, at);
    }
    list[at] = patch;
}

#[cold]
#[inline(never)]
fn grow(list: &mut Vec<Patch>, len: usize) {
    list.resize(len + GROWTH, Patch::default());
}
