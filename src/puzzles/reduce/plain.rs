//! The procedure with a heap of removable walls, and a place for each mistake. In any order of
//! removal the distance only falls, so even a wrong program's stop is found by bisection.

use std::{cmp::Reverse, collections::BinaryHeap, mem};

use super::{Maze, look, rule::Objections};
use crate::{
    grid::{NEVER, shortest_route},
    input::Question,
    puzzle::{Answer, Ink, Prediction, Simulation, Track},
};

static REMOVED: [&Ink; 1] = [&look::REMOVED];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flaw {
    None,
    AnyParity,
    Sweeps,
    NoRuleThree,
    StaleQueue,
}

/// What a program does when the distance jumps past D.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Jump {
    /// It removes walls while the distance is greater, so it prints the map that it has.
    Stops,
    /// It removes them until the distance is equal, so it runs out of walls.
    GivesUp,
}

/// The walls in the order in which they go, if nothing stops the procedure.
fn order(maze: &Maze, flaw: Flaw) -> Vec<u32> {
    let (size, mut cells) = (maze.map.size(), maze.map.to_cells());
    let block = |wall: u32, at: u32| wall + at / 3 * size.cols + at % 3 - size.cols - 1;
    let is_removable = |cells: &[u8], wall: u32| {
        cells[wall as usize] == b'#' && !size.on_border(size.pos(wall)) && {
            let open = |at| u64::from(cells[block(wall, at as u32) as usize] != b'#');
            let Objections { sealed, diagonals: [a, b, c, d], thin } =
                Objections::to(std::array::from_fn(open));
            (sealed | a | b | c | d | if flaw == Flaw::NoRuleThree { 0 } else { thin }) & 1 == 0
        }
    };
    let (mut queue, mut next_sweep, mut order) = (BinaryHeap::new(), BinaryHeap::new(), Vec::new());
    for wall in (0..size.area() as u32).filter(|&wall| is_removable(&cells, wall)) {
        queue.push(Reverse(wall));
    }
    while let Some(Reverse(wall)) = queue.pop() {
        if cells[wall as usize] == b'#' && (flaw == Flaw::StaleQueue || is_removable(&cells, wall))
        {
            cells[wall as usize] = b'.';
            order.push(wall);
            for near in (0..9).map(|at| block(wall, at)).filter(|&near| is_removable(&cells, near))
            {
                let waits = flaw == Flaw::Sweeps && near < wall;
                (if waits { &mut next_sweep } else { &mut queue }).push(Reverse(near));
            }
        }
        if queue.is_empty() {
            mem::swap(&mut queue, &mut next_sweep);
        }
    }
    order
}

pub fn simulate(Question { map, target }: &Question, flaw: Flaw, jump: Jump) -> Simulation {
    let says = |verdict: &str, map| Answer { verdict: verdict.into(), map, numbered: true };
    let impossible = Prediction::Prints(says("IMPOSSIBLE", None));
    let mut simulation =
        Simulation { prediction: impossible, tracks: Vec::new(), walk: Vec::new(), last: 0 };
    let (Ok(maze), &Some(target)) = (Maze::new(map, *target), target) else { return simulation };
    if maze.possible_target().is_none() {
        if flaw == Flaw::AnyParity
            && (maze.least_distance()..=maze.first_distance()).contains(&target)
        {
            simulation.prediction = Prediction::Says(says("POSSIBLE", None));
        }
        return simulation;
    }

    let walls = order(&maze, flaw);
    let distance = |removed: usize| {
        let mut open = maze.open.clone();
        walls[..removed].iter().for_each(|&wall| open.insert(map.size().pos(wall)));
        shortest_route(&open, maze.start, maze.finish).len() as u32 - 1
    };
    let (mut stop, mut latest) = (0, walls.len());
    while stop < latest {
        let middle = stop.midpoint(latest);
        if distance(middle) <= target { latest = middle } else { stop = middle + 1 }
    }
    if jump == Jump::Stops || distance(stop) == target {
        let map = Some(maze.map_without(&walls[..stop]));
        simulation.prediction = Prediction::Prints(says("POSSIBLE", map));
    } else {
        stop = walls.len();
    }
    let mut times = vec![NEVER; map.size().area()];
    for &wall in &walls[..stop] {
        simulation.last += 1;
        times[wall as usize] = simulation.last;
    }
    simulation.tracks.push(Track { times, from: 1, ink: &REMOVED, leads: false, table: None });
    simulation
}
