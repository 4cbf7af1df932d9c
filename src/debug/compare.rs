//! A mistake's run, to play beside the right one. They part where the plain simulator's tables with
//! the mistake first differ from its tables without it.

use crate::{
    grid::{Map, Pos},
    input::Question,
    messages::Message,
    puzzle::{Coat, Icon, Moment, Numbers, Prediction, Puzzle, Run, Scene, Simulation, Simulator},
};

/// A mistaken run and the right one, on one map.
pub struct Comparison {
    puzzle: &'static Puzzle,
    map: Map,
    pieces: Vec<(Pos, &'static Icon)>,
    /// The right run as the page steps through it, and as the simulator plays it.
    run: Box<dyn Run>,
    right: Simulation,
    wrong: Simulation,
    /// The first round in which they differ, or in which only one of them ends.
    pub parting: u32,
    /// The first of the cells in which they differ then, as `row * cols + col`.
    pub cells: Vec<u32>,
}

impl Comparison {
    /// Plays `question` rightly and as `mistaken` does. `None` if that has no run, or the same one.
    pub fn new(puzzle: &'static Puzzle, question: &Question, mistaken: Simulator) -> Option<Self> {
        /// Enough to show where, on a map that differs everywhere.
        const MARKED: usize = 400;
        let mut run = (puzzle.open)(question).ok()?.run();
        let [right, wrong] = [puzzle.coach.faultless?(question), mistaken(question)];
        let (mut parting, mut cells) = (right.last.min(wrong.last), Vec::new());
        for (one, other) in right.tracks.iter().zip(&wrong.tracks) {
            for (cell, (&one, &other)) in (0..).zip(one.times.iter().zip(&other.times)) {
                if one != other && one.min(other) < parting {
                    parting = one.min(other);
                    cells.clear();
                }
                let is_parting = one != other && one.min(other) == parting;
                if is_parting && cells.len() < MARKED && !cells.contains(&cell) {
                    cells.push(cell);
                }
            }
        }
        if wrong.tracks.is_empty() || cells.is_empty() && right.last == wrong.last {
            return None;
        }
        let (map, pieces) = (question.map.clone(), run.scene(Moment::at(0)).0.pieces);
        Some(Self { puzzle, map, pieces, run, right, wrong, parting, cells })
    }

    /// The round in which the longer run ends.
    pub fn last_round(&self) -> u32 {
        self.right.last.max(self.wrong.last)
    }

    /// The step of the right run that completes `round`; its last, once it has ended.
    pub fn step_of_round(&self, round: u32) -> u32 {
        if round >= self.right.last { self.run.last_step() } else { self.run.step_of_round(round) }
    }

    /// The round to which `step` of the right run belongs.
    pub fn round_of_step(&self, step: u32) -> u32 {
        let (mut round, mut latest) = (0, self.right.last);
        while round < latest {
            let middle = round.midpoint(latest);
            if self.step_of_round(middle) >= step { latest = middle } else { round = middle + 1 }
        }
        round
    }

    /// How the right run and the mistaken one end, and in which rounds.
    pub fn endings(&self) -> [Message; 2] {
        [&self.right, &self.wrong].map(|run| match &run.prediction {
            Prediction::Hangs => say!(check::HANGS),
            Prediction::Prints(answer) | Prediction::Says(answer) => {
                let when = self.puzzle.coach.name_round(run.last);
                say!(check::PRINTS, when = when, verdict = answer.verdict.as_str())
            }
        })
    }

    /// The mistaken run beside `moment` of the right one, or in round `beyond` once that has ended.
    pub fn scene(&self, moment: Moment, beyond: u32) -> Scene<'_> {
        let own = self.round_of_step(moment.step);
        let round = if moment.step >= self.run.last_step() { own.max(beyond) } else { own };
        let is_midway = moment.step < self.run.step_of_round(own);
        let mut scene = Scene::new(&self.map, self.puzzle.symbols);
        scene.pieces.clone_from(&self.pieces);
        let moves = round.saturating_sub(is_midway.into()) as usize;
        if let Some(&cell) = self.wrong.walk.get(moves).or(self.wrong.walk.last()) {
            scene.pieces[0].0 = self.map.size().pos(cell);
        }
        for track in &self.wrong.tracks {
            let Some(wanted) = round.checked_sub(u32::from(is_midway && !track.leads)) else {
                continue;
            };
            let (times, now) = (&track.times[..], wanted.min(self.wrong.last));
            scene.coats.push(Coat {
                times,
                from: track.from,
                now,
                span: self.last_round(),
                fresh: now == round && is_midway == track.leads,
                inks: track.ink,
                owners: None,
            });
            if let (Some(table), true) = (track.table, moment.numbers) {
                scene.numbers.insert(0, Numbers { values: times, until: now, table });
            }
        }
        scene
    }
}
