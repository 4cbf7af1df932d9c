//! Which part of a map a picture shows, and how large.

use std::ops::Range;

use super::bitmap::Rect;
use crate::{
    grid::{Pos, Size},
    problem::Problem,
};

/// A viewport onto a map.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    /// The picture's width in device pixels.
    pub width: u32,
    /// The picture's height in device pixels.
    pub height: u32,
    /// Device pixels a cell. Below 1, several cells share a pixel.
    pub scale: f64,
    /// Where the map's left edge is, in pixels. It may be far off the picture.
    pub left: f64,
    /// Where the map's top edge is, in pixels.
    pub top: f64,
    /// Whether to use the dark theme.
    pub dark: bool,
    /// How far this step's animation has got, from 0 to 1.
    pub phase: f32,
}

impl View {
    /// A larger scale is drawn as this one, at which a cell already fills a screen.
    pub const LARGEST_SCALE: f64 = 2048.0;
    /// The most pixels in a picture.
    pub const MOST_PIXELS: u32 = 64_000_000;
    /// The most pixels along one side of it.
    pub const LONGEST_SIDE: u32 = u16::MAX as u32;

    /// The whole of a map of `size`, as large as fits and centred, light and at rest.
    pub fn fit(size: Size, width: u32, height: u32) -> Self {
        let (rows, cols) = (f64::from(size.rows), f64::from(size.cols));
        let scale = (f64::from(width) / cols).min(f64::from(height) / rows);
        let left = (f64::from(width) - cols * scale) / 2.0;
        let top = (f64::from(height) - rows * scale) / 2.0;
        Self { width, height, scale, left, top, dark: false, phase: 1.0 }
    }

    /// Exactly the map, at `scale` pixels a cell.
    pub fn of_map(size: Size, scale: f64) -> Self {
        let pixels = |cells: u32| ((f64::from(cells) * scale + 0.5) as u32).max(1);
        let (width, height) = (pixels(size.cols), pixels(size.rows));
        Self { width, height, scale, left: 0.0, top: 0.0, dark: false, phase: 1.0 }
    }

    /// Exactly the map, at a good size for a still picture.
    pub fn for_picture(size: Size) -> Self {
        Self::within(size, 2048, 96)
    }

    /// Exactly the map, at a good size for a [`Film`](super::Film).
    pub fn for_film(size: Size) -> Self {
        Self::within(size, 1000, 64)
    }

    /// At most `longest` pixels either way and `cell` a cell, which is a whole number if it can be.
    fn within(size: Size, longest: u32, cell: u32) -> Self {
        let scale = f64::from(longest) / f64::from(size.rows.max(size.cols));
        Self::of_map(size, if scale < 1.0 { scale } else { f64::from(cell.min(scale as u32)) })
    }

    /// Checks that a picture of this size can be made.
    ///
    /// # Errors
    /// If it has no pixels, or is past [`View::MOST_PIXELS`] or [`View::LONGEST_SIDE`].
    pub fn check(&self) -> Result<(), Problem> {
        let Self { width, height, .. } = *self;
        let (side, most) = (Self::LONGEST_SIDE, Self::MOST_PIXELS);
        if width.max(height) <= side && (1..=most).contains(&(width * height)) {
            return Ok(());
        }
        Err(Problem::new(say!(
            common::PICTURE_SIZE,
            width = width,
            height = height,
            side = side,
            most = most
        )))
    }

    /// The width of a fine line. A view knows no pixel density, so its size stands in for it.
    pub(super) fn hairline(&self) -> i32 {
        (self.width.min(self.height) / 700 + 1).min(3) as i32
    }

    /// Where a map of `size` falls in this view, unless its numbers make no sense.
    pub(super) fn place(&self, size: Size) -> Option<Placement> {
        if !(self.scale > 1e-9 && self.left.is_finite() && self.top.is_finite()) {
            return None;
        }
        let scale = self.scale.min(Self::LARGEST_SCALE);
        Some(Placement {
            rows: Axis::new(self.top, scale, size.rows, self.height),
            cols: Axis::new(self.left, scale, size.cols, self.width),
            scale,
            size,
        })
    }
}

/// A map laid under a view.
pub(super) struct Placement {
    pub rows: Axis,
    pub cols: Axis,
    pub scale: f64,
    pub size: Size,
}

impl Placement {
    /// The pixels of a rectangle of cells. However far away, it is at least one pixel each way.
    pub fn rect(&self, at: Pos, size: Size) -> Rect {
        let (x, y) = (self.cols.edge(at.col), self.rows.edge(at.row));
        let width = self.cols.edge(at.col.saturating_add(size.cols)) - x;
        let height = self.rows.edge(at.row.saturating_add(size.rows)) - y;
        Rect { x, y, width: width.max(1), height: height.max(1) }
    }

    /// Whether any cell can be seen.
    pub fn is_in_view(&self) -> bool {
        !self.rows.cells.is_empty() && !self.cols.cells.is_empty()
    }

    /// Where the cell numbered `cell` is, if it can be seen. Most of a long path is ruled out
    /// without a division.
    #[inline]
    pub fn in_view(&self, cell: u32) -> Option<Pos> {
        let (rows, cols) = (&self.rows.cells, self.size.cols);
        if !(rows.start * cols..rows.end * cols).contains(&cell) {
            return None;
        }
        Some(self.size.pos(cell)).filter(|pos| self.cols.cells.contains(&pos.col))
    }

    /// The pixels of one cell.
    pub fn cell(&self, at: Pos) -> Rect {
        self.rect(at, Size::new(1, 1))
    }

    /// The pixels of the whole map.
    pub fn whole(&self) -> Rect {
        self.rect(Pos::default(), self.size)
    }

    /// The side of a sprite that covers any cell. Cells are this wide or one pixel less.
    pub fn side(&self) -> i32 {
        self.scale.ceil() as i32
    }
}

/// The rows, or the columns, of a placed map.
pub(super) struct Axis {
    pub origin: f64,
    scale: f64,
    /// Those that can be seen.
    pub cells: Range<u32>,
}

impl Axis {
    fn new(origin: f64, scale: f64, count: u32, pixels: u32) -> Self {
        let first = (-origin / scale) as u32;
        let end = ((f64::from(pixels) - origin) / scale).ceil() as u32;
        Self { origin, scale, cells: first.min(count)..end.min(count) }
    }

    /// The pixel at which `cell` starts. Snapping to whole pixels keeps edges crisp.
    fn edge(&self, cell: u32) -> i32 {
        /// Off any picture, yet far from overflow.
        const FAR: f64 = 4e6;
        (self.origin + f64::from(cell) * self.scale + 0.5).floor().clamp(-FAR, FAR) as i32
    }
}
