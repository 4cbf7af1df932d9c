//! The two iterators: removals, and the layers of the search from S.

use std::iter::FusedIterator;

use super::{Maze, course::Course};
use crate::{
    grid::{Layers, Plane},
    puzzle::Step,
};

/// The removals of a [`Maze`]. The first call searches for the stopping step; after that a removal
/// takes constant time, and no step carries a distance.
#[derive(Debug)]
pub struct Removals {
    course: Course,
    target: Option<u32>,
    stop: Option<u32>,
    index: u32,
}

impl Removals {
    pub(super) fn new(maze: &Maze) -> Self {
        Self { course: Course::new(maze), target: maze.possible_target(), stop: None, index: 0 }
    }
}

/// The step at which the procedure stops, or runs out of walls.
pub fn stop(course: &mut Course, possible_target: Option<u32>) -> u32 {
    possible_target.map_or(course.last.step, |target| course.first_step_within(target))
}

pub fn removal(index: u32, wall: u32) -> Step {
    Step::new(index, "remove", index, vec![wall])
}

impl Iterator for Removals {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        if self.index == *self.stop.get_or_insert_with(|| stop(&mut self.course, self.target)) {
            return None;
        }
        self.index += 1;
        Some(removal(self.index, *self.course.walls(self.index).last()?))
    }
}

impl FusedIterator for Removals {}

/// The search from S after some removal: S itself, and each layer up to the one that holds F.
#[derive(Debug)]
pub struct SearchLayers {
    /// `None` once F is found.
    layers: Option<Layers>,
    finish: u32,
    removals: u32,
    distance: u32,
}

impl SearchLayers {
    pub(super) fn new(maze: &Maze, open: Plane, removals: u32) -> Self {
        let finish = open.size().index(maze.finish);
        Self { layers: Some(Layers::at(maze.start, open)), finish, removals, distance: 0 }
    }
}

impl Iterator for SearchLayers {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        let cells = self.layers.as_mut()?.next()?;
        if cells.contains(&self.finish) {
            self.layers = None;
        }
        self.distance += 1;
        Some(Step::new(self.distance - 1, "layer", self.removals, cells))
    }
}

impl FusedIterator for SearchLayers {}
