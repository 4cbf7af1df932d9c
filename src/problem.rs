//! What is wrong with an input: the cause, the cure and the place.

use std::{error::Error, fmt, ops};

use crate::{grid::Pos, messages::Message};

/// A place in a text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Place {
    /// The line, from 1.
    pub line: u32,
    /// The character in that line, from 1.
    pub column: u32,
    /// The bytes of the text to mark.
    pub bytes: ops::Range<usize>,
}

/// Why an input, or one case of it, cannot be used; or a note on one that can.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem(Box<Details>);

/// The parts of a [`Problem`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Details {
    /// What is wrong.
    pub cause: Message,
    /// What to do about it.
    pub cure: Option<Message>,
    /// Where it is in the text.
    pub place: Option<Place>,
    /// The cells that break a rule.
    pub cells: Vec<Pos>,
}

impl Problem {
    /// A problem with only a cause.
    pub fn new(cause: Message) -> Self {
        Self(Box::new(Details { cause, cure: None, place: None, cells: Vec::new() }))
    }

    /// Says what to do about it.
    #[must_use]
    pub fn cured_by(mut self, cure: Message) -> Self {
        self.cure = Some(cure);
        self
    }

    /// Says where it is in the text.
    #[must_use]
    pub fn at(mut self, place: Place) -> Self {
        self.place = Some(place);
        self
    }

    /// Says which cells break the rule.
    #[must_use]
    pub fn on(mut self, cells: Vec<Pos>) -> Self {
        self.cells = cells;
        self
    }

    /// The key of the cause, such as `input.row-width`, for programs to tell problems apart.
    pub fn kind(&self) -> &'static str {
        self.cause.wording.key
    }
}

impl ops::Deref for Problem {
    type Target = Details;

    fn deref(&self) -> &Details {
        &self.0
    }
}

impl ops::DerefMut for Problem {
    fn deref_mut(&mut self) -> &mut Details {
        &mut self.0
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        if let Some(Place { line, column, .. }) = self.place {
            write!(formatter, "line {line}, column {column}: ")?;
        }
        self.cause.fmt(formatter)
    }
}

impl Error for Problem {}
