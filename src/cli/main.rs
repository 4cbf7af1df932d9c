//! The command line: a thin door on the library.

mod failure;
mod generate;
mod judge;
mod link;
mod render;
mod report;
mod solve;
mod source;
mod steps;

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
        Command::Render(arguments) => render::run(&arguments),
        Command::Link(arguments) => link::run(&arguments),
    };
    outcome.unwrap_or_else(failure::Failure::exit)
}
