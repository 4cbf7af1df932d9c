//! Colours and icons as data, so that a puzzle brings its own look and the renderer knows none.

use crate::messages::Wording;

/// A colour as `0xRRGGBB`. In an [`Icon`] a byte before those makes it see-through, from `0x00`
/// for not at all to `0xff` for invisible.
pub type Colour = u32;

/// How one state of a cell looks.
#[derive(Debug)]
pub struct Ink {
    /// Its name in the legend.
    pub name: &'static Wording,
    /// In the light theme: the frontier, a young cell, and an old or unchanging one. A raised body
    /// has no frontier, and its first colour shades its front. A [`Body::Line`] has its casing, its
    /// colour, and the colour at the far end of a very long one.
    pub light: [Colour; 3],
    /// The same in the dark theme.
    pub dark: [Colour; 3],
    /// A figure drawn in each large cell, so that states differ by more than colour.
    pub texture: Option<&'static Icon>,
    /// The figure drawn on the frontier in place of `texture`.
    pub crest: Option<&'static Icon>,
    /// How it stands on the map, and how it goes.
    pub body: Body,
    /// The patch that its frontier is seen to replace, since a scene has no earlier patches.
    pub replaces: Option<&'static Self>,
}

impl Ink {
    /// A flat ink with no figures.
    pub const fn new(name: &'static Wording, light: [Colour; 3], dark: [Colour; 3]) -> Self {
        Self { name, light, dark, texture: None, crest: None, body: Body::Flat, replaces: None }
    }

    /// The colours of one theme.
    pub const fn colours(&self, dark: bool) -> [Colour; 3] {
        if dark { self.dark } else { self.light }
    }
}

/// How an [`Ink`] stands on the map, and what it does when a coat covers it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Body {
    /// It lies on the ground, and the coat grows over it.
    Flat,
    /// It stands above the ground, and breaks into shards.
    Crumbling,
    /// It stands above the ground, and shrinks to nothing.
    Melting,
    /// It is the ink of a path.
    Line,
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
    /// A line like `Stroke` that bends smoothly past its inner points.
    Arc(&'static [[u8; 2]], u8),
    /// A filled polygon.
    Fill(&'static [[u8; 2]]),
    /// A filled outline that bends smoothly past its points. A point given twice is a corner.
    Blob(&'static [[u8; 2]]),
}
