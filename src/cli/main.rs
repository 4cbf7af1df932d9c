//! The command line: a thin door on the library.

mod check;
mod failure;
mod generate;
mod hunt;
mod judge;
mod link;
mod render;
mod report;
mod solve;
mod source;
mod steps;
mod traps;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Solves three grid puzzles, and shows how: Map Reduce, fire and swans.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Print the judge's output for an input
    Solve(solve::Arguments),
    /// Print the map after each removal, second or day
    Steps(steps::Arguments),
    /// Print a random valid input
    Gen(generate::Arguments),
    /// Judge a program's output, and name the mistake behind it
    Check(check::Arguments),
    /// Print a smallest input for each known mistake
    Traps(traps::Arguments),
    /// Run a program until it fails, and shrink the input on which it does
    Hunt(hunt::Arguments),
    /// Draw a step as a PNG, or the run as a GIF
    Render(render::Arguments),
    /// Print an address that opens the input in the playground
    Link(link::Arguments),
}

fn main() -> ExitCode {
    let outcome = match Arguments::parse().command {
        Command::Solve(arguments) => solve::run(&arguments),
        Command::Steps(arguments) => steps::run(&arguments),
        Command::Gen(arguments) => generate::run(&arguments),
        Command::Check(arguments) => check::run(&arguments),
        Command::Traps(arguments) => traps::run(&arguments),
        Command::Hunt(arguments) => hunt::run(&arguments),
        Command::Render(arguments) => render::run(&arguments),
        Command::Link(arguments) => link::run(&arguments),
    };
    outcome.unwrap_or_else(failure::Failure::exit)
}
