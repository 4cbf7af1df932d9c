//! What a puzzle knows of wrong programs. All of it is optional: see [`Coach::NONE`].
//!
//! A mistake is played by a plain simulator that the puzzle keeps apart from its fast solver.

use std::collections::VecDeque;

use super::{Answer, Ink};
use crate::{
    grid::{Map, NEVER, Size},
    input::Question,
    messages::{Message, Wording, check},
};

/// Plays a valid case as some program would.
pub type Simulator = fn(&Question) -> Simulation;

/// A puzzle's help with wrong programs.
pub struct Coach {
    /// The mistakes that people make, the frequent ones first.
    pub mistakes: &'static [Mistake],
    /// Their simulator with no mistake in it, whose run is shown beside theirs.
    pub faultless: Option<Simulator>,
    /// What a round is called, with `{round}` for its number.
    pub round: &'static Wording,
    /// Judges a printed map that has the right size, but is not the answer's.
    pub review: Option<fn(&Question, &Map) -> Option<Review>>,
    /// The piece that leaves marks in people's prints as it walks.
    pub walker: Option<Walker>,
    /// What only a hunt needs, which the page therefore does not load.
    #[cfg(not(target_arch = "wasm32"))]
    pub quarry: Quarry,
}

impl Coach {
    /// No help. Outputs are still checked, and programs still hunted on random maps.
    pub const NONE: Self = Self {
        mistakes: &[],
        faultless: None,
        round: &check::ROUND,
        review: None,
        walker: None,
        #[cfg(not(target_arch = "wasm32"))]
        quarry: Quarry { extremes: &[], targets: |_| None },
    };

    /// "Second 3", "Day 3"…
    pub fn name_round(&self, round: u32) -> Message {
        Message::new(self.round).with("round", round)
    }
}

/// A mistake that people make.
pub struct Mistake {
    /// Its name for programs.
    pub id: &'static str,
    /// Its name for people.
    pub title: &'static Wording,
    /// What it does, and how to put it right.
    pub cure: &'static Wording,
    /// A smallest input that exposes its first form, in the puzzle's first dialect.
    pub trap: &'static str,
    /// The ways in which it is usually written. None, if its output cannot be predicted.
    pub forms: &'static [Simulator],
}

/// What a program does on one case.
pub struct Simulation {
    /// What it prints.
    pub prediction: Prediction,
    /// What spreads over the map, each over the last. Empty if there is no run to watch.
    pub tracks: Vec<Track>,
    /// Where the first piece stands in each round, as `row * cols + col`; empty if it stays put.
    pub walk: Vec<u32>,
    /// The round in which it ends, or after which nothing changes.
    pub last: u32,
}

/// What a program prints for one case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Prediction {
    /// Exactly this.
    Prints(Answer),
    /// This verdict, above a map that cannot be predicted.
    Says(Answer),
    /// Nothing, for it never ends.
    Hangs,
}

/// One thing that spreads in a [`Simulation`].
pub struct Track {
    /// The round in which it reaches each cell, or [`NEVER`].
    pub times: Vec<u32>,
    /// The earliest round that is painted.
    pub from: u32,
    /// Its ink.
    pub ink: &'static [&'static Ink; 1],
    /// Whether it moves in the first step of a round that has two.
    pub leads: bool,
    /// Which of [`Puzzle::tables`](super::Puzzle::tables) it is, if any.
    pub table: Option<usize>,
}

/// What is wrong with a printed map.
pub struct Review {
    /// The first fault that holds.
    pub remark: Message,
    /// Whether a judge that takes any valid map would take this one.
    pub is_valid: bool,
}

/// A piece whose search a program may carry on after the run has ended.
pub struct Walker {
    /// Which of [`Puzzle::tables`](super::Puzzle::tables) holds its times.
    pub table: usize,
    /// That table when the search is carried to its end.
    pub times: fn(&Question) -> Vec<u32>,
}

/// How to make inputs that strain a program.
#[cfg(not(target_arch = "wasm32"))]
pub struct Quarry {
    /// Maps with the longest answers, queues and paths for their size, which is at least 5×5.
    pub extremes: &'static [fn(Size) -> crate::terrain::Plan],
    /// The least and the greatest target that a map can meet; `None` if it is not valid, or the
    /// puzzle has no target.
    pub targets: fn(&Map) -> Option<[u32; 2]>,
}

/// The earliest time at which each cell is reached from `sources`, which start at 0.
///
/// `arrival(cell, time)` is when `cell` is entered from a neighbour reached at `time`: no earlier
/// than that, or [`NEVER`]. Cells wait in one list for each time, so this is linear in the map.
pub fn spread(size: Size, sources: &[u32], arrival: impl Fn(usize, u32) -> u32) -> Vec<u32> {
    let (mut times, cols) = (vec![NEVER; size.area()], size.cols as usize);
    for &source in sources {
        times[source as usize] = 0;
    }
    let mut waiting = VecDeque::from([sources.to_vec()]);
    let mut now = 0;
    while let Some(mut today) = waiting.pop_front() {
        let mut next = 0;
        while let Some(&cell) = today.get(next) {
            let (cell, col) = (cell as usize, (cell % size.cols) as usize);
            let left = if col > 0 { cell - 1 } else { cell };
            let right = if col + 1 < cols { cell + 1 } else { cell };
            for near in [cell.wrapping_sub(cols), left, right, cell + cols] {
                let Some(time) = times.get_mut(near).filter(|time| **time == NEVER) else {
                    continue;
                };
                *time = arrival(near, now);
                if *time == now {
                    today.push(near as u32);
                } else if *time != NEVER {
                    let later = (*time - now) as usize;
                    waiting.resize_with(waiting.len().max(later), Vec::new);
                    waiting[later - 1].push(near as u32);
                }
            }
            next += 1;
        }
        now += 1;
    }
    times
}

/// The latest of `times` that is not [`NEVER`]; 0 if there is none.
pub fn latest(times: &[u32]) -> u32 {
    times.iter().fold(0, |latest, &time| if time == NEVER { latest } else { latest.max(time) })
}

/// The cells of `map` that hold `symbol`, in reading order, as `row * cols + col`.
pub fn cells_of(map: &Map, symbol: u8) -> Vec<u32> {
    map.find(symbol).map(|pos| map.size().index(pos)).collect()
}
