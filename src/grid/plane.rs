//! One bit a cell, in tiles of 8×8 cells that each fill a `u64`.
//!
//! A tile's byte is a column and the byte's bit is a row. That way round, packing text needs no
//! shuffle: compare sixteen symbols of a row, keep that row's bit, and OR eight rows together.
//! A frame of empty tiles surrounds the map, so every real tile has all its neighbours.

use wide::u8x16;

use super::{Map, Pos, Size};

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

    /// One byte for each column of `row`, and the bit of those bytes that says whether the cell is
    /// in the set.
    #[inline]
    pub fn row(&self, row: u32) -> (&[u8], u8) {
        let first = self.locate(Pos::new(row, 0)).0;
        let columns: &[u8] = bytemuck::cast_slice(&self.tiles[first..]);
        (&columns[..self.size.cols as usize], 1 << (row % 8))
    }
}
