//! `gridlapse hunt`: find an input on which a program fails, shrink it, and say what is known of it.

mod child;
mod flop;
mod lab;
mod tally;

use std::{
    ffi::OsString,
    fs,
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use gridlapse::{
    debug::{self, Diagnosis, hunt},
    input::Dialect,
    messages::Message,
    problem::Problem,
    say,
    share::LOCAL_BASE,
};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

use self::{
    flop::{Flop, Kind},
    lab::{Halt, Lab, Search, lock},
    tally::Tally,
};
use crate::{check, failure::Outcome, judge::Judge, report};

const SLOW: u8 = 3;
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
    #[arg(long, value_name = "S", default_value = "10", value_parser = duration)]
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
    let halt = match lab
        .first(&mut hunt::inputs(puzzle, dialect, arguments.seed).enumerate(), search)
    {
        Ok(Some((place, flop))) => {
            let found = flop.sized(say!(hunt::FOUND, number = place + 1, seed = arguments.seed));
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

/// The simplest failure like `flop` that can be found, and how far shrinking got.
fn shrink(lab: &Lab, flop: Flop, search: Search) -> (Flop, Message) {
    let hasty = flop.kind == Kind::Stuck;
    if flop.kind == Kind::Late || hasty && !lock(&lab.tally).has_seen_an_end() {
        return (flop, say!(hunt::NOT_SHRUNK));
    }
    let search = Search { kind: Some(flop.kind), hasty, ..search };
    let suspect =
        debug::check(lab.puzzle, &flop.cases, &flop.ran.output, lab.any_valid).first_wrong();
    lock(&lab.tally).show(flop.sized(say!(hunt::SHRINKING)));
    let mut best = None;
    let finished = hunt::shrink(lab.puzzle, flop.questions(), suspect, |candidates| {
        Ok::<_, Halt>(lab.first(candidates, search)?.map(|(tag, smaller)| {
            lock(&lab.tally).show(smaller.sized(say!(hunt::SHRINKING)));
            (tag, best.insert(smaller).questions())
        }))
    });
    let how = if finished.is_ok() { say!(hunt::SMALLEST) } else { say!(hunt::CUT_SHORT) };
    match best {
        // A short wait proves nothing, so the last input must fail again with the full one.
        Some(best) if hasty => {
            let patient = Search { deadline: None, hasty: false, ..search };
            match lab.first(&mut [(0, best.questions())].into_iter(), patient) {
                Ok(Some((_, confirmed))) => (confirmed, how),
                _ => (flop, say!(hunt::NOT_SHRUNK)),
            }
        }
        best => (best.unwrap_or(flop), how),
    }
}

/// What further runs say of the cause of `flop`.
fn hints(arguments: &Arguments, lab: &Lab, dialect: &'static Dialect, flop: &Flop) -> Vec<Message> {
    let mut hints = Vec::new();
    let questions = flop.questions();
    if flop.is_slow() {
        return vec![say!(hunt::SLOW_CURE)];
    }
    if questions.len() > 1 && lab.passes(questions.chunks(1).map(<[_]>::to_vec).collect(), dialect)
    {
        hints.push(say!(hunt::STATE_LEFT));
    }
    if questions.iter().any(|case| case.map.size().rows != case.map.size().cols) {
        let swapped = Dialect { width_first: !dialect.width_first, ..*dialect };
        let others = hunt::inputs(lab.puzzle, dialect, arguments.seed).take(8).collect();
        if lab.passes(vec![questions], &swapped) && lab.passes(others, &swapped) {
            let order = if dialect.width_first { say!(hunt::WIDTH) } else { say!(hunt::HEIGHT) };
            hints.push(say!(hunt::SWAPPED, dialect = dialect.title, first = order));
        }
    }
    hints
}

fn tell(
    arguments: &Arguments,
    lab: &Lab,
    dialect: &'static Dialect,
    flop: &Flop,
    found: &Message,
) -> Outcome {
    let checked = debug::check(lab.puzzle, &flop.cases, &flop.ran.output, lab.any_valid);
    let diagnosis = if matches!(flop.kind, Kind::Wrong | Kind::Stuck) && !flop.is_slow() {
        let passes = |trap| lab.passes(vec![vec![trap]], dialect);
        hunt::diagnose(lab.puzzle, &flop.cases, &checked, &passes)
    } else {
        Diagnosis::default()
    };
    let mut notes = hints(arguments, lab, dialect, flop);
    lock(&lab.tally).hide();
    notes.push(flop.link(dialect, &checked, &arguments.base));
    let input = dialect.write(&flop.questions());
    if let Some(file) = &arguments.save {
        let saved = match fs::write(file, &input) {
            Ok(()) => say!(hunt::SAVED),
            Err(error) => say!(hunt::NOT_SAVED, reason = error.to_string()),
        };
        notes.push(saved.with("file", &*file.to_string_lossy()));
    }

    let language = report::language();
    let mut out = Vec::new();
    writeln!(out, "{}\n{}", flop.headline(arguments.timeout).word(language), found.word(language))?;
    flop.show(&input, &mut out)?;
    writeln!(out)?;
    if flop.kind == Kind::Wrong {
        check::write_verdicts(&flop.cases, &checked, false, &mut out)?;
    }
    check::write_diagnosis(&diagnosis, &mut out)?;
    notes.iter().try_for_each(|note| writeln!(out, "{}", note.word(language)))?;
    check::finish(&out, if flop.is_slow() { SLOW.into() } else { ExitCode::FAILURE })
}
