//! The handle on one case, and its steps.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::steps::{Step, Steps};
use crate::{
    grid::Size,
    puzzle::{self, Moment, Puzzle, Run},
};

/// A valid case. Step 0 is the map as given. Call `free()` when done with it.
#[wasm_bindgen]
pub struct Board {
    pub(super) puzzle: &'static Puzzle,
    pub(super) size: Size,
    pub(super) rules: Box<dyn puzzle::Board>,
    run: Option<Box<dyn Run>>,
}

impl Board {
    pub(super) fn new(puzzle: &'static Puzzle, size: Size, rules: Box<dyn puzzle::Board>) -> Self {
        Self { puzzle, size, rules, run: None }
    }

    /// The whole run, which is played the first time that it is needed.
    pub(super) fn run(&mut self) -> &mut dyn Run {
        self.run.get_or_insert_with(|| self.rules.run()).as_mut()
    }
}

#[wasm_bindgen]
impl Board {
    /// The id of its puzzle.
    #[wasm_bindgen(getter = puzzle)]
    pub fn puzzle_id(&self) -> String {
        self.puzzle.id.into()
    }

    /// The height of the map.
    #[wasm_bindgen(getter)]
    pub fn rows(&self) -> u32 {
        self.size.rows
    }

    /// The width of the map. A cell is given as `row * cols + col`.
    #[wasm_bindgen(getter)]
    pub fn cols(&self) -> u32 {
        self.size.cols
    }

    /// The steps from the first, each worked out when it is asked for.
    pub fn steps(&self) -> Steps {
        Steps::new(Some(self.rules.steps()))
    }

    /// The number of the last step.
    #[wasm_bindgen(getter = lastStep)]
    pub fn last_step(&mut self) -> u32 {
        self.run().last_step()
    }

    /// Any step from 1 to `lastStep`, as `steps()` yields it.
    pub fn step(&mut self, index: u32) -> Option<Ts<Step>> {
        self.run().step(index).map(Step::plain)
    }

    /// The layers of the search from S after `step` removals. Other puzzles have none: their steps
    /// are layers already.
    pub fn layers(&mut self, step: u32) -> Steps {
        Steps::new(self.run().layers(step))
    }

    /// The path drawn at `step`, both ends included: Map Reduce's shortest path, or the route that
    /// ends another puzzle's run. Empty if there is none.
    pub fn path(&mut self, step: u32) -> Vec<u32> {
        self.run().scene(Moment::at(step)).0.path.map_or_else(Vec::new, |(cells, _)| cells.to_vec())
    }

    /// The nearest removal after `step`, or before it, that shortens the path.
    pub fn landmark(&mut self, step: u32, forward: bool) -> Option<u32> {
        self.run().landmark(step, forward)
    }
}
