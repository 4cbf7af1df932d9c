//! A map's symbols. Rows lie a fixed stride apart, so a clean input is used where it lies.

use std::fmt;

use bytes::Bytes;

use super::{Pos, Size};

/// A rectangle of ASCII symbols. Cloning shares the bytes.
#[derive(Clone, Debug)]
pub struct Map {
    bytes: Bytes,
    size: Size,
    stride: usize,
}

impl Map {
    /// A map whose rows follow one another with nothing between them.
    ///
    /// ```
    /// use gridlapse::grid::{Map, Pos, Size};
    ///
    /// let map = Map::new(Size::new(2, 2), b"LX.L".to_vec());
    /// assert_eq!(map.get(Pos::new(0, 1)), b'X');
    /// assert_eq!(map.to_string(), "LX\n.L\n");
    /// ```
    pub fn new(size: Size, cells: Vec<u8>) -> Self {
        Self::strided(cells.into(), size, size.cols as usize)
    }

    /// A map whose row `r` starts at `bytes[r * stride]`. What lies between rows is never read.
    ///
    /// # Panics
    /// If the map is empty or `bytes` ends before its last row does.
    pub fn strided(bytes: Bytes, size: Size, stride: usize) -> Self {
        assert!(size.area() > 0, "a map has at least one cell");
        let stride = stride.max(size.cols as usize); // A single row has no stride of its own.
        assert!(bytes.len() >= (size.rows as usize - 1) * stride + size.cols as usize);
        Self { bytes, size, stride }
    }

    /// The height and width.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The symbols of one row.
    #[inline]
    pub fn row(&self, row: u32) -> &[u8] {
        &self.bytes[row as usize * self.stride..][..self.size.cols as usize]
    }

    /// The rows from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        (0..self.size.rows).map(|row| self.row(row))
    }

    /// The symbol at `pos`.
    #[inline]
    pub fn get(&self, pos: Pos) -> u8 {
        self.row(pos.row)[pos.col as usize]
    }

    /// The cells that hold `symbol`, in reading order.
    pub fn find(&self, symbol: u8) -> impl Iterator<Item = Pos> {
        // One search over all the rows: a narrow map has too many to start one for each.
        let (cols, (bytes, stride)) = (self.size.cols as usize, self.span());
        let span = &bytes[..(self.size.rows as usize - 1) * stride + cols];
        let found = memchr::memchr_iter(symbol, span).map(move |at| (at / stride, at % stride));
        found.filter(move |&(_, col)| col < cols).map(|(row, col)| Pos::new(row as u32, col as u32))
    }

    /// The bytes from the first row on, and the distance from one row to the next.
    pub(super) fn span(&self) -> (&[u8], usize) {
        (&self.bytes, self.stride)
    }

    /// A copy of the symbols in reading order, to edit and pass to [`Map::new`].
    pub fn to_cells(&self) -> Vec<u8> {
        let mut cells = Vec::with_capacity(self.size.area());
        self.rows().for_each(|row| cells.extend_from_slice(row));
        cells
    }

    /// Appends the rows to `text`, each ended by a newline.
    pub fn write(&self, text: &mut Vec<u8>) {
        text.reserve(self.size.area() + self.size.rows as usize);
        for row in self.rows() {
            text.extend_from_slice(row);
            text.push(b'\n');
        }
    }
}

impl PartialEq for Map {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size && self.rows().eq(other.rows())
    }
}

impl Eq for Map {}

impl fmt::Display for Map {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.rows().try_for_each(|row| writeln!(formatter, "{}", String::from_utf8_lossy(row)))
    }
}
