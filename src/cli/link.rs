//! `gridlapse link`: an address that opens an input in the playground.

use std::{
    io::{self, Write},
    process::ExitCode,
    slice,
};

use gridlapse::{
    say,
    share::{LOCAL_BASE, Link},
};

use crate::{
    failure::{Failure, Outcome},
    report,
    source::{Case, Source},
};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    case: Case,
    /// The step to show, as the page counts them
    #[arg(long, value_name = "N", default_value = "0")]
    step: u32,
    /// The address of the playground
    #[arg(long, value_name = "URL", default_value = LOCAL_BASE)]
    base: String,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let Arguments { source, case, step, base } = arguments;
    let document = source.open()?;
    let (index, failure) = (case.index(), Failure::within(&document));
    document.check_read().map_err(&failure)?;
    let block = document.block(index).map_err(&failure)?;
    if *step > 0 {
        let last = document.board(index).map_err(&failure)?.run().last_step();
        if *step > last {
            return Err(say!(share::PAST_THE_END, step = *step, last = last).into());
        }
    }

    let url = |text, case| Link { text, case, step: *step, puzzle: source.hints.puzzle }.url(base);
    let whole = if source.hints.target.is_some() {
        // The link must hold the target, which the text does not.
        let blocks = document.reading().blocks.iter().flatten();
        let questions: Vec<_> = blocks.map(|block| block.question.clone()).collect();
        document.reading().dialect.write(&questions)
    } else {
        String::from_utf8_lossy(document.text()).into_owned()
    };
    let url = url(whole, index as u32).or_else(|_| {
        let alone = url(block.dialect.write(slice::from_ref(&block.question)), 0)?;
        let note = say!(share::ONE_CASE, number = index + 1);
        _ = writeln!(io::stderr(), "{}", note.word(report::language()));
        Ok::<_, Failure>(alone)
    })?;
    writeln!(io::stdout(), "{url}")?;
    Ok(ExitCode::SUCCESS)
}
