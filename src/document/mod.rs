//! An input as a whole: its puzzle, its cases, and each problem placed in its text.

mod edit;
mod notes;
mod rewrite;

use bytes::Bytes;

use crate::{
    input::{self, Block, Dialect, Question, Reading},
    messages::Message,
    problem::Problem,
    puzzle::{Answer, Board, Puzzle},
    puzzles,
};

/// A text, read. Cases are counted from 0 here, and from 1 in all that people see.
///
/// ```
/// use gridlapse::Document;
///
/// let document = Document::read("1 4\nLXXL\n", None)?;
/// assert_eq!(document.puzzle().id, "swans");
/// assert_eq!(document.output()?, "1\n");
/// assert_eq!(document.board(0)?.steps().count(), 4);
/// # Ok::<(), gridlapse::problem::Problem>(())
/// ```
pub struct Document {
    text: Bytes,
    puzzle: &'static Puzzle,
    reading: Reading,
}

impl Document {
    /// Reads `text` as `puzzle`, or as whichever puzzle its symbols show.
    ///
    /// # Errors
    /// If it holds no map, or is past a limit. A bad case is an error only when it is used.
    pub fn read(text: impl Into<Bytes>, puzzle: Option<&'static Puzzle>) -> Result<Self, Problem> {
        let text = text.into();
        let candidates = puzzle.as_ref().map_or(puzzles::ALL, std::slice::from_ref);
        let dialects: Vec<&Dialect> =
            candidates.iter().flat_map(|puzzle| puzzle.dialects).collect();
        let reading = input::read(&text, &dialects)?;
        Ok(Self { puzzle: puzzles::named(reading.dialect.puzzle)?, text, reading })
    }

    /// Gives every case `target`, whatever its size line says, if the puzzle takes one.
    pub fn set_target(&mut self, target: u32) {
        let target = self.reading.dialect.target.map(|_| target);
        self.reading.blocks.iter_mut().flatten().for_each(|block| block.question.target = target);
    }

    /// The text that was read.
    pub const fn text(&self) -> &Bytes {
        &self.text
    }

    /// The puzzle that was recognised.
    pub const fn puzzle(&self) -> &'static Puzzle {
        self.puzzle
    }

    /// What the reader found.
    pub const fn reading(&self) -> &Reading {
        &self.reading
    }

    /// The number of cases, the unreadable ones included.
    pub const fn case_count(&self) -> usize {
        self.reading.blocks.len()
    }

    /// What was recognised, in a few words.
    pub fn description(&self) -> Message {
        let dialect = self.reading.dialect.title;
        say!(
            common::RECOGNISED,
            puzzle = self.puzzle.title,
            dialect = dialect,
            count = self.case_count()
        )
    }

    /// Case `index` and where it stands in the text.
    ///
    /// # Errors
    /// If there is no such case, or it could not be read.
    pub fn block(&self, index: usize) -> Result<&Block, Problem> {
        let Some(block) = self.reading.blocks.get(index) else {
            let number = index as u64 + 1;
            return Err(Problem::new(say!(
                common::NO_SUCH_CASE,
                number = number,
                count = self.case_count()
            )));
        };
        block.as_ref().map_err(Problem::clone)
    }

    /// The map and target of case `index`, whether or not it keeps the puzzle's rules.
    ///
    /// # Errors
    /// As [`Document::block`].
    pub fn question(&self, index: usize) -> Result<&Question, Problem> {
        Ok(&self.block(index)?.question)
    }

    /// Case `index`, ready to solve or step through.
    ///
    /// # Errors
    /// As [`Document::block`], or if the case breaks one of the puzzle's rules.
    pub fn board(&self, index: usize) -> Result<Box<dyn Board>, Problem> {
        (self.puzzle.open)(self.question(index)?).map_err(|problem| self.place(index, problem))
    }

    /// The answer to case `index`.
    ///
    /// # Errors
    /// As [`Document::board`], or if the case lacks its target.
    pub fn answer(&self, index: usize) -> Result<Answer, Problem> {
        self.board(index)?.answer().map_err(|problem| self.place(index, problem))
    }

    /// Checks that the cases are all there and all readable, without solving any.
    ///
    /// # Errors
    /// The first case that could not be read, or else what is wrong with the input as a whole.
    pub fn check_read(&self) -> Result<(), Problem> {
        let unread = self.reading.blocks.iter().filter_map(|block| block.as_ref().err());
        unread.chain(&self.reading.problems).next().cloned().map_or(Ok(()), Err)
    }

    /// The judge's output for the whole input.
    ///
    /// # Errors
    /// The first problem of the input or of any case.
    pub fn output(&self) -> Result<String, Problem> {
        self.check_read()?;
        let mut output = Vec::new();
        for index in 0..self.case_count() {
            self.answer(index)?.write(index + 1, &mut output);
        }
        Ok(String::from_utf8(output).unwrap_or_default()) // Answers are ASCII.
    }

    /// Gives a puzzle's `problem` its place in the text: its first cell, or else its case.
    pub fn place(&self, index: usize, problem: Problem) -> Problem {
        match (self.block(index), problem.cells.first()) {
            (Ok(block), Some(&cell)) => problem.at(block.locate(&self.text, cell)),
            (Ok(block), None) => problem.at(block.place(&self.text)),
            (Err(_), _) => problem,
        }
    }
}
