//! The reader, through the public API and the command line.

mod edits;
mod examples;
mod files;
mod forms;
mod gallery;
mod invariants;
mod links;
mod properties;

use gridlapse::{Document, input::Question, problem::Problem};

/// The cases of `text`, or its first reading error.
fn questions(text: &str) -> Result<Vec<Question>, Problem> {
    let document = Document::read(text.to_owned(), None)?;
    document.check_read()?;
    (0..document.case_count()).map(|index| document.question(index).cloned()).collect()
}

/// A fixed run of `cases` examples, the same every time.
fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(5427);
    let config = proptest::test_runner::Config::default();
    // `PROPTEST_CASES` asks for a longer run.
    let cases = if std::env::var_os("PROPTEST_CASES").is_some() { config.cases } else { cases };
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..config }
}
