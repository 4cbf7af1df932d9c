//! Which part of a map a picture shows, and how large.

use crate::grid::Size;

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
    /// The whole of a map of `size`, as large as fits and centred, light and at rest.
    pub fn fit(size: Size, width: u32, height: u32) -> Self {
        let (rows, cols) = (f64::from(size.rows), f64::from(size.cols));
        let scale = (f64::from(width) / cols).min(f64::from(height) / rows);
        let left = (f64::from(width) - cols * scale) / 2.0;
        let top = (f64::from(height) - rows * scale) / 2.0;
        Self { width, height, scale, left, top, dark: false, phase: 1.0 }
    }
}
