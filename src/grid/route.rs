//! Walking back from the end of a search to its source.
//!
//! On a grid, the layers of two neighbours differ by exactly one. Bit 1 of the layer's number is
//! therefore enough to tell the way back from the way on, and a trail needs two bits a cell.

use super::{Plane, Pos, Size, Wave};

/// What a wave from one source leaves behind.
#[derive(Clone, Debug)]
pub struct Trail {
    halves: [Plane; 2],
    layers: u32,
}

impl Trail {
    /// A trail with no layer yet.
    pub fn new(size: Size) -> Self {
        Self { halves: [Plane::empty(size), Plane::empty(size)], layers: 0 }
    }

    /// Adds the frontier of `wave` as the next layer.
    #[inline]
    pub fn record(&mut self, wave: &Wave) {
        wave.stamp(&mut self.halves[self.layers as usize / 2 % 2]);
        self.layers += 1;
    }

    /// The cells from the source to `end`, which is in the last layer, as `row * cols + col`.
    pub fn route_to(&self, end: Pos) -> Vec<u32> {
        let size = self.halves[0].size();
        let mut route = vec![size.index(end); self.layers as usize];
        let (mut at, mut heading) = (end, (-1, 0));
        for layer in (0..route.len() - 1).rev() {
            let earlier = &self.halves[layer / 2 % 2];
            // Straight on first: it is the likeliest, and it draws the calmest line.
            for (down, right) in [heading, (-1, 0), (0, -1), (0, 1), (1, 0)] {
                let near = at.offset(down, right);
                if size.contains(near) && earlier.contains(near) {
                    (at, heading) = (near, (down, right));
                    break;
                }
            }
            route[layer] = size.index(at);
        }
        route
    }
}

/// A shortest route through `open`, both ends included, as `row * cols + col`; empty if there is
/// none. `to` must be in `open`.
pub fn shortest_route(mut open: Plane, from: Pos, to: Pos) -> Vec<u32> {
    let mut trail = Trail::new(open.size());
    let mut wave = Wave::at(from, &mut open);
    while !wave.is_empty() {
        trail.record(&wave);
        if !open.contains(to) {
            return trail.route_to(to);
        }
        wave.advance(&mut open);
    }
    Vec::new()
}
