//! What a hunt has tried: for its progress line, its summary, and how long it waits.

use std::time::Duration;

use gridlapse::{debug::Case, grid::Size, messages::Message, say};
use indicatif::ProgressBar;

use super::child::{Ending, Ran};
use crate::report::language;

/// No way of solving an input of this many cells is slow.
pub const TINY: usize = 64;

pub fn is_tiny(cases: &[Case]) -> bool {
    cases.iter().map(|case| case.question.map.size().area()).sum::<usize>() <= TINY
}

/// The size of the largest map in `cases`.
pub fn largest(cases: &[Case]) -> Size {
    cases
        .iter()
        .map(|case| case.question.map.size())
        .max_by_key(|size| size.area())
        .unwrap_or_default()
}

/// `time` in seconds, to three digits at most after the point.
pub fn seconds(time: Duration) -> String {
    (time.as_millis() as f64 / 1000.0).to_string()
}

pub struct Tally {
    pub runs: usize,
    cases: usize,
    pub largest: Size,
    slowest: Duration,
    /// The longest that a tiny input has taken, which is about what starting takes.
    start_up: Option<Duration>,
    /// It draws nothing unless standard error is a terminal.
    progress: ProgressBar,
    /// What the progress line says in place of the count.
    doing: Option<Message>,
}

impl Tally {
    pub fn new() -> Self {
        let progress = ProgressBar::new_spinner();
        progress.enable_steady_tick(Duration::from_millis(100));
        let (largest, slowest) = Default::default();
        Self { runs: 0, cases: 0, largest, slowest, start_up: None, progress, doing: None }
    }

    pub fn record(&mut self, cases: &[Case], ran: &Ran) {
        self.runs += 1;
        self.cases += cases.len();
        self.slowest = self.slowest.max(ran.took);
        if largest(cases).area() > self.largest.area() {
            self.largest = largest(cases);
        }
        if is_tiny(cases) && matches!(ran.ending, Ending::Exited(_)) {
            self.start_up = self.start_up.max(Some(ran.took));
        }
        self.progress
            .set_message(self.doing.clone().unwrap_or_else(|| self.tried()).word(language()));
    }

    pub fn show(&mut self, doing: Message) {
        self.progress.set_message(doing.word(language()));
        self.doing = Some(doing);
    }

    pub fn hide(&self) {
        self.progress.finish_and_clear();
    }

    /// Whether any run on a tiny input has ended by itself.
    pub const fn has_seen_an_end(&self) -> bool {
        self.start_up.is_some()
    }

    /// How long to wait for a run. On a tiny input the question is not whether it is slow but
    /// whether it ends, so that goes by how long the program takes to start.
    pub fn limit(&self, timeout: Duration, is_tiny: bool, hasty: bool) -> Duration {
        let longest = timeout.max(Duration::from_secs(5));
        match self.start_up {
            Some(start_up) if hasty => (4 * start_up).max(Duration::from_millis(300)).min(timeout),
            Some(start_up) if is_tiny => (10 * start_up).clamp(Duration::from_secs(2), longest),
            None if is_tiny => longest,
            _ => timeout,
        }
    }

    pub fn tried(&self) -> Message {
        say!(
            hunt::TRIED,
            runs = self.runs,
            cases = self.cases,
            rows = self.largest.rows,
            cols = self.largest.cols,
            slowest = seconds(self.slowest)
        )
    }
}
