//! Moving all 64 cells of a tile at once. Bit `8 * col + row` is the cell at (row, col).

const TOP_ROW: u64 = 0x0101_0101_0101_0101;
const BOTTOM_ROW: u64 = TOP_ROW << 7;

/// Some cells of one tile.
#[derive(Clone, Copy, Debug, Default)]
pub struct Patch {
    pub tile: usize,
    pub bits: u64,
}

impl Patch {
    /// The cells next to these that lie in the tiles above, left, right and below.
    #[inline(always)]
    pub const fn beyond(self, stride: usize) -> [Self; 4] {
        let Self { tile, bits } = self;
        [
            Self { tile: tile - stride, bits: (bits & TOP_ROW) << 7 },
            Self { tile: tile - 1, bits: bits << 56 },
            Self { tile: tile + 1, bits: bits >> 56 },
            Self { tile: tile + stride, bits: (bits & BOTTOM_ROW) >> 7 },
        ]
    }
}

/// The cells next to `bits` within their own tile.
#[inline(always)]
pub const fn spread(bits: u64) -> u64 {
    (bits & !TOP_ROW) >> 1 | (bits & !BOTTOM_ROW) << 1 | bits >> 8 | bits << 8
}

/// For each cell of `own`, the bit of the cell above it, its own, and that of the cell below.
#[inline(always)]
pub const fn column_views(above: u64, own: u64, below: u64) -> [u64; 3] {
    [
        (own & !BOTTOM_ROW) << 1 | (above & BOTTOM_ROW) >> 7,
        own,
        (own & !TOP_ROW) >> 1 | (below & TOP_ROW) << 7,
    ]
}

/// For each cell of `own`, the bit of the cell left of it, its own, and that of the cell right of it.
#[inline(always)]
pub const fn row_views(left: u64, own: u64, right: u64) -> [u64; 3] {
    [own << 8 | left >> 56, own, own >> 8 | right << 56]
}

/// The column or row of the one cell in `bits` that leads to `side`, as [`Patch::beyond`] orders them.
#[inline(always)]
pub const fn line_through(bits: u64, side: usize) -> u64 {
    let bit = bits.trailing_zeros();
    if side == 0 || side == 3 { 0xff << (bit / 8 * 8) } else { TOP_ROW << (bit % 8) }
}

/// Which of `sides` have a cell in the set that `tiles` looks up: bit `i` for `sides[i]`.
#[inline(always)]
pub fn sides_in(sides: &[Patch; 4], tiles: impl Fn(usize) -> u64) -> u32 {
    let flag = |side: usize| u32::from(sides[side].bits & tiles(sides[side].tile) != 0) << side;
    flag(0) | flag(1) | flag(2) | flag(3)
}

/// The cells of `set` that are next to `bits`, within one tile.
#[inline(always)]
pub const fn neighbours_in(bits: u64, set: u64) -> u64 {
    spread(bits) & set
}
