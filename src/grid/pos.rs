//! Where a cell is, and how large a map is.

/// A cell, as (row, column) counted from 0. The order is reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Pos {
    /// Rows above this cell.
    pub row: u32,
    /// Columns left of this cell.
    pub col: u32,
}

impl Pos {
    /// The cell at `row` and `col`.
    pub const fn new(row: u32, col: u32) -> Self {
        Self { row, col }
    }

    /// Moves between two cells when nothing is in the way.
    pub const fn manhattan(self, other: Self) -> u32 {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }

    /// The cell `down` rows and `right` columns away. Above or left of the map it wraps to a cell
    /// that no [`Size`] contains.
    #[must_use]
    pub const fn offset(self, down: i32, right: i32) -> Self {
        Self::new(self.row.wrapping_add_signed(down), self.col.wrapping_add_signed(right))
    }
}

/// The height and width of a map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Size {
    /// The height.
    pub rows: u32,
    /// The width.
    pub cols: u32,
}

impl Size {
    /// A map of `rows` by `cols`.
    pub const fn new(rows: u32, cols: u32) -> Self {
        Self { rows, cols }
    }

    /// The number of cells.
    pub const fn area(self) -> usize {
        self.rows as usize * self.cols as usize
    }

    /// Whether `pos` is on the map.
    pub const fn contains(self, pos: Pos) -> bool {
        pos.row < self.rows && pos.col < self.cols
    }

    /// Whether `pos` is in the first or last row or column.
    pub const fn on_border(self, pos: Pos) -> bool {
        pos.row == 0 || pos.col == 0 || pos.row == self.rows - 1 || pos.col == self.cols - 1
    }

    /// The cell's number in reading order. Lists of cells hold these.
    pub const fn index(self, pos: Pos) -> u32 {
        pos.row * self.cols + pos.col
    }

    /// The cell numbered `index` in reading order.
    pub const fn pos(self, index: u32) -> Pos {
        Pos::new(index / self.cols, index % self.cols)
    }

    /// The cells above, left of, right of and below `pos` that are on the map.
    pub fn neighbours(self, pos: Pos) -> impl Iterator<Item = Pos> {
        [(-1, 0), (0, -1), (0, 1), (1, 0)]
            .into_iter()
            .map(move |(down, right)| pos.offset(down, right))
            .filter(move |&near| self.contains(near))
    }

    /// The rows and the columns of a part of the map, at most `shown` large, around `pos`.
    pub fn window(self, pos: Pos, shown: Self) -> [std::ops::Range<u32>; 2] {
        let around = |at: u32, shown: u32, side: u32| {
            let start = at.saturating_sub(shown / 2).min(side.saturating_sub(shown));
            start..side.min(start + shown)
        };
        [around(pos.row, shown.rows, self.rows), around(pos.col, shown.cols, self.cols)]
    }

    /// Every border cell once, in reading order.
    pub fn border(self) -> impl Iterator<Item = Pos> {
        (0..self.rows).flat_map(move |row| {
            let whole = row == 0 || row == self.rows - 1;
            let gap = if whole { 1 } else { self.cols.max(2) - 1 };
            (0..self.cols).step_by(gap as usize).map(move |col| Pos::new(row, col))
        })
    }
}
