//! Drawing on a map. The text is the only state, so every edit returns the whole new text.
//!
//! An edit needs only that its case could be read: a map may break any rule between two strokes.

use super::Document;
use crate::{
    grid::{Map, Pos, Size},
    input::{MAX_CELLS, Question},
    problem::Problem,
    puzzle::Puzzle,
};

impl Document {
    /// The text with `symbol` painted on `cells` of case `index`.
    ///
    /// A stroke passes over pieces, unless the map has too many of them. A piece goes only on the
    /// stroke's last cell: a new one if the map has too few, or else the nearest.
    ///
    /// ```
    /// let document = gridlapse::Document::read("// my lake\n// L..L\n", None)?;
    /// assert_eq!(document.paint(0, &[0, 1], b'X')?, "// my lake\n// LX.L\n");
    /// # Ok::<(), gridlapse::problem::Problem>(())
    /// ```
    ///
    /// # Errors
    /// If the case could not be read, or the edit cannot be written in the form that it has.
    pub fn paint(&self, index: usize, cells: &[u32], symbol: u8) -> Result<String, Problem> {
        self.draw(index, |canvas| {
            let symbol = self.puzzle.symbol(symbol).byte;
            if canvas.wanted(symbol).is_none() {
                for &cell in cells {
                    canvas.put(cell as usize, symbol);
                }
            } else if let Some(&cell) = cells.last() {
                canvas.bring(cell as usize, symbol);
            }
        })
    }

    /// The text with the piece at `from` moved to `to`, unless another piece is there.
    ///
    /// # Errors
    /// As [`Document::paint`].
    pub fn move_piece(&self, index: usize, from: u32, to: u32) -> Result<String, Problem> {
        self.draw(index, |canvas| {
            let piece = canvas.cells.get(from as usize).filter(|&&byte| canvas.is_piece(byte));
            if let Some(&piece) = piece
                && canvas.cells.get(to as usize).is_some_and(|&byte| !canvas.is_piece(byte))
            {
                canvas.set(from as usize, canvas.ground());
                canvas.set(to as usize, piece);
            }
        })
    }

    /// The text with case `index` cut or extended at its right and bottom. Pieces stay on the map,
    /// and a border that is all wall stays so.
    ///
    /// # Errors
    /// As [`Document::paint`], or if `size` is past the limit or has no room for the pieces.
    pub fn resize(&self, index: usize, size: Size) -> Result<String, Problem> {
        let least: u32 = self.puzzle.symbols.iter().filter_map(|symbol| symbol.count).sum();
        let area = u64::from(size.rows) * u64::from(size.cols);
        if area < least.max(1).into() || area > MAX_CELLS as u64 {
            return Err(Problem::new(say!(input::EDIT_SIZE, least = least, most = MAX_CELLS)));
        }
        self.draw(index, |canvas| *canvas = canvas.resized(size))
    }

    /// The text with `target` on the size line of case `index`, if its puzzle takes a target.
    ///
    /// # Errors
    /// As [`Document::paint`].
    pub fn retarget(&self, index: usize, target: u32) -> Result<String, Problem> {
        let map = self.question(index)?.map.clone();
        self.rewrite(index, &Question { map, target: self.reading.dialect.target.map(|_| target) })
    }

    fn draw(&self, index: usize, stroke: impl FnOnce(&mut Canvas)) -> Result<String, Problem> {
        let Question { map, target } = self.question(index)?;
        let mut canvas = Canvas::new(self.puzzle, map.size(), map.to_cells());
        stroke(&mut canvas);
        self.rewrite(index, &Question { map: Map::new(canvas.size, canvas.cells), target: *target })
    }
}

/// A map being changed.
struct Canvas {
    puzzle: &'static Puzzle,
    size: Size,
    cells: Vec<u8>,
    /// How many there are of each symbol.
    counts: [u32; 256],
}

