//! Walking back from the end of a search to its source.
//!
//! On a grid, the layers of two neighbours differ by exactly one. Bit 1 of the layer's number is
//! therefore enough to tell the way back from the way on, and a trail needs two bits a cell.

use super::{Plane, Pos, Size, Wave, dash};

/// What a wave from one source leaves behind.
#[derive(Clone, Debug)]
pub struct Trail {
    halves: [Plane; 2],
    last_layer: u32,
}

impl Trail {
    /// A trail with no layer yet.
    pub fn new(size: Size) -> Self {
        Self { halves: [Plane::empty(size), Plane::empty(size)], last_layer: 0 }
    }

    /// Adds the frontier of `wave` as `layer`, which is the last so far.
    #[inline]
    pub fn record(&mut self, layer: u32, wave: &Wave) {
        wave.stamp(&mut self.halves[layer as usize / 2 % 2]);
        self.last_layer = layer;
    }

    /// The number of the layer recorded last.
    pub const fn last_layer(&self) -> u32 {
        self.last_layer
    }

    /// The cells from the source to `end`, which is in the last layer, as `row * cols + col`.
    pub fn route_to(&self, end: Pos) -> Vec<u32> {
        self.walk_back(end, |_| None)
    }

    /// The same, where `unmarked` gives the map's floor for each cell that needs no trail, because
    /// the only way on from it is the one that the walk did not come by.
    #[inline(always)]
    fn walk_back<'a>(&'a self, end: Pos, unmarked: impl Fn(Pos) -> Option<&'a Plane>) -> Vec<u32> {
        let size = self.halves[0].size();
        let mut route = vec![size.index(end); self.last_layer as usize + 1];
        let (mut at, mut before, mut heading) = (end, end, (-1, 0));
        let mut floor = unmarked(end);
        for layer in (0..route.len() - 1).rev() {
            // Straight on first: it is the likeliest, and it draws the calmest line.
            let ahead = at.offset(heading.0, heading.1);
            let plane = floor.unwrap_or(&self.halves[layer / 2 % 2]);
            let leads_back = |near| size.contains(near) && plane.contains(near);
            // A corridor cell ahead of one is both the way on and the next cell's own look-up.
            let straight = floor.is_some() && size.contains(ahead) && unmarked(ahead).is_some();
            if !straight {
                if !leads_back(ahead) {
                    let mut turns = [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter();
                    let leads = |&(down, right): &(i32, i32)| {
                        at.offset(down, right) != before && leads_back(at.offset(down, right))
                    };
                    heading = turns.find(leads).unwrap_or_default();
                }
                floor = unmarked(at.offset(heading.0, heading.1));
            }
            (before, at) = (at, at.offset(heading.0, heading.1));
            route[layer] = size.index(at);
        }
        route
    }
}

/// A shortest route through `floor`, both ends included, as `row * cols + col`; empty if there is
/// none. `from` and `to` must be in `floor`.
pub fn shortest_route(floor: &Plane, from: Pos, to: Pos) -> Vec<u32> {
    let mut trail = Trail::new(floor.size());
    let search = dash::search(&mut floor.clone(), from, to, Some(&mut trail));
    if search.distance.is_none() {
        return Vec::new();
    }
    trail.walk_back(to, |at| search.corridors.contains(at).then_some(floor))
}
