//! `gridlapse hunt`: find an input on which a program fails, shrink it, and say what is known of it.

mod child;
mod flop;
mod hints;
mod lab;
mod shrink;
mod tally;
mod tell;

use std::{
    ffi::OsString,
    io::{self, Write},
    path::PathBuf,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use gridlapse::{debug::hunt, input::Question, problem::Problem, say, share::LOCAL_BASE};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

use self::{
    flop::{Flop, Kind},
    lab::{Halt, Lab, Search, lock},
    shrink::shrink,
    tally::{TINY, Tally, is_tiny},
    tell::tell,
};
use crate::{failure::Outcome, judge::Judge, report};

const INTERRUPTED: u8 = 130;

#[derive(clap::Args)]
#[command(
    after_help = "Exit status: 0 nothing found, 1 a failure, 2 the command cannot start, 3 slow."
)]
pub struct Arguments {
    #[command(flatten)]
    judge: Judge,
    /// Fixes the order of the inputs
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Write the failing input to this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Seconds to search for; shrinking gets what is left, and at least half as long
    #[arg(long, value_name = "S", default_value = "20", value_parser = duration)]
    time: Duration,
    /// Seconds that one input may take
    #[arg(long, value_name = "S", default_value = "15", value_parser = duration)]
    timeout: Duration,
    /// Accept any valid map, as Code Jam's own judge did
    #[arg(long)]
    any_valid: bool,
    /// The address of the playground, for the link
    #[arg(long, value_name = "URL", default_value = LOCAL_BASE)]
    base: String,
    /// The program and its arguments. It reads standard input and writes standard output
    #[arg(last = true, required = true, value_name = "COMMAND")]
    command: Vec<OsString>,
}

fn duration(text: &str) -> Result<Duration, String> {
    let seconds = text.strip_suffix('s').unwrap_or(text).parse().ok();
    let seconds = seconds.filter(|seconds| (0.001..=1e6).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or_else(|| say!(hunt::NOT_SECONDS).word(report::language()))
}

/// A time-out on a large input comes before most of the small ones have been tried. So that a wrong
/// program is not called merely slow, this looks among them for a failure after the one at `place`.
fn worse_than_slow(
    arguments: &Arguments,
    lab: &Lab,
    search: Search<'static>,
    (place, flop): &(usize, Flop),
) -> Option<(usize, Flop)> {
    const INPUTS: usize = 100;
    if !flop.is_slow() || is_tiny(&flop.cases) {
        return None;
    }
    let is_small = |question: &Question| question.map.size().area() <= TINY;
    let later = hunt::inputs(lab.puzzle, search.dialect, arguments.seed).enumerate();
    let mut small =
        later.skip(place + 1).filter(|(_, input)| input.iter().all(is_small)).take(INPUTS);
    let search = Search { deadline: Some(Instant::now() + arguments.time / 4), ..search };
    lab.first(&mut small, search).ok()?.filter(|(_, flop)| flop.kind != Kind::Late)
}

pub fn run(arguments: &Arguments) -> Outcome {
    let (puzzle, dialect) = (arguments.judge.puzzle, arguments.judge.dialect()?);
    let lab = Lab {
        puzzle,
        command: &arguments.command,
        any_valid: arguments.any_valid,
        timeout: arguments.timeout,
        interrupted: Arc::default(),
        tally: Mutex::new(Tally::new()),
        known: Mutex::default(),
    };
    // The program is in another process group, so the terminal's signals do not reach it.
    for signal in [SIGINT, SIGTERM, SIGHUP, SIGQUIT] {
        signal_hook::flag::register(signal, Arc::clone(&lab.interrupted))?;
    }
    let deadline = Instant::now() + arguments.time;
    let search = Search { dialect, deadline: Some(deadline), kind: None, hasty: false };
    let mut inputs = hunt::inputs(puzzle, dialect, arguments.seed).enumerate();
    let halt = match lab.first(&mut inputs, search) {
        Ok(Some(failure)) => {
            let (place, flop) =
                worse_than_slow(arguments, &lab, search, &failure).unwrap_or(failure);
            let found = say!(
                hunt::FOUND,
                number = place + 1,
                seed = arguments.seed,
                dialect = dialect.title
            );
            let found = flop.sized(found);
            let deadline = Some(deadline.max(Instant::now() + arguments.time / 2));
            let (flop, how) = shrink(&lab, flop, Search { deadline, ..search });
            return tell(arguments, &lab, dialect, &flop, &found.with("how", how));
        }
        Ok(None) => Halt::OutOfTime,
        Err(halt) => halt,
    };

    let tally = lock(&lab.tally);
    tally.hide();
    let (said, code) = match halt {
        Halt::CannotStart(error) => {
            let name = arguments.command[0].to_string_lossy();
            let cause = say!(hunt::CANNOT_START, command = &*name, reason = error.to_string());
            return Err(Problem::new(cause).cured_by(say!(hunt::CANNOT_START_CURE)).into());
        }
        Halt::Interrupted => (say!(hunt::INTERRUPTED), INTERRUPTED),
        Halt::OutOfTime if tally.largest == puzzle.limits.most => (say!(hunt::NONE_FOUND), 0),
        Halt::OutOfTime => (say!(hunt::NONE_FOUND_YET), 0),
    };
    let said = said.with("tried", tally.tried()).with("seed", arguments.seed);
    writeln!(io::stdout(), "{}", said.word(report::language()))?;
    Ok(code.into())
}
