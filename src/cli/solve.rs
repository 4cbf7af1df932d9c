//! `gridlapse solve`. Cases are independent, so they are solved on all cores.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use gridlapse::problem::Problem;
use rayon::prelude::*;

use crate::{
    failure::{Failure, Outcome},
    source::Source,
};

/// Below this many bytes, starting threads takes longer than solving.
const WORTH_THREADS: usize = 64 << 10;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let document = arguments.source.open()?;
    document.check_read().map_err(Failure::within(&document))?;
    let cases = 0..document.case_count();
    let solve = |index: usize| {
        let mut output = Vec::new();
        document.answer(index)?.write(index + 1, &mut output);
        Ok(output)
    };
    let outputs: Vec<Result<Vec<u8>, Problem>> =
        if cases.len() > 1 && document.text().len() >= WORTH_THREADS {
            cases.into_par_iter().map(solve).collect()
        } else {
            cases.map(solve).collect()
        };
    // Nothing is printed unless every case has an answer, so a part is never taken for the whole.
    let outputs: Vec<Vec<u8>> =
        outputs.into_iter().collect::<Result<_, _>>().map_err(Failure::within(&document))?;
    let mut stdout = io::BufWriter::with_capacity(1 << 16, io::stdout().lock());
    outputs.iter().try_for_each(|output| stdout.write_all(output))?;
    stdout.flush()?;
    Ok(ExitCode::SUCCESS)
}
