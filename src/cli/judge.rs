//! The arguments that name a puzzle, and the form in which to write its input.

use gridlapse::{input::Dialect, puzzle::Puzzle, say};

use crate::{failure::Failure, source::puzzle_parser};

#[derive(clap::Args)]
pub struct Judge {
    /// The puzzle
    #[arg(long, value_parser = puzzle_parser())]
    pub puzzle: &'static Puzzle,
    /// The judge whose form of input to write [default: the puzzle's first]
    #[arg(long, value_parser = dialect_names())]
    dialect: Option<String>,
}

fn dialect_names() -> Vec<&'static str> {
    let dialects = gridlapse::puzzles::ALL.iter().flat_map(|puzzle| puzzle.dialects);
    dialects.map(|dialect| dialect.id).collect()
}

impl Judge {
    pub fn dialect(&self) -> Result<&'static Dialect, Failure> {
        let dialects = self.puzzle.dialects;
        let Some(name) = self.dialect.as_deref() else { return Ok(&dialects[0]) };
        dialects.iter().find(|dialect| dialect.id == name).ok_or_else(|| {
            let known: Vec<&str> = dialects.iter().map(|dialect| dialect.id).collect();
            say!(hunt::NO_SUCH_DIALECT, puzzle = self.puzzle.id, name = name, known = known).into()
        })
    }
}
