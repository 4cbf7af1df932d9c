//! Colours and icons as data, so that a puzzle brings its own look and the renderer knows none.

use crate::messages::Wording;

/// A colour as `0xRRGGBB`.
pub type Colour = u32;

/// How one state of a cell looks.
#[derive(Debug)]
pub struct Ink {
    /// Its name in the legend.
    pub name: &'static Wording,
    /// In the light theme: the frontier, a young cell, and an old or unchanging one.
    pub light: [Colour; 3],
    /// The same in the dark theme.
    pub dark: [Colour; 3],
    /// A figure drawn in each large cell, so that states differ by more than colour.
    pub texture: Option<&'static Icon>,
}

/// A small drawing: shapes painted in order.
#[derive(Debug)]
pub struct Icon {
    /// The shapes, each with its colour.
    pub shapes: &'static [(Shape, Colour)],
}

/// Part of an [`Icon`], in hundredths of a cell from its top left corner.
#[derive(Debug)]
pub enum Shape {
    /// A disc: centre and radius.
    Disc([u8; 2], u8),
    /// A line with round ends through some points, and its width.
    Stroke(&'static [[u8; 2]], u8),
    /// A filled polygon.
    Fill(&'static [[u8; 2]]),
}
