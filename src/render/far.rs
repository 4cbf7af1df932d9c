//! The map from far away, where a cell is a few pixels or less.
//!
//! Cells are averaged in square blocks that are fixed to the map and a power of two wide. That
//! cancels the stripes of a maze exactly, so there is no moire and nothing shimmers in a pan. What
//! must not be averaged away, a frontier or a path, is stamped on the blocks afterwards.

use super::{
    View,
    average::Average,
    bitmap::{Bitmap, Rect},
    pixel::{self, FULL, Pixel, opaque},
    shades::Shades,
    stretch,
    view::Placement,
};
use crate::grid::Pos;

/// The buffers of a distant view.
#[derive(Default)]
pub struct Far {
    /// One pixel for each block in view.
    blocks: Bitmap,
    /// A block is 2 to this power cells wide.
    shift: u32,
    /// The top left cell of the first block.
    corner: Pos,
    /// The cells in view of each frontier, until there are so many that they show unaided.
    frontiers: Vec<Vec<Pos>>,
}

impl Far {
    pub fn draw(&mut self, picture: &mut Bitmap, shades: &Shades, place: &Placement, view: &View) {
        // At exactly one pixel a cell nothing beats. Past 32 cells a block, sampling will do.
        self.shift = u32::from(place.scale < 1.25 && (place.scale - 1.0).abs() > 1e-9);
        while self.shift < 5 && place.scale * f64::from(1 << self.shift) < 0.75 {
            self.shift += 1;
        }
        let (rows, cols, shift) = (&place.rows.cells, &place.cols.cells, self.shift);
        self.corner = Pos::new(rows.start >> shift << shift, cols.start >> shift << shift);
        let count = |first: u32, end: u32| (end - first).div_ceil(1 << shift) as i32;
        self.blocks.resize(count(self.corner.col, cols.end), count(self.corner.row, rows.end));

        let crowd = (self.blocks.pixels.len() / 24).max(256);
        self.average(shades, place, crowd);

        let block = place.scale * f64::from(1 << shift);
        // How many blocks make a line of so many hairlines. Cells that can be told apart stay exact.
        let hairlines = block / f64::from(view.hairline());
        let exact = shift == 0 && hairlines >= 2.0;
        let blocks = |width: f64| if exact { 1 } else { (width / hairlines).ceil() as i32 };
        for (index, &(shade, _)) in shades.frontiers.iter().enumerate() {
            let count = self.frontiers[index].len();
            let side = blocks(match count {
                ..=16 => 4.0,
                17..=256 => 2.2,
                _ => 1.0,
            });
            for cell in 0..if count < crowd { count } else { 0 } {
                self.stamp(self.frontiers[index][cell], side, shades.colours[usize::from(shade)]);
            }
        }
        if let Some((cells, ink)) = shades.scene.path {
            let [casing, near, far] = ink.colours(view.dark);
            let side = blocks(1.2);
            // A bold line would hide the map if there were much of it.
            if cells.len() * (side as usize + 2) < (place.size.area() >> shift) / 6 {
                if !exact {
                    self.line(cells, place, side + 2, [opaque(casing); 2]);
                }
                self.line(cells, place, side, [opaque(near); 2]);
            } else {
                let end = if shift == 0 { near } else { far };
                self.line(cells, place, blocks(0.3), [opaque(near), opaque(end)]);
            }
        }

        let left = place.cols.origin + f64::from(self.corner.col) * place.scale;
        let top = place.rows.origin + f64::from(self.corner.row) * place.scale;
        stretch::draw(picture, place.whole(), &self.blocks, [left, top], block);
    }

    /// Colours the blocks, and notes up to about `crowd` cells of each frontier.
    #[inline(never)]
    fn average(&mut self, shades: &Shades, place: &Placement, crowd: usize) {
        let (shift, corner, width) = (self.shift, self.corner, self.blocks.width);
        let columns = (width as usize) << shift;
        let on_map = columns.min((place.size.cols - corner.col) as usize);
        self.frontiers.clear();
        self.frontiers.resize(shades.frontiers.len(), Vec::new());
        // Rows are added up two at a time, and in pairs of columns.
        let chunks = columns.div_ceil(16);
        let mut lines = vec![[0; 16]; 2 * chunks];
        let mut average = Average::new(shades, width as usize);

        for line in 0..(self.blocks.height as u32) << shift {
            // A block that overhangs the map repeats the last row and column.
            let row = (corner.row + line).min(place.size.rows - 1);
            let cells = &mut lines[(line as usize & 1) * chunks..][..chunks];
            shades.row(row, corner.col, false, cells);
            let (cells, overhang) = cells.as_flattened_mut().split_at_mut(on_map);
            overhang.fill(cells[on_map - 1]);
            for (found, &(shade, _)) in self.frontiers.iter_mut().zip(&shades.frontiers) {
                if found.len() < crowd {
                    for col in memchr::memchr_iter(shade, cells) {
                        found.push(Pos::new(row, corner.col + col as u32));
                    }
                }
            }

            let blocks = self.blocks.run_mut(0, (line >> shift) as i32, width);
            if shift == 0 {
                for (block, &shade) in blocks.iter_mut().zip(&*cells) {
                    *block = shades.colours[usize::from(shade)];
                }
            } else if line & 1 == 1 {
                let (upper, lower) = lines.as_flattened().split_at(chunks * 16);
                average.add(&upper[..columns], lower, shift);
                if (line + 1).trailing_zeros() >= shift {
                    blocks.copy_from_slice(&average.take()[..width as usize]);
                }
            }
        }
    }

    /// Stamps each cell of a path, in a colour that runs from the first of `ends` to the second.
    fn line(&mut self, cells: &[u32], place: &Placement, side: i32, ends: [Pixel; 2]) {
        for (part, cells) in cells.chunks(cells.len() / FULL as usize + 1).enumerate() {
            let colour = pixel::mix(ends[0], ends[1], part as u32);
            for &cell in cells {
                self.stamp(place.size.pos(cell), side, colour);
            }
        }
    }

    /// Colours a square of `side` blocks around `cell`.
    #[inline]
    fn stamp(&mut self, cell: Pos, side: i32, colour: Pixel) {
        let x = (cell.col as i32 - self.corner.col as i32) >> self.shift;
        let y = (cell.row as i32 - self.corner.row as i32) >> self.shift;
        if side > 1 {
            self.blocks.fill(Rect { x, y, width: 1, height: 1 }.at_least(side), colour);
        } else if (0..self.blocks.width).contains(&x) && (0..self.blocks.height).contains(&y) {
            self.blocks.run_mut(x, y, 1)[0] = colour;
        }
    }
}
