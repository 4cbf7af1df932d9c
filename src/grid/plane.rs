//! One bit a cell, in tiles of 8×8 cells that each fill a `u64`.
//!
//! A tile's byte is a column and the byte's bit is a row. A frame of empty tiles surrounds the map,
//! so every real tile has all its neighbours.

use super::{
    Pos, Size,
    tile::{self, Patch},
};

/// A set of cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plane {
    pub(crate) tiles: Vec<u64>,
    /// Tiles from one band of eight rows to the next.
    pub(crate) stride: usize,
    size: Size,
}

impl Plane {
    /// No cell of a map of `size`.
    pub fn empty(size: Size) -> Self {
        let stride = size.cols.div_ceil(8) as usize + 1;
        let bands = size.rows.div_ceil(8) as usize + 2;
        Self { tiles: super::zeros(bands * stride + 1), stride, size }
    }

    /// Every cell of a map of `size`.
    pub fn full(size: Size) -> Self {
        let mut plane = Self::empty(size);
        for top in (0..size.rows).step_by(8) {
            let (columns, rows) = plane.band(top);
            columns.fill(rows);
        }
        plane
    }

    /// The first and last rows and columns of a map of `size`.
    pub fn border(size: Size) -> Self {
        let mut plane = Self::empty(size);
        for top in (0..size.rows).step_by(8) {
            let (columns, rows) = plane.band(top);
            let bottom = if size.rows - top <= 8 { rows ^ rows >> 1 } else { 0 };
            columns.fill(u8::from(top == 0) | bottom);
            (columns[0], columns[columns.len() - 1]) = (rows, rows);
        }
        plane
    }

    /// The columns of the eight rows from `top`, and the bits of those rows that are on the map.
    pub(super) fn band(&mut self, top: u32) -> (&mut [u8], u8) {
        let first = self.locate(Pos::new(top, 0)).0;
        let columns: &mut [u8] = bytemuck::cast_slice_mut(&mut self.tiles[first..]);
        (
            &mut columns[..self.size.cols as usize],
            u8::MAX >> 8_u32.saturating_sub(self.size.rows - top),
        )
    }

    /// The size of the map.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The tile that holds `pos`, and the cell's bit in it.
    #[inline]
    pub(crate) const fn locate(&self, pos: Pos) -> (usize, u64) {
        let tile = (pos.row as usize / 8 + 1) * self.stride + pos.col as usize / 8 + 1;
        (tile, 1 << (pos.col % 8 * 8 + pos.row % 8))
    }

    /// Whether `pos` is in the set.
    #[inline]
    pub fn contains(&self, pos: Pos) -> bool {
        let (tile, bit) = self.locate(pos);
        self.tiles[tile] & bit != 0
    }

    /// Adds `pos`.
    #[inline]
    pub fn insert(&mut self, pos: Pos) {
        let (tile, bit) = self.locate(pos);
        self.tiles[tile] |= bit;
    }

    /// Takes out `pos`.
    #[inline]
    pub fn remove(&mut self, pos: Pos) {
        let (tile, bit) = self.locate(pos);
        self.tiles[tile] &= !bit;
    }

    /// Adds `pos` if it is absent, and removes it if not.
    #[inline]
    pub fn toggle(&mut self, pos: Pos) {
        let (tile, bit) = self.locate(pos);
        self.tiles[tile] ^= bit;
    }

    /// The cells that are not in `other`.
    #[must_use]
    pub fn without(mut self, other: &Self) -> Self {
        self.tiles.iter_mut().zip(&other.tiles).for_each(|(own, other)| *own &= !other);
        self
    }

    /// The cells of the map that are not in the set.
    #[must_use]
    pub fn inverse(&self) -> Self {
        Self::full(self.size).without(self)
    }

    /// The cells for which `rule` holds. It is given, 64 cells at a time, whether each of the nine
    /// cells of their 3×3 blocks is in this set, in reading order. Nothing off the map is.
    #[must_use]
    pub fn matching(&self, rule: impl Fn([u64; 9]) -> u64) -> Self {
        let mut found = Self::full(self.size);
        let (tiles, stride) = (&self.tiles, self.stride);
        for at in stride + 1..tiles.len() - stride - 1 {
            let column = |at| tile::column_views(tiles[at - stride], tiles[at], tiles[at + stride]);
            let (left, own, right) = (column(at - 1), column(at), column(at + 1));
            let [nw, n, ne] = tile::row_views(left[0], own[0], right[0]);
            let [w, centre, e] = tile::row_views(left[1], own[1], right[1]);
            let [sw, s, se] = tile::row_views(left[2], own[2], right[2]);
            found.tiles[at] &= rule([nw, n, ne, w, centre, e, sw, s, se]);
        }
        found
    }

    /// Moves to the front of `patches` those that have a neighbour in this set, and returns how many
    /// they are. `within` gives such neighbours inside a patch's own tile, from the patch's cells
    /// and the tile's.
    #[inline(always)]
    pub(crate) fn keep_bordering(
        &self,
        patches: &mut [Patch],
        within: impl Fn(u64, u64) -> u64,
    ) -> usize {
        // Five views of one length, so that one bounds check serves them all.
        let (stride, len) = (self.stride, self.tiles.len() - 2 * self.stride);
        let view = |offset: usize| &self.tiles[offset..][..len];
        let (above, left, own, right, below) =
            (view(0), view(stride - 1), view(stride), view(stride + 1), view(2 * stride));
        let mut kept = 0;
        for next in 0..patches.len() {
            let patch = patches[next];
            let ([up, leftward, rightward, down], at) = (patch.beyond(stride), patch.tile - stride);
            let found = up.bits & above[at]
                | leftward.bits & left[at]
                | rightward.bits & right[at]
                | down.bits & below[at]
                | within(patch.bits, own[at]);
            patches[kept] = patch;
            kept += usize::from(found != 0);
        }
        kept
    }

    /// Whether it has no cell.
    pub fn is_empty(&self) -> bool {
        self.patches().next().is_none()
    }

    /// The number of cells.
    pub fn count(&self) -> u32 {
        self.tiles.iter().map(|bits| bits.count_ones()).sum()
    }

    /// The cells, tile by tile, as `row * cols + col`.
    pub fn cells(&self) -> Vec<u32> {
        let mut cells = Vec::new();
        self.patches().for_each(|patch| self.unpack(patch, &mut cells));
        cells
    }

    /// The tiles that hold any cell.
    pub(crate) fn patches(&self) -> impl Iterator<Item = Patch> {
        let patches = self.tiles.iter().enumerate().map(|(tile, &bits)| Patch { tile, bits });
        patches.filter(|patch| patch.bits != 0)
    }

    /// Appends the cells of `patch`, as `row * cols + col`.
    #[inline]
    pub(crate) fn unpack(&self, Patch { tile, mut bits }: Patch, cells: &mut Vec<u32>) {
        let (tile, stride, cols) = ((tile - 1) as u32, self.stride as u32, self.size.cols);
        let corner = (tile / stride - 1) * 8 * cols + tile % stride * 8;
        while bits != 0 {
            let bit = bits.trailing_zeros();
            cells.push(corner + bit % 8 * cols + bit / 8);
            bits &= bits - 1;
        }
    }

    /// One byte for each column of `row`, and the bit of those bytes that says whether the cell is
    /// in the set.
    #[inline]
    pub fn row(&self, row: u32) -> (&[u8], u8) {
        let first = self.locate(Pos::new(row, 0)).0;
        let columns: &[u8] = bytemuck::cast_slice(&self.tiles[first..]);
        (&columns[..self.size.cols as usize], 1 << (row % 8))
    }
}
