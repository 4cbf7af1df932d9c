//! The ways that a command can fail, and how each ends the process.

use std::{io, process::ExitCode};

use bytes::Bytes;
use gridlapse::{Document, messages::Message, problem::Problem, say};

use crate::report;

/// How a command ends: with its own exit code, or with a failure to report.
pub type Outcome = Result<ExitCode, Failure>;

/// Why a command could not do its job.
pub enum Failure {
    /// A problem, and the text that its place refers to.
    Input(Problem, Bytes),
    /// Standard output could not be written.
    Output(io::Error),
}

impl Failure {
    /// A problem in `document`.
    pub fn within(document: &Document) -> impl Fn(Problem) -> Self {
        |problem| Self::Input(problem, document.text().clone())
    }

    /// Reports the failure, and returns the exit code.
    pub fn exit(self) -> ExitCode {
        match self {
            Self::Input(problem, text) => report::error(&problem, &text),
            // Whoever was reading has all that they wanted.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Output(error) => {
                return Self::from(say!(cli::CANNOT_PRINT, reason = error.to_string())).exit();
            }
        }
        ExitCode::from(2)
    }
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self::Input(problem, Bytes::new())
    }
}

impl From<Message> for Failure {
    fn from(cause: Message) -> Self {
        Problem::new(cause).into()
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}
