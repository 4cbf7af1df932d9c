//! What one case provides: its answer, its steps, and its run.

use std::io::Write;

use super::{Chart, Moment, Narration, Scene, Step, Steps, Story};
use crate::{
    grid::{Map, Pos},
    problem::Problem,
};

/// The judge's answer to one case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// A number, `POSSIBLE` or `IMPOSSIBLE`.
    pub verdict: String,
    /// The map printed under the verdict.
    pub map: Option<Map>,
    /// Whether the judge wants `Case #n: ` first.
    pub numbered: bool,
}

impl Answer {
    /// Appends the judge's output for case `number`, counted from 1.
    pub fn write(&self, number: usize, output: &mut Vec<u8>) {
        if self.numbered {
            _ = write!(output, "Case #{number}: "); // A vector takes all that it is given.
        }
        output.extend_from_slice(self.verdict.as_bytes());
        output.push(b'\n');
        if let Some(map) = &self.map {
            map.write(output);
        }
    }
}

/// A valid map of some puzzle.
pub trait Board {
    /// Solves it, keeping nothing of the steps.
    ///
    /// # Errors
    /// If the puzzle needs a target and none was given.
    fn answer(&self) -> Result<Answer, Problem>;

    /// The steps, each worked out when it is asked for.
    fn steps(&self) -> Steps;

    /// Finds where it ends, and keeps when each cell changes, for random access. What the first
    /// step does not need may be left until it is asked for.
    fn run(&self) -> Box<dyn Run>;
}

/// A whole run, at any step. Step 0 is the map as given; a step past the last means the last.
///
/// A *round* is a whole removal, second or day, which may take more than one step.
pub trait Run {
    /// The number of the last step.
    fn last_step(&self) -> u32;

    /// Step `index`, from 1 to [`Run::last_step`], as [`Board::steps`] yields it.
    fn step(&mut self, index: u32) -> Option<Step>;

    /// The number of the last round that has a [`Run::frame`].
    fn last_round(&self) -> u32;

    /// The step that completes `round`.
    fn step_of_round(&self, round: u32) -> u32;

    /// The map after `round` as a person's program would print it, under an English title.
    fn frame(&mut self, round: u32) -> (String, Map);

    /// What to draw at `moment`, and what to say of it.
    fn scene(&mut self, moment: Moment) -> (Scene<'_>, Narration);

    /// What has happened and will happen to `cell`, seen from `step`.
    fn story(&mut self, step: u32, cell: Pos) -> Story;

    /// Why the answer is what it is.
    fn verdict(&mut self) -> Story;

    /// The axes of the chart.
    fn chart(&mut self) -> Chart;

    /// The value of each of the chart's series at `step`, up to [`Chart::steps`].
    fn sample(&mut self, step: u32) -> Vec<u32>;

    /// The number of each cell in [`Puzzle::tables`](super::Puzzle::tables)`[table]`, or [`NEVER`](crate::grid::NEVER).
    /// Only a table of distances depends on `step`.
    fn table(&mut self, table: usize, step: u32) -> &[u32];

    /// The search inside `step`, one layer at a time, if the puzzle has one.
    fn layers(&mut self, _step: u32) -> Option<Steps> {
        None
    }

    /// The nearest step after `step`, or before it, of the kind that [`Puzzle::landmark`](super::Puzzle::landmark)
    /// names.
    fn landmark(&mut self, _step: u32, _forward: bool) -> Option<u32> {
        None
    }
}
