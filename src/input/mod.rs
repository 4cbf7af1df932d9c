//! Pasted text to maps.
//!
//! Find the runs of map rows first, then let the numbers just above a run confirm it. Whatever is
//! left is prose. `docs/input.md` gives the rules; the modules apply them in this order:
//!
//! | modules | make |
//! | --- | --- |
//! | `clean` | the whole reading at once, if the text is exactly a judge's input |
//! | `glyph`, `words`, `margin`, `tally`, `lines` | rows, numbers and prose |
//! | `gather`, `promise`, `run`, `bare`, `objection`, `likeness`, `rows`, `found` | cases |
//! | `settle` | the reading |

mod bare;
mod block;
mod clean;
mod dialect;
mod faults;
mod found;
mod gather;
mod glyph;
mod likeness;
mod lines;
mod margin;
mod objection;
mod promise;
mod rows;
mod run;
mod settle;
mod shape;
mod tally;
mod token;
mod words;

use std::ops::Range;

use bytes::Bytes;

pub use block::{Block, is_line_end};
pub use dialect::{Dialect, Question};
pub use faults::too_long;

use crate::problem::Problem;

/// The most cells that one map may have.
pub const MAX_CELLS: usize = 25_000_000;
/// The most cases that one input may have.
pub const MAX_CASES: usize = 1_000_000;
/// The most bytes that one input may have.
pub const MAX_BYTES: usize = 256 << 20;

/// What was found in a text.
#[derive(Debug)]
pub struct Reading {
    /// The form that the text has.
    pub dialect: &'static Dialect,
    /// The cases in order; at least one. A case that cannot be read does not hide the others.
    pub blocks: Vec<Result<Block, Problem>>,
    /// Errors that belong to no one case, such as a wrong count.
    pub problems: Vec<Problem>,
    /// What was accepted but should be known, such as a swapped size.
    pub notes: Vec<Problem>,
    /// The lines, from 1, that were passed over as prose or output.
    pub skipped: Vec<Range<u32>>,
}

/// Reads `text`, which is UTF-8 or some other superset of ASCII, as one of `dialects`.
///
/// ```
/// use gridlapse::{input, puzzles};
///
/// let dialects: Vec<_> = puzzles::ALL.iter().flat_map(|puzzle| puzzle.dialects).collect();
/// let reading = input::read(&"My lake:\n// lxxl\n".into(), &dialects)?;
/// assert_eq!(reading.dialect.title, "BOJ 3197");
/// assert_eq!(reading.blocks[0].clone()?.question.map.to_string(), "LXXL\n");
/// # Ok::<(), gridlapse::problem::Problem>(())
/// ```
///
/// # Errors
/// If it holds no map, or is past a limit.
pub fn read(text: &Bytes, dialects: &[&'static Dialect]) -> Result<Reading, Problem> {
    if text.len() > MAX_BYTES {
        return Err(too_long());
    }
    // Old editors end a file with Ctrl-Z, and C buffers with NUL.
    let length = text.iter().rposition(|byte| !matches!(byte, 0 | 0x1a)).map_or(0, |last| last + 1);
    let text = &text.slice(..length);
    if let Some(reading) = dialects.iter().find_map(|dialect| clean::read(text, dialect)) {
        return Ok(reading);
    }
    if crate::LEAN {
        // The page hands any other text to the whole module.
        return Err(Problem::new(say!(input::NO_MAP)));
    }
    let mut found = find(text, dialects, dialects)?;
    let dialect = settle::dialect(&found).ok_or_else(|| faults::no_map(dialects))?;
    if found.iter().any(|case| !case.is_certain && case.dialect.puzzle != dialect.puzzle) {
        // Maps without pieces were guessed at before the text's puzzle was known.
        found = find(text, dialects, &[dialect])?;
    }
    if found.is_empty() {
        return Err(faults::no_map(dialects));
    }
    Ok(settle::reading(text, found, dialect))
}

/// The cases in `text`. A map without pieces is taken to be of one of `guesses`.
fn find(
    text: &Bytes,
    dialects: &[&'static Dialect],
    guesses: &[&'static Dialect],
) -> Result<Vec<found::Found>, Problem> {
    let lexer = words::Lexer::new(text, dialects);
    let mut gatherer = gather::Gatherer::new(found::Cases::new(text, &lexer, dialects, guesses));
    if !dialects.is_empty() {
        lines::scan(&lexer, &mut gatherer);
    }
    gatherer.finish().map_err(|mut refusal| {
        settle::place(&mut refusal, text, block::Cursor::START);
        refusal
    })
}
