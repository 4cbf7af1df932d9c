//! A failed run, and the report on it.

use std::{
    io::{self, Write},
    process::ExitStatus,
    slice,
    time::Duration,
};

use gridlapse::{
    debug::{Case, Report},
    input::{Dialect, Question},
    messages::{Message, is_unseen},
    say,
    share::Link,
};

use super::{
    child::{MOST_MEMORY, Ran},
    tally::{is_tiny, largest, seconds},
};
use crate::report::language;

/// The most lines of an input or output that are printed whole, and how many are of a longer one.
const LINES: usize = 40;
const OPENING: usize = 10;
const WIDTH: usize = 100;

/// A way to fail. Shrinking keeps to one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Wrong,
    Crash(ExitStatus),
    Flood,
    /// It was stopped for taking too much memory.
    Swollen,
    /// It was stopped at the limit.
    Stuck,
    /// It was right, but past the limit.
    Late,
}

pub struct Flop {
    pub kind: Kind,
    pub cases: Vec<Case>,
    pub ran: Ran,
}

impl Flop {
    pub fn questions(&self) -> Vec<Question> {
        self.cases.iter().map(|case| case.question.clone()).collect()
    }

    /// Whether nothing is known against the program but what it costs.
    pub fn is_slow(&self) -> bool {
        self.kind == Kind::Late
            || matches!(self.kind, Kind::Stuck | Kind::Swollen) && !is_tiny(&self.cases)
    }

    /// `message` with the number of cases and the size of the largest.
    pub fn sized(&self, message: Message) -> Message {
        let size = largest(&self.cases);
        let input = say!(hunt::SIZE, count = self.cases.len(), rows = size.rows, cols = size.cols);
        message.with("input", input)
    }

    pub fn headline(&self, timeout: Duration) -> Message {
        self.sized(match self.kind {
            Kind::Wrong => say!(hunt::WRONG),
            Kind::Crash(status) => say!(hunt::CRASH, status = status.to_string()),
            Kind::Swollen => say!(hunt::SWOLLEN, limit = MOST_MEMORY),
            Kind::Flood => say!(hunt::FLOOD),
            Kind::Late => say!(hunt::LATE, took = seconds(self.ran.took), limit = seconds(timeout)),
            Kind::Stuck if self.is_slow() => say!(hunt::SLOW, limit = seconds(timeout)),
            Kind::Stuck => say!(hunt::ENDLESS, took = self.ran.took.as_secs()),
        })
    }

    /// Prints the input, both outputs, and the end of standard error.
    pub fn show(&self, input: &str, out: &mut impl Write) -> io::Result<()> {
        let mut expected = Vec::new();
        (1..).zip(&self.cases).for_each(|(number, case)| case.answer.write(number, &mut expected));
        section(&say!(hunt::INPUT), input, out)?;
        section(&say!(hunt::EXPECTED), &String::from_utf8_lossy(&expected), out)?;
        section(&say!(hunt::PRINTED), &self.ran.output, out)?;
        let errors: Vec<&str> = self.ran.errors.lines().collect();
        // A Java trace names its cause first, and a Python one last.
        let errors = match errors.len() {
            0 => return Ok(()),
            1..=12 => errors.join("\n"),
            all => [&errors[..5], &["⋯"], &errors[all - 6..]].concat().join("\n"),
        };
        section(&say!(hunt::ERRORS), &errors, out)
    }

    /// Where to watch the case that went wrong.
    pub fn link(&self, dialect: &Dialect, report: &Report, base: &str) -> Message {
        let (questions, case) = (self.questions(), report.first_wrong().unwrap_or(0));
        let whole = Link { case: case as u32, ..Link::to(dialect.write(&questions)) };
        let alone = |_| Link::to(dialect.write(slice::from_ref(&questions[case]))).url(base);
        whole
            .url(base)
            .or_else(alone)
            .map_or(say!(hunt::NO_LINK), |url| say!(hunt::LINK, url = url))
    }
}

/// Prints the start of `text` under `title`, safe for a terminal.
fn section(title: &Message, text: &str, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "\n{}", title.word(language()))?;
    let all = text.lines().count();
    for line in text.lines().take(if all > LINES { OPENING } else { LINES }) {
        let shown = &line[..line.floor_char_boundary(WIDTH)];
        let clip = if shown.len() < line.len() { "⋯" } else { "" };
        writeln!(out, "{}{clip}", shown.replace('\t', " ").replace(is_unseen, "\u{fffd}"))?;
    }
    match all {
        0 => writeln!(out, "{}", say!(hunt::NOTHING).word(language())),
        1..=LINES => Ok(()),
        _ => writeln!(out, "{}", say!(hunt::MORE_LINES, count = all - OPENING).word(language())),
    }
}
