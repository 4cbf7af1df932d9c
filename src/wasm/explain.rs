//! A board's explanations and its chart.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{board::Board, plain, words::Message};
use crate::{grid::Pos, puzzle};

/// An explanation.
#[derive(Serialize, Tsify)]
pub struct Story {
    lines: Vec<Line>,
    /// Targets near the given one that would make the answer possible.
    targets: Vec<u32>,
}

/// One sentence of a story.
#[derive(Serialize, Tsify)]
pub struct Line {
    message: Message,
    /// The step at which it can be seen, if the run gets that far.
    step: Option<u32>,
}

impl Story {
    pub(super) fn new(story: &puzzle::Story) -> Self {
        let lines = story
            .lines
            .iter()
            .map(|line| Line { message: (&line.message).into(), step: line.step });
        Self { lines: lines.collect(), targets: story.targets.clone() }
    }
}

/// The axes of a chart. `Board.sample` gives its points.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Chart {
    /// The last step on its axis. It is past `lastStep` if another target would go further.
    steps: u32,
    least: u32,
    most: u32,
    series: Vec<Series>,
    /// For a puzzle with a target: possible ones go from `least` to `most`, this far apart.
    target_spacing: Option<u32>,
}

/// One line of a chart. Its colours are `0xRRGGBB`.
#[derive(Serialize, Tsify)]
pub struct Series {
    name: Message,
    light: u32,
    dark: u32,
}

#[wasm_bindgen]
impl Board {
    /// What has happened and will happen to a cell, seen from `step`; `undefined` off the map.
    pub fn story(&mut self, step: u32, row: u32, col: u32) -> Option<Ts<Story>> {
        let cell = Pos::new(row, col);
        self.size.contains(cell).then(|| plain(&Story::new(&self.run().story(step, cell))))
    }

    /// Why the answer is what it is.
    pub fn verdict(&mut self) -> Ts<Story> {
        plain(&Story::new(&self.run().verdict()))
    }

    /// The axes of the chart.
    pub fn chart(&mut self) -> Ts<Chart> {
        let puzzle::Chart { steps, least, most, series, target_spacing } = self.run().chart();
        let series = series.iter().map(|line| Series {
            name: line.name.into(),
            light: line.ink.light[1],
            dark: line.ink.dark[1],
        });
        plain(&Chart { steps, least, most, series: series.collect(), target_spacing })
    }

    /// The value of each of the chart's series at `step`. In Map Reduce this is one search.
    pub fn sample(&mut self, step: u32) -> Vec<u32> {
        self.run().sample(step)
    }
}
