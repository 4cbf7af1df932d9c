//! Generators, checks of outputs and prints, mistakes, and the hunt.

mod check;
mod generate;
mod hunt;
mod inputs;
mod mistakes;
mod prints;

use std::{
    env,
    path::PathBuf,
    process::{self, Command},
    sync::LazyLock,
};

use gridlapse::{
    Document,
    debug::{self, Case},
    puzzle::Puzzle,
};

/// The statement's map, which loses five walls.
const STATEMENT: &str = "1\n6 13 15
#############
#S..#..##...#
###.##..#.#F#
#...##.##.###
#.#.........#
#############
";

/// The wrong programs in `student/`. Cargo builds no example for `--test debug`, so this does.
static STUDENT: LazyLock<PathBuf> = LazyLock::new(|| {
    let program = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("student");
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.args(["--edition=2024", "-Copt-level=1", "tests/debug/student/main.rs", "-o"]);
    assert!(rustc.arg(&program).status().unwrap().success());
    program
});

fn read(text: &str) -> (&'static Puzzle, Vec<Case>) {
    let document = Document::read(text.to_owned(), None).unwrap();
    (document.puzzle(), debug::cases(&document).unwrap())
}

/// The command line, in English, with the words of `arguments`.
fn gridlapse(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridlapse"));
    command.env("LC_ALL", "C").env("RUST_BACKTRACE", "0").args(arguments.split(' '));
    command
}

/// Checks how a command ended, and returns its standard output and then its standard error.
#[track_caller]
fn ended(output: std::io::Result<process::Output>, code: i32) -> (String, String) {
    let output = output.unwrap();
    let [out, errors] = [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    assert_eq!(output.status.code(), Some(code), "{out}{errors}");
    (out, errors)
}

#[track_caller]
fn assert_says(said: &str, part: &str) {
    assert!(said.contains(part), "{part:?} is not in:\n{said}");
}
