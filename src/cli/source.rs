//! A file or standard input, read as a document.

use std::{
    borrow::Cow,
    fs::File,
    io::{self, Read, Seek},
    num::NonZeroU32,
    os::fd::AsFd,
    path::{Path, PathBuf},
};

use bytes::Bytes;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use gridlapse::{
    Document,
    input::{self, MAX_BYTES},
    puzzle::Puzzle,
    puzzles, say,
};

use crate::{failure::Failure, report};

/// The arguments that say what to read, and how.
#[derive(clap::Args)]
pub struct Source {
    /// The input; standard input if it is left out or is "-"
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub hints: Hints,
}

/// The arguments that say how to read an input.
#[derive(clap::Args)]
pub struct Hints {
    /// Read it as this puzzle, whatever its symbols suggest
    #[arg(long, value_parser = puzzle_parser())]
    pub puzzle: Option<&'static Puzzle>,
    /// Map Reduce's D, in place of the size line's
    #[arg(long, value_name = "D")]
    pub target: Option<u32>,
}

/// Parses the name of a puzzle.
pub fn puzzle_parser() -> impl TypedValueParser<Value = &'static Puzzle> {
    PossibleValuesParser::new(puzzles::ALL.iter().map(|puzzle| puzzle.id))
        .try_map(|id| puzzles::named(&id))
}

impl Source {
    /// Reads the input, and says on standard error what it was taken for.
    pub fn open(&self) -> Result<Document, Failure> {
        self.hints.open(self.file.as_deref())
    }
}

impl Hints {
    /// As [`Source::open`].
    pub fn open(&self, file: Option<&Path>) -> Result<Document, Failure> {
        let text = text(file)?;
        let mut document = Document::read(text.clone(), self.puzzle)
            .map_err(|problem| Failure::Input(problem, text))?;
        if let Some(target) = self.target {
            document.set_target(target);
        }
        report::recognised(&document);
        Ok(document)
    }
}

/// The text of `file`, or of standard input.
pub fn text(file: Option<&Path>) -> Result<Bytes, Failure> {
    let file = file.filter(|&path| path != "-");
    let opened =
        file.map_or_else(|| io::stdin().as_fd().try_clone_to_owned().map(File::from), File::open);
    let bytes = opened.and_then(bytes).map_err(|error| {
        let name = file.map_or("-".into(), Path::to_string_lossy);
        say!(cli::CANNOT_READ, file = &*name, reason = error.to_string())
    })?;
    if bytes.len() > MAX_BYTES {
        return Err(input::too_long().into());
    }
    Ok(Bytes::from_static(decode(bytes)))
}

/// They are kept until the process ends, so that threads can share maps without counting references.
fn bytes(mut file: File) -> io::Result<&'static [u8]> {
    let metadata = file.metadata()?;
    // A shell may hand over a file that is already partly read.
    if metadata.is_file() && metadata.len() > 0 && file.stream_position()? == 0 {
        // SAFETY: the map is only read. Another process changing the file meanwhile is not supported.
        return Ok(Box::leak(Box::new(unsafe { memmap2::Mmap::map(&file)? })));
    }
    let mut bytes = Vec::new();
    file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes.leak())
}

/// `bytes` as UTF-8, or as what their byte-order mark says. Valid UTF-8 is not copied.
fn decode(bytes: &[u8]) -> &[u8] {
    match encoding_rs::UTF_8.decode(bytes).0 {
        Cow::Borrowed(text) => text.as_bytes(),
        Cow::Owned(text) => text.leak().as_bytes(),
    }
}

/// The argument that picks one case.
#[derive(clap::Args)]
pub struct Case {
    /// The case, from 1
    #[arg(long = "case", value_name = "N", default_value = "1")]
    number: NonZeroU32,
}

impl Case {
    /// The case, from 0.
    pub const fn index(&self) -> usize {
        self.number.get() as usize - 1
    }
}
