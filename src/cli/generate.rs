//! `gridlapse gen`: a random valid input.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use gridlapse::grid::Size;

use crate::{failure::Outcome, judge::Judge};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    judge: Judge,
    #[arg(long, value_name = "K", help = kinds_help())]
    kind: Option<String>,
    /// The height
    #[arg(long, value_name = "R", default_value_t = 15)]
    rows: u32,
    /// The width
    #[arg(long, value_name = "C", default_value_t = 31)]
    cols: u32,
    /// The same seed gives the same map, here and in the page
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

fn kinds_help() -> String {
    let mut help = String::from("The kind of map; the first is the default");
    for puzzle in gridlapse::puzzles::ALL {
        let kinds: Vec<&str> = puzzle.generators.iter().map(|kind| kind.id).collect();
        help.extend(["\n  ", puzzle.id, ": ", &kinds.join(", ")]);
    }
    help
}

pub fn run(Arguments { judge, kind, rows, cols, seed }: &Arguments) -> Outcome {
    let dialect = judge.dialect()?;
    let question = judge.puzzle.generate(kind.as_deref(), Size::new(*rows, *cols), *seed)?;
    io::stdout().write_all(dialect.write(&[question]).as_bytes())?;
    Ok(ExitCode::SUCCESS)
}
