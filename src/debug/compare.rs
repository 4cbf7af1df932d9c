//! A mistake's run beside the right one. Both come from the same plain simulator, so whatever
//! differs between the two pictures is the mistake's doing.

use crate::{
    grid::Map,
    input::Question,
    messages::Message,
    puzzle::{Coat, Mark, MarkKind, Prediction, Puzzle, Scene, Simulation, Simulator},
};

/// Two runs on one map.
pub struct Comparison {
    puzzle: &'static Puzzle,
    map: Map,
    /// The right run, and the mistake's.
    runs: [Simulation; 2],
    /// The first round in which they differ, or in which only one of them ends.
    pub parting: u32,
    /// The cells in which they differ then.
    cells: Vec<u32>,
}

impl Comparison {
    /// Plays `question` rightly and as `mistaken` does. `None` if that has no run, or the same one.
    pub fn new(puzzle: &'static Puzzle, question: &Question, mistaken: Simulator) -> Option<Self> {
        /// Enough to show where, on a map that differs everywhere.
        const MARKED: usize = 400;
        let [right, wrong] = [puzzle.coach.faultless?(question), mistaken(question)];
        let (mut parting, mut cells) = (right.last.min(wrong.last), Vec::new());
        for (one, other) in right.tracks.iter().zip(&wrong.tracks) {
            for (cell, (&one, &other)) in (0..).zip(one.times.iter().zip(&other.times)) {
                if one != other && one.min(other) < parting {
                    parting = one.min(other);
                    cells.clear();
                }
                if one != other && one.min(other) == parting && cells.len() < MARKED {
                    cells.push(cell);
                }
            }
        }
        let parts = !cells.is_empty() || right.last != wrong.last;
        (parts && !wrong.tracks.is_empty()).then(|| Self {
            puzzle,
            map: question.map.clone(),
            runs: [right, wrong],
            parting,
            cells,
        })
    }

    /// The round in which the longer run ends.
    pub fn last_round(&self) -> u32 {
        self.runs[0].last.max(self.runs[1].last)
    }

    /// The first cell at which the runs part; `None` if one only ends sooner.
    pub fn focus(&self) -> Option<u32> {
        self.cells.first().copied()
    }

    /// One of the runs after `round`, and how it has ended, if it has by then.
    pub fn scene(&self, mistaken: bool, round: u32) -> (Scene<'_>, Option<Message>) {
        let run = &self.runs[usize::from(mistaken)];
        let mut scene = Scene::still(&self.map, self.puzzle.symbols);
        for track in &run.tracks {
            scene.coats.push(Coat {
                times: &track.times,
                from: track.from,
                now: round.min(run.last),
                span: self.last_round(),
                fresh: (1..=run.last).contains(&round),
                inks: track.ink,
                owners: None,
            });
        }
        for &cell in self.cells.iter().filter(|_| round >= self.parting) {
            let kind = if mistaken { MarkKind::Fault } else { MarkKind::Note };
            scene.marks.push(Mark::cell(self.map.size().pos(cell), kind));
        }
        let ending = (round >= run.last).then(|| match &run.prediction {
            Prediction::Hangs => say!(check::HANGS),
            Prediction::Prints(answer) | Prediction::Says(answer) => {
                say!(check::PRINTS, verdict = answer.verdict.as_str())
            }
        });
        (scene, ending)
    }
}
