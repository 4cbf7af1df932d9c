//! The wave as an iterator.

use std::iter::FusedIterator;

use super::{Arrivals, NEVER, Plane, Pos, Wave};

/// The layers of a breadth-first search, the sources first. Cells are `row * cols + col`.
///
/// ```
/// use gridlapse::grid::{Layers, Map, Plane, Pos, Size};
///
/// let map = Map::new(Size::new(1, 5), b"...#.".to_vec());
/// let layers = Layers::at(Pos::new(0, 1), Plane::of(&map, b'.'));
/// assert_eq!(layers.collect::<Vec<_>>(), [vec![1], vec![0, 2]]);
/// ```
#[derive(Clone, Debug)]
pub struct Layers {
    wave: Wave,
    open: Plane,
}

impl Layers {
    /// A search from `sources` through `open`.
    pub fn new(sources: &Plane, open: Plane) -> Self {
        Self { wave: Wave::new(sources), open: open.without(sources) }
    }

    /// A search from `source` through `open`.
    pub fn at(source: Pos, mut open: Plane) -> Self {
        Self { wave: Wave::at(source, &mut open), open }
    }

    /// Appends the frontier to `cells`, and moves on. It is a call of its own because a browser
    /// optimises a wasm function between calls, never in the middle of a long loop.
    #[inline(never)]
    fn take_layer(&mut self, cells: &mut Vec<u32>) {
        self.wave.unpack(&self.open, cells);
        self.wave.advance(&mut self.open);
    }

    /// Runs the search on, until `arrivals` has its layer `time` or it ends.
    pub fn record_until(&mut self, time: u32, arrivals: &mut Arrivals) {
        while !self.wave.is_empty() && arrivals.layers() <= time {
            arrivals.push(|cells| self.take_layer(cells));
        }
    }

    /// Runs the search to its end, and keeps every layer.
    pub fn arrivals(mut self) -> Arrivals {
        let mut arrivals = Arrivals::new(self.open.size());
        self.record_until(NEVER, &mut arrivals);
        arrivals
    }
}

impl Iterator for Layers {
    type Item = Vec<u32>;

    fn next(&mut self) -> Option<Vec<u32>> {
        if self.wave.is_empty() {
            return None;
        }
        let mut cells = Vec::new();
        self.take_layer(&mut cells);
        Some(cells)
    }
}

impl FusedIterator for Layers {}
