//! `gridlapse steps`: the maps that a right program would print, to diff against one's own.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use gridlapse::say;

use crate::{
    failure::{Failure, Outcome},
    source::{Case, Source},
};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    case: Case,
    /// Print only the map after this many removals, seconds or days
    #[arg(long, value_name = "N")]
    at: Option<u32>,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let document = arguments.source.open()?;
    let (index, failure) = (arguments.case.index(), Failure::within(&document));
    document.check_read().map_err(&failure)?;
    let answer = document.answer(index).map_err(&failure)?;
    let mut run = document.board(index).map_err(&failure)?.run();
    let rounds = match arguments.at {
        Some(at) if at > run.last_round() => {
            return Err(say!(cli::PAST_THE_END, at = at, last = run.last_round()).into());
        }
        Some(at) => at..=at,
        None => 0..=run.last_round(),
    };

    let mut stdout = io::stdout().lock();
    let mut text = Vec::new();
    for round in rounds {
        let (title, map) = run.frame(round);
        writeln!(text, "{title}")?;
        map.write(&mut text);
        text.push(b'\n');
        stdout.write_all(&text)?;
        text.clear();
    }
    if arguments.at.is_none() {
        answer.write(index + 1, &mut text);
        stdout.write_all(&text)?;
    }
    Ok(ExitCode::SUCCESS)
}
