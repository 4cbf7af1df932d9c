//! One bit a cell, in tiles of 8×8 cells that each fill a `u64`.
//!
//! A tile's byte is a column and the byte's bit is a row. That way round, packing text needs no
//! shuffle: compare sixteen symbols of a row, keep that row's bit, and OR eight rows together.
//! A frame of empty tiles surrounds the map, so every real tile has all its neighbours.

use wide::u8x16;

use super::{
    Map, Pos, Size,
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
        Self { tiles: vec![0; bands * stride + 1], stride, size }
    }

    /// Every cell of a map of `size`.
    pub fn full(size: Size) -> Self {
        let mut plane = Self::empty(size);
        for top in (0..size.rows).step_by(8) {
            let first = plane.locate(Pos::new(top, 0)).0;
            let columns: &mut [u8] = bytemuck::cast_slice_mut(&mut plane.tiles[first..]);
            columns[..size.cols as usize].fill(u8::MAX >> 8_u32.saturating_sub(size.rows - top));
        }
        plane
    }

    /// The first and last rows and columns of a map of `size`.
    pub fn border(size: Size) -> Self {
        let mut plane = Self::empty(size);
        size.border().for_each(|pos| plane.insert(pos));
        plane
    }

    /// The cells of `map` that hold `symbol`.
    pub fn of(map: &Map, symbol: u8) -> Self {
        let mut plane = Self::empty(map.size());
        let wanted = u8x16::splat(symbol);
        for row in 0..map.size().rows {
            let first = plane.locate(Pos::new(row, 0)).0;
            let columns: &mut [u8] = bytemuck::cast_slice_mut(&mut plane.tiles[first..]);
            let bit = 1 << (row % 8);
            let (chunks, rest) = map.row(row).as_chunks::<16>();
            for (packed, chunk) in columns.as_chunks_mut::<16>().0.iter_mut().zip(chunks) {
                let found = u8x16::from_array(*chunk).simd_eq(wanted) & u8x16::splat(bit);
                *packed = (u8x16::from_array(*packed) | found).to_array();
            }
            for (packed, &cell) in columns[chunks.len() * 16..].iter_mut().zip(rest) {
                *packed |= u8::from(cell == symbol) * bit;
            }
        }
        plane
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

    /// Adds `pos` if it is absent, and removes it if not.
    #[inline]
    pub fn toggle(&mut self, pos: Pos) {
        let (tile, bit) = self.locate(pos);
        self.tiles[tile] ^= bit;
    }

    /// Makes this a copy of `other`, which has the same size.
    pub fn copy_from(&mut self, other: &Self) {
        self.tiles.copy_from_slice(&other.tiles);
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
