//! What is said on standard error.

use std::{
    env,
    io::{self, Write},
};

use gridlapse::{Document, messages::Language, problem::Problem};

/// The language of the locale.
pub fn language() -> Language {
    let mut set = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().flat_map(env::var);
    set.find(|tag| !tag.is_empty()).map(|tag| Language::from_tag(&tag)).unwrap_or_default()
}

/// Reports `problem`, whose place is in `text`.
pub fn error(problem: &Problem, _text: &[u8]) {
    _ = writeln!(io::stderr(), "error: {problem}");
}

/// Says what was recognised, and what should be known about it.
pub fn recognised(document: &Document) {
    for note in document.notes() {
        _ = writeln!(io::stderr(), "note: {}", note.cause.word(language()));
    }
}
