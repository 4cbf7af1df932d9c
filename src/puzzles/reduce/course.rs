//! The distance as a function of the removals made. It only falls, so the step at which it reaches
//! a value can be searched for, with a handful of waves in place of one for each removal.

use super::{Maze, order::Order};
use crate::grid::{Map, NEVER, Plane, Pos, search};

/// A step, and the distance after it.
#[derive(Clone, Copy, Debug)]
pub struct Probe {
    pub step: u32,
    pub distance: u32,
}

#[derive(Debug)]
pub struct Course {
    map: Map,
    /// The walls still to come, if any has been asked for, and those that have come so far.
    order: Option<Order>,
    walls: Vec<u32>,
    /// The empty cells after `step` removals.
    open: Plane,
    step: u32,
    ends: [Pos; 2],
    /// Before any removal, and after all of them.
    pub first: Probe,
    pub last: Probe,
}

impl Course {
    pub fn new(maze: &Maze) -> Self {
        let size = maze.map.size();
        let inner_walls = (size.rows - 2) * (size.cols - 2) - maze.open.count();
        Self {
            map: maze.map.clone(),
            order: None,
            walls: Vec::with_capacity(inner_walls as usize),
            open: maze.open.clone(),
            step: 0,
            ends: [maze.start, maze.finish],
            first: Probe { step: 0, distance: maze.first_distance },
            last: Probe { step: inner_walls, distance: maze.least_distance() },
        }
    }

    /// The first `count` walls to go.
    pub fn walls(&mut self, count: u32) -> &[u32] {
        if let missing @ 1.. = (count as usize).saturating_sub(self.walls.len()) {
            self.walls
                .extend(self.order.get_or_insert_with(|| Order::new(&self.map)).take(missing));
        }
        &self.walls[..count as usize]
    }

    /// The same, letting go of all else.
    pub fn into_walls(mut self, count: u32) -> Vec<u32> {
        self.walls(count);
        self.walls.truncate(count as usize);
        self.walls
    }

    /// The walls that [`Course::walls`] has been asked for so far.
    pub fn known_walls(&self) -> &[u32] {
        &self.walls
    }

    /// The empty cells after `step` removals.
    pub fn open_at(&mut self, step: u32) -> &Plane {
        self.walls(step);
        let size = self.open.size();
        for &wall in &self.walls[step.min(self.step) as usize..step.max(self.step) as usize] {
            self.open.toggle(size.pos(wall));
        }
        self.step = step;
        &self.open
    }

    pub fn probe(&mut self, step: u32) -> Probe {
        let [start, finish] = self.ends;
        let distance = search(&mut self.open_at(step).clone(), start, finish, None).distance;
        Probe { step, distance: distance.unwrap_or(NEVER) }
    }

    /// The first step after which the distance is at most `target`, which it must get down to.
    pub fn first_step_within(&mut self, target: u32) -> u32 {
        self.search(target, self.first, self.last)
    }

    /// The same, knowing that the distance is at most `target` at `within`.
    pub fn search(&mut self, target: u32, mut above: Probe, mut within: Probe) -> u32 {
        if above.distance <= target {
            return above.step;
        }
        let mut interpolate = true;
        loop {
            // A removal takes off at most 2, which rules out the steps next to each probe.
            let (to_fall, fallen) = ((above.distance - target) / 2, (target - within.distance) / 2);
            let (earliest, latest) = (above.step + to_fall, within.step - fallen);
            if earliest == latest {
                return latest;
            }
            let steps = u64::from(latest - earliest);
            let ahead = if interpolate && to_fall + fallen > 1 {
                steps * u64::from(2 * to_fall - 1) / u64::from(2 * (to_fall + fallen))
            } else {
                (steps - 1) / 2
            };
            let probe = self.probe(earliest + ahead as u32);
            let gap = within.step - above.step;
            *(if probe.distance <= target { &mut within } else { &mut above }) = probe;
            // A guess that gained less than bisection would have is followed by bisection.
            interpolate = !interpolate || 2 * (within.step - above.step) <= gap;
        }
    }
}
