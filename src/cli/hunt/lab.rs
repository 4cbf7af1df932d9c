//! Trying a program on many inputs at once. Inputs are handed out in order, and a failure stops
//! only those after it, so the one reported is the earliest whichever core was quicker.

use std::{
    collections::HashMap,
    ffi::OsString,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    io,
    num::NonZeroUsize,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    },
    thread,
    time::{Duration, Instant},
};

use gridlapse::{
    debug::{self, Case, hunt},
    input::{Dialect, Question},
    puzzle::Puzzle,
};

use super::{
    child::{self, Ending},
    flop::{Flop, Kind},
    tally::{Tally, is_tiny},
};

/// Why a search ended before its inputs did.
pub enum Halt {
    OutOfTime,
    Interrupted,
    CannotStart(io::Error),
}

pub struct Lab<'a> {
    pub puzzle: &'static Puzzle,
    pub command: &'a [OsString],
    pub any_valid: bool,
    pub timeout: Duration,
    pub interrupted: Arc<AtomicBool>,
    pub tally: Mutex<Tally>,
    /// How each input fared, by the hash of its text. Shrinking meets many again.
    pub known: Mutex<HashMap<u64, Option<Kind>>>,
}

/// What one search looks for.
#[derive(Clone, Copy)]
pub struct Search<'a> {
    pub dialect: &'a Dialect,
    /// No input is started after this.
    pub deadline: Option<Instant>,
    /// The one kind of failure that counts, if not any.
    pub kind: Option<Kind>,
    /// Takes a short wait for a time-out, where full ones would leave no time to shrink.
    pub hasty: bool,
}

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Lab<'_> {
    /// The first of `inputs` that is valid and fails as `search` asks, with its tag.
    pub fn first(
        &self,
        inputs: hunt::Candidates,
        search: Search,
    ) -> Result<Option<(usize, Flop)>, Halt> {
        let (inputs, earliest) = (Mutex::new(inputs.enumerate()), AtomicUsize::new(usize::MAX));
        let work = || {
            while earliest.load(Relaxed) == usize::MAX {
                let (place, (tag, questions)) = lock(&inputs).next()?;
                let is_moot = || earliest.load(Relaxed) < place;
                let outcome = if search.deadline.is_some_and(|deadline| Instant::now() > deadline) {
                    Err(Halt::OutOfTime)
                } else {
                    self.attempt(questions, search, &is_moot)
                };
                if let Some(outcome) = outcome.transpose() {
                    earliest.fetch_min(place, Relaxed);
                    return Some((place, outcome.map(|flop| (tag, flop))));
                }
            }
            None
        };
        // With two, a run that ends shows how long to wait for one that does not.
        let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get).max(2);
        let found = thread::scope(|scope| {
            let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
            let results = workers.into_iter().filter_map(|worker| worker.join().expect("a worker"));
            results.min_by_key(|(place, _)| *place)
        });
        found.map(|(_, outcome)| outcome).transpose()
    }

    /// Whether the program is right on all of `inputs`.
    pub fn passes(&self, inputs: Vec<Vec<Question>>, dialect: &Dialect) -> bool {
        let search = Search { dialect, deadline: None, kind: None, hasty: false };
        let has_failed = |input: &Vec<Question>| {
            matches!(lock(&self.known).get(&hash(&dialect.write(input))), Some(Some(_)))
        };
        !inputs.iter().any(has_failed)
            && matches!(self.first(&mut inputs.into_iter().enumerate(), search), Ok(None))
    }

    fn attempt(
        &self,
        questions: Vec<Question>,
        search: Search,
        is_moot: &dyn Fn() -> bool,
    ) -> Result<Option<Flop>, Halt> {
        let is_interrupted = || self.interrupted.load(Relaxed);
        let counts = |kind: &Kind| search.kind.is_none_or(|wanted| wanted == *kind);
        let input = search.dialect.write(&questions);
        let key = hash(&input);
        if is_interrupted() {
            return Err(Halt::Interrupted);
        } else if lock(&self.known).get(&key).is_some_and(|kind| !kind.as_ref().is_some_and(counts))
        {
            return Ok(None);
        }
        let Some(cases) = hunt::solve(self.puzzle, questions) else { return Ok(None) };

        let limit = || lock(&self.tally).limit(self.timeout, is_tiny(&cases), search.hasty);
        let must_stop = |took| took > limit() || is_moot() || is_interrupted();
        let ran = child::run(self.command, input, most_output(&cases), must_stop)
            .map_err(Halt::CannotStart)?;
        let kind = match ran.ending {
            _ if is_interrupted() => return Err(Halt::Interrupted),
            Ending::Stopped if is_moot() => return Ok(None),
            Ending::Stopped => Some(Kind::Stuck),
            Ending::Swollen => Some(Kind::Swollen),
            Ending::Flooded => Some(Kind::Flood),
            Ending::Exited(status) if !status.success() => Some(Kind::Crash(status)),
            _ if !debug::check(self.puzzle, &cases, &ran.output, self.any_valid).is_right() => {
                Some(Kind::Wrong)
            }
            Ending::Exited(_) => (ran.took > self.timeout).then_some(Kind::Late),
        };
        if !(search.hasty && kind == Some(Kind::Stuck)) {
            lock(&self.known).insert(key, kind);
        }
        lock(&self.tally).record(&cases, &ran);
        Ok(kind.filter(counts).map(|kind| Flop { kind, cases, ran }))
    }
}

fn hash(input: &str) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(input)
}

/// More output than this is a flood: far more than the answers, however they are spaced.
fn most_output(cases: &[Case]) -> usize {
    let maps = cases.iter().filter_map(|case| case.answer.map.as_ref());
    (1 << 20) + 4 * maps.map(|map| map.size().area()).sum::<usize>()
}
