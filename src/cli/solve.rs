//! `gridlapse solve`. Cases are independent, so they are solved on all cores.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use gridlapse::puzzle::Answer;
use rayon::prelude::*;

use crate::{
    failure::{Failure, Outcome},
    source::Source,
};

/// Below this many bytes, starting threads takes longer than solving.
const WORTH_THREADS: usize = 64 << 10;
/// Output is gathered into writes of at least this many bytes.
const WORTH_WRITING: usize = 64 << 10;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let document = arguments.source.open()?;
    document.check_read().map_err(Failure::within(&document))?;
    let cases = 0..document.case_count();
    let solve = |index| document.answer(index);
    let answers: Vec<_> = if cases.len() > 1 && document.text().len() >= WORTH_THREADS {
        cases.into_par_iter().map(solve).collect()
    } else {
        cases.map(solve).collect()
    };
    // Nothing is printed unless every case has an answer, so a part is never taken for the whole.
    let answers: Vec<Answer> =
        answers.into_iter().collect::<Result<_, _>>().map_err(Failure::within(&document))?;
    let (mut stdout, mut text) = (io::stdout().lock(), Vec::new());
    for (answer, number) in answers.iter().zip(1..) {
        answer.write(number, &mut text);
        if text.len() >= WORTH_WRITING || number == answers.len() {
            stdout.write_all(&text)?;
            text.clear();
        }
    }
    Ok(ExitCode::SUCCESS)
}
