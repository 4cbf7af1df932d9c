//! A wave for when only arrival times matter, and no layer has to be seen.
//!
//! A one-cell corridor gives a wave one cell a layer, which is its worst case. But nothing can join
//! a corridor from the side, so a cell in one may run ahead to the far end, and rest there until the
//! clock catches up. Whatever it shuts out on the way could only have gone where it came from.

use super::{
    NEVER, Plane, Pos, Trail, Wave,
    tile::{self, Patch},
};

/// Running ahead pays only while the frontier has at most this many parts.
const THIN: usize = 8;

/// A map with fewer cells than this has no corridor long enough to pay for finding it.
const SMALL: usize = 400;

/// Of `open` and the cells that `sources` start from, those with at most two neighbours among them.
/// Take out any cell whose own time matters.
pub fn corridors(open: &Plane, sources: &[&Wave]) -> Plane {
    if open.size().area() < SMALL {
        return Plane::empty(open.size());
    }
    let mut floor = open.clone();
    for wave in sources {
        wave.stamp(&mut floor);
    }
    let narrow =
        floor.matching(|[_, n, _, w, own, e, _, s, _]| own & !(n & s & (w | e) | w & e & (n | s)));
    // One alone leads nowhere, and every cell along a slanting wall is such a one.
    narrow.matching(|[_, n, _, w, own, e, _, s, _]| own & (n | w | e | s))
}

/// A [`Wave`] that runs ahead along corridors.
#[derive(Debug)]
pub struct Dash {
    wave: Wave,
    /// Cells that ran ahead, each with the time at which it joins the frontier again.
    resting: Vec<(u32, Patch)>,
    /// The least of those times.
    wakes: u32,
}

impl Dash {
    /// Takes over `wave` at time 0.
    pub const fn new(wave: Wave) -> Self {
        Self { wave, resting: Vec::new(), wakes: NEVER }
    }

    /// The frontier, without the cells that are ahead of it.
    pub const fn wave(&self) -> &Wave {
        &self.wave
    }

    /// The first time after `now` at which it has to advance; [`NEVER`] if it has died out.
    #[inline(always)]
    pub const fn next_time(&self, now: u32) -> u32 {
        if self.wave.is_empty() { self.wakes } else { now + 1 }
    }

    /// Makes the frontier that of time `now`, which is no later than [`Dash::next_time`].
    #[inline(always)]
    pub fn advance(&mut self, now: u32, open: &mut Plane, corridors: &Plane) {
        self.wave.advance(open);
        let front = self.wave.front();
        if front.len() + self.resting.len() <= THIN && self.wave.touches(corridors) {
            self.run_ahead(now, open, corridors);
        }
        if self.wakes == now {
            self.wake(now, open);
        }
    }

    /// Passes the times before `until` at which the frontier only moves within one tile, and stops
    /// on reaching any cell that `stops` gives for that tile. Returns the time that it got to.
    #[inline(always)]
    pub fn glide(
        &mut self,
        now: u32,
        until: u32,
        open: &mut Plane,
        stops: impl Fn(usize) -> u64,
    ) -> u32 {
        now + self.wave.glide(until.min(self.wakes) - now - 1, open, stops)
    }

    #[inline(never)]
    fn run_ahead(&mut self, now: u32, open: &mut Plane, corridors: &Plane) {
        self.wave.retain(|Patch { tile, bits }| {
            let mut runners = bits & corridors.tiles[tile];
            let others = bits ^ runners;
            while runners != 0 {
                let bits = runners & runners.wrapping_neg();
                let (length, end) = run(Patch { tile, bits }, open, corridors);
                self.resting.push((now + length, end));
                self.wakes = self.wakes.min(now + length);
                runners ^= bits;
            }
            others
        });
    }

    fn wake(&mut self, now: u32, open: &Plane) {
        self.wakes = NEVER;
        let mut at = self.resting.len();
        while at > 0 {
            at -= 1;
            let (time, patch) = self.resting[at];
            if time != now {
                self.wakes = self.wakes.min(time);
                continue;
            }
            self.resting.swap_remove(at);
            // One with no way on came second, and its time would mislead a trail.
            if open.keep_bordering(&mut [patch], tile::neighbours_in) > 0 {
                self.wave.push(patch);
            }
        }
    }
}

/// Follows the corridor from the one cell `at`, and returns the moves made and the last cell.
fn run(mut at: Patch, open: &mut Plane, corridors: &Plane) -> (u32, Patch) {
    let (stride, open, corridors) = (open.stride, &mut open.tiles[..], &corridors.tiles[..]);
    let mut length = 0;
    loop {
        let mut ahead = open[at.tile] & corridors[at.tile];
        while let next @ 1.. = tile::spread(at.bits) & ahead {
            (ahead, at.bits, length) = (ahead ^ next, next, length + 1);
        }
        open[at.tile] &= ahead | !corridors[at.tile];

        let sides = at.beyond(stride);
        let open_sides @ 1.. = tile::sides_in(&sides, |tile| open[tile] & corridors[tile]) else {
            return (length, at);
        };
        let side = open_sides.trailing_zeros() as usize % 4;
        // A straight corridor is crossed a whole tile at a time.
        let (mut entry, line) = (sides[side], tile::line_through(at.bits, side));
        let onward = entry.tile.wrapping_sub(at.tile);
        while open[entry.tile] & corridors[entry.tile] & line == line {
            open[entry.tile] ^= line;
            (at.tile, entry.tile, length) =
                (entry.tile, entry.tile.wrapping_add(onward), length + 8);
        }
        if entry.bits & open[entry.tile] & corridors[entry.tile] != 0 {
            open[entry.tile] ^= entry.bits;
            (at, length) = (entry, length + 1);
        }
    }
}

/// A search from one cell that has reached another, or died out.
#[derive(Debug)]
pub struct Search {
    /// The length of the shortest route, if there is one.
    pub distance: Option<u32>,
    /// Where the search stopped.
    pub edge: Wave,
    pub(super) corridors: Plane,
}

/// Searches from `from` until `to`, taking what it reaches out of `open`. A `trail` gets
/// each frontier, without the cells that are ahead of it.
pub fn search(open: &mut Plane, from: Pos, to: Pos, mut trail: Option<&mut Trail>) -> Search {
    let mut corridors = corridors(open, &[]);
    corridors.remove(to);
    let mut dash = Dash::new(Wave::at(from, open));
    let ((tile, bit), mut now) = (open.locate(to), 0);
    let distance = loop {
        if let Some(trail) = &mut trail {
            trail.record(now, &dash.wave);
        }
        if open.tiles[tile] & bit == 0 {
            break Some(now);
        }
        now = dash.next_time(now);
        if now == NEVER {
            break None;
        }
        dash.advance(now, open, &corridors);
        if trail.is_none() {
            let stops = |at: usize| corridors.tiles[at] | if at == tile { bit } else { 0 };
            now = dash.glide(now, NEVER, open, stops);
        }
    };
    for (_, patch) in dash.resting {
        dash.wave.push(patch);
    }
    Search { distance, edge: dash.wave, corridors }
}
