//! A verdict on each case of an output, with the first thing that is wrong with it.

use super::output::{Output, Printed, head};
use crate::{
    Document,
    grid::Map,
    input::Question,
    messages::Message,
    problem::Problem,
    puzzle::{Answer, Puzzle},
};

/// A valid case and its right answer.
#[derive(Clone, Debug)]
pub struct Case {
    /// What is asked.
    pub question: Question,
    /// What must be printed.
    pub answer: Answer,
}

/// Solves every case of `document`.
///
/// # Errors
/// The first problem of the input or of any case.
pub fn cases(document: &Document) -> Result<Vec<Case>, Problem> {
    document.check_read()?;
    let mut cases = Vec::new();
    for index in 0..document.case_count() {
        let question = document.question(index)?.clone();
        cases.push(Case { question, answer: document.answer(index)? });
    }
    Ok(cases)
}

/// The verdict on one case.
#[derive(Debug)]
pub struct Verdict {
    /// Whether the judge would accept it.
    pub is_right: bool,
    /// What is wrong, or that nothing is.
    pub remark: Message,
    /// A wrong map of the right size, as it was printed.
    pub map: Option<Map>,
    /// The cells in which that differs from the right one, as `row * cols + col`.
    pub cells: Vec<u32>,
}

/// The verdict on a whole output.
#[derive(Debug)]
pub struct Report<'a> {
    /// One for each case.
    pub verdicts: Vec<Verdict>,
    /// The output that was judged.
    pub output: Output<'a>,
}

impl Report<'_> {
    /// The first case that is wrong.
    pub fn first_wrong(&self) -> Option<usize> {
        self.verdicts.iter().position(|verdict| !verdict.is_right)
    }

    /// Whether the judge would accept the output.
    pub fn is_right(&self) -> bool {
        self.first_wrong().is_none() && self.output.extra.is_none()
    }

    /// The objection to a line that belongs to no case.
    pub fn extra(&self) -> Option<Message> {
        self.output.extra.map(|(line, text)| say!(check::EXTRA, line = line, found = clipped(text)))
    }

    /// The verdict in one line.
    pub fn summary(&self) -> Message {
        let wrong = self.verdicts.iter().filter(|verdict| !verdict.is_right).count();
        let summary = match (wrong, self.output.extra) {
            (0, None) => say!(check::ALL_RIGHT),
            (0, _) => say!(check::ONLY_EXTRA),
            _ => say!(check::SOME_WRONG, wrong = wrong),
        };
        summary.with("count", self.verdicts.len())
    }
}

/// Judges `output`. With `any_valid`, a map need only be one that the puzzle's review allows.
///
/// ```
/// use gridlapse::{Document, debug};
///
/// let document = Document::read("1 2\nLL\n", None)?;
/// let (puzzle, cases) = (document.puzzle(), debug::cases(&document)?);
/// let report = debug::check(puzzle, &cases, "1\n", false);
/// assert_eq!(report.verdicts[0].remark.to_string(), r#"Got "1"; expected "0"."#);
/// assert_eq!(debug::diagnose(puzzle, &cases, &report).fits[0].mistake.id, "melt-first");
/// # Ok::<(), gridlapse::problem::Problem>(())
/// ```
pub fn check<'a>(puzzle: &Puzzle, cases: &[Case], output: &'a str, any_valid: bool) -> Report<'a> {
    let output = Output::split(output, cases);
    let mut verdicts = Vec::new();
    for (index, (case, printed)) in cases.iter().zip(&output.cases).enumerate() {
        let mut verdict =
            Verdict { is_right: false, remark: say!(check::RIGHT), map: None, cells: Vec::new() };
        match (printed_map(&case.answer, index, printed), &case.answer.map) {
            (Err(remark), _) => verdict.remark = remark,
            (Ok(Some(map)), Some(right)) if map != *right => {
                let review = puzzle.coach.review.and_then(|review| review(&case.question, &map));
                if any_valid && review.as_ref().is_some_and(|review| review.is_valid) {
                    (verdict.is_right, verdict.remark) = (true, say!(check::VALID));
                } else {
                    verdict.remark =
                        review.map_or(say!(check::MAP_DIFFERS), |review| review.remark);
                    for (cell, (own, right)) in
                        (0..).zip(map.to_cells().iter().zip(right.to_cells()))
                    {
                        verdict.cells.extend((*own != right).then_some(cell));
                    }
                    verdict.map = Some(map);
                }
            }
            _ => verdict.is_right = true,
        }
        verdicts.push(verdict);
    }
    Report { verdicts, output }
}

/// The map that was printed, if the first line and the shape of the rest are those of `answer`.
fn printed_map(answer: &Answer, index: usize, printed: &Printed) -> Result<Option<Map>, Message> {
    let (wanted, size) = (head(answer, index), answer.map.as_ref().map(Map::size));
    let rows = size.map_or(0, |size| size.rows);
    if printed.head.is_empty() {
        return Err(say!(check::MISSING, wanted = wanted));
    } else if printed.head != wanted {
        return Err(say!(check::DIFFERS, found = clipped(printed.head), wanted = wanted));
    } else if printed.rows.len() != rows as usize {
        return Err(say!(check::ROW_COUNT, found = printed.rows.len(), wanted = rows));
    }
    let Some(size) = size else { return Ok(None) };
    let mut cells = Vec::new();
    for (row, &text) in printed.rows.iter().enumerate() {
        if text.len() != size.cols as usize || !text.is_ascii() {
            return Err(say!(
                check::ROW_WIDTH,
                row = row,
                wanted = size.cols,
                found = clipped(text)
            ));
        }
        cells.extend_from_slice(text.as_bytes());
    }
    Ok(Some(Map::new(size, cells)))
}

/// The start of `text`, which may be of any length.
pub(super) fn clipped(text: &str) -> String {
    const SHOWN: usize = 48;
    let shown = &text[..text.floor_char_boundary(SHOWN)];
    String::from(shown) + if shown.len() < text.len() { "⋯" } else { "" }
}
