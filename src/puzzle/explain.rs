//! Explanations as data. The catalogue words them and the page lays them out.

use super::{Ink, Mark};
use crate::{
    grid::Pos,
    messages::{Message, Wording},
};

/// What to say of a moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Narration {
    /// One sentence on what this step did.
    pub caption: Message,
    /// The line of [`Puzzle::code`](super::Puzzle::code) that did it, from 0.
    pub line: u32,
    /// The number of cells in the frontier, or of walls that could go next.
    pub frontier: Message,
    /// Where the action is.
    pub focus: Pos,
    /// The last layer of the search inside this step; 0 if there is none.
    pub last_layer: u32,
    /// Whether the path shown may be that of an earlier step.
    pub lagging: bool,
}

/// An explanation: sentences, and marks for the cells that they speak of.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Story {
    /// The sentences.
    pub lines: Vec<Line>,
    /// The marks.
    pub marks: Vec<Mark>,
    /// Targets near the given one that would make the answer possible.
    pub targets: Vec<u32>,
}

/// One sentence of a [`Story`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// The sentence.
    pub message: Message,
    /// The step at which it can be seen, if the run gets that far.
    pub step: Option<u32>,
}

impl Story {
    /// Adds a sentence.
    pub fn tell(&mut self, message: Message, step: Option<u32>) {
        self.lines.push(Line { message, step });
    }
}

/// The axes of a run's chart. [`Run::sample`](super::Run::sample) gives its points.
#[derive(Debug)]
pub struct Chart {
    /// The last step on its axis. It is past the run's end if another target would go further.
    pub steps: u32,
    /// The least value on the other axis.
    pub least: u32,
    /// The greatest value on it.
    pub most: u32,
    /// The lines.
    pub series: &'static [Series],
    /// For a puzzle with a target: possible ones go from `least` to `most`, this far apart.
    pub target_spacing: Option<u32>,
}

/// One line of a [`Chart`].
#[derive(Debug)]
pub struct Series {
    /// What it counts.
    pub name: &'static Wording,
    /// The ink that gives it its colour.
    pub ink: &'static Ink,
}