impl Canvas {
    fn new(puzzle: &'static Puzzle, size: Size, cells: Vec<u8>) -> Self {
        let mut counts = [0; 256];
        for byte in puzzle.symbols.iter().map(|symbol| symbol.byte) {
            counts[usize::from(byte)] = memchr::memchr_iter(byte, &cells).count() as u32;
        }
        Self { puzzle, size, cells, counts }
    }

    fn ground(&self) -> u8 {
        self.puzzle.symbols[0].byte
    }

    fn wanted(&self, symbol: u8) -> Option<u32> {
        self.puzzle.symbol(symbol).count
    }

    fn is_piece(&self, symbol: u8) -> bool {
        self.wanted(symbol).is_some()
    }

    fn lacks(&self, symbol: u8) -> bool {
        self.wanted(symbol).is_some_and(|wanted| self.counts[usize::from(symbol)] < wanted)
    }

    fn set(&mut self, cell: usize, symbol: u8) {
        self.counts[usize::from(self.cells[cell])] -= 1;
        self.counts[usize::from(symbol)] += 1;
        self.cells[cell] = symbol;
    }

    /// Sets `cell`, if it is on the map and holds no piece that the map needs.
    fn put(&mut self, cell: usize, symbol: u8) -> bool {
        let is_free = self.cells.get(cell).is_some_and(|&old| {
            old != symbol
                && self.wanted(old).is_none_or(|wanted| self.counts[usize::from(old)] > wanted)
        });
        if is_free {
            self.set(cell, symbol);
        }
        is_free
    }

    /// Puts `piece` on `cell`: a new one if the map lacks one, or else the nearest.
    fn bring(&mut self, cell: usize, piece: u8) {
        let near = self.size.pos(cell as u32);
        let old = self.nearest(near, &|_, symbol| symbol == piece).filter(|_| !self.lacks(piece));
        if self.put(cell, piece)
            && let Some(old) = old
        {
            self.set(old, self.ground());
        }
    }

    fn nearest(&self, near: Pos, suits: &dyn Fn(Pos, u8) -> bool) -> Option<usize> {
        let mut best = (u32::MAX, None);
        for (row, symbols) in self.cells.chunks(self.size.cols as usize).enumerate() {
            for (col, &symbol) in symbols.iter().enumerate() {
                let pos = Pos::new(row as u32, col as u32);
                if pos.manhattan(near) < best.0 && suits(pos, symbol) {
                    best = (pos.manhattan(near), Some(self.size.index(pos) as usize));
                }
            }
        }
        best.1
    }

    fn resized(&self, size: Size) -> Self {
        let (old, ground, wall) = (self.size, self.ground(), self.puzzle.symbols[1].byte);
        let walled = old.border().all(|pos| self.cells[old.index(pos) as usize] == wall);
        let rim = u32::from(walled);
        let kept = Size::new(old.rows.min(size.rows) - rim, old.cols.min(size.cols) - rim);
        let mut cells = vec![ground; size.area()];
        let rows = cells.chunks_mut(size.cols as usize).zip(self.cells.chunks(old.cols as usize));
        for (new, old) in rows.take(kept.rows as usize) {
            new[..kept.cols as usize].copy_from_slice(&old[..kept.cols as usize]);
        }
        for pos in size.border().filter(|_| walled) {
            cells[size.index(pos) as usize] = wall;
        }

        let mut new = Self::new(self.puzzle, size, cells);
        for (cell, &symbol) in self.cells.iter().enumerate() {
            if symbol == ground || symbol == wall || !new.lacks(symbol) {
                continue;
            }
            let was = old.pos(cell as u32);
            if kept.contains(was) {
                continue;
            }
            let is_free = |symbol| !self.is_piece(symbol);
            let place = new
                .nearest(was, &|_, symbol| symbol == ground)
                .or_else(|| {
                    new.nearest(was, &|pos, symbol| is_free(symbol) && !size.on_border(pos))
                })
                .or_else(|| new.nearest(was, &|_, symbol| is_free(symbol)));
            if let Some(place) = place {
                new.set(place, symbol);
            }
        }
        new
    }
}
