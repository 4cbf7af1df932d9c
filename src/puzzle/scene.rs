//! What there is to see at a moment. Time is a number per cell, so a scene is a few comparisons
//! laid over the map, and it costs the same at any step.

use super::{Icon, Ink, Symbol};
use crate::grid::{Map, Plane, Pos, Size};

/// A point in a run, and how much is wanted of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moment {
    /// The step.
    pub step: u32,
    /// The layer of the search inside that step, if it is being played.
    pub layer: Option<u32>,
    /// Allows a path from an earlier step where the exact one would take a search.
    pub hurry: bool,
    /// Asks for [`Scene::numbers`].
    pub numbers: bool,
}

impl Moment {
    /// `step`, exactly, without layers or numbers.
    pub fn at(step: u32) -> Self {
        Self { step, ..Self::default() }
    }
}

/// A picture of a map. The fields are painted in their order, each over the last.
pub struct Scene<'a> {
    /// The map as given. Each cell starts in its symbol's ink.
    pub map: &'a Map,
    /// The symbols of `map`.
    pub symbols: &'static [Symbol],
    /// What has spread over it.
    pub coats: Vec<Coat<'a>>,
    /// Sets of cells painted whole in one ink.
    pub patches: Vec<(&'a Plane, &'static Ink)>,
    /// A line through these cells, as `row * cols + col`, each next to the last.
    pub path: Option<(&'a [u32], &'static Ink)>,
    /// Icons and where they stand.
    pub pieces: Vec<(Pos, &'static Icon)>,
    /// Outlines that point things out.
    pub marks: Vec<Mark>,
    /// Numbers to write in cells that are large enough: at most two tables.
    pub numbers: Vec<Numbers<'a>>,
}

impl<'a> Scene<'a> {
    /// `map` with nothing on it.
    pub fn new(map: &'a Map, symbols: &'static [Symbol]) -> Self {
        Self {
            map,
            symbols,
            coats: Vec::new(),
            patches: Vec::new(),
            path: None,
            pieces: Vec::new(),
            marks: Vec::new(),
            numbers: Vec::new(),
        }
    }

    /// `map` as it is written, with an icon on each symbol that has one.
    pub fn still(map: &'a Map, symbols: &'static [Symbol]) -> Self {
        /// A map that is being drawn may hold any number of pieces; past this they are a mistake.
        const MOST_ICONS: usize = 4000;
        let mut scene = Self::new(map, symbols);
        for symbol in symbols {
            if let Some(icon) = symbol.icon {
                scene.pieces.extend(map.find(symbol.byte).take(MOST_ICONS).map(|pos| (pos, icon)));
            }
        }
        scene
    }
}

/// Something that spreads: it covers each cell whose time is in `from..=now`.
pub struct Coat<'a> {
    /// The time of each cell, in reading order.
    pub times: &'a [u32],
    /// The earliest time that is covered.
    pub from: u32,
    /// The present time. Cells of this time are the frontier; older ones fade with age.
    pub now: u32,
    /// The latest time that the run will show, which sets how fast cells fade.
    pub span: u32,
    /// Whether the frontier arrived in this very step, and so is animated.
    pub fresh: bool,
    /// Its ink; or one for each owner, from owner 1.
    pub inks: &'static [&'static Ink],
    /// The owner of each cell, from 1, if there is more than one ink.
    pub owners: Option<&'a [u8]>,
}

/// A table whose numbers are written in their cells.
pub struct Numbers<'a> {
    /// The number of each cell, in reading order.
    pub values: &'a [u32],
    /// Larger numbers have not happened yet, and are left out.
    pub until: u32,
    /// Which of [`Puzzle::tables`](super::Puzzle::tables) it is.
    pub table: usize,
}

/// An outline around a rectangle of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    /// The top left cell.
    pub at: Pos,
    /// The height and width.
    pub size: Size,
    /// What it means.
    pub kind: MarkKind,
}

impl Mark {
    /// An outline around one cell.
    pub const fn cell(at: Pos, kind: MarkKind) -> Self {
        Self { at, size: Size::new(1, 1), kind }
    }
}

/// What a [`Mark`] means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkKind {
    /// This changes next.
    Next,
    /// This is the cell being asked about.
    Cursor,
    /// This breaks a rule, or is the reason that something cannot happen.
    Fault,
    /// This is spoken of.
    Note,
}
