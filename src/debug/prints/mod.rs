//! Where the grids or the table that a program printed first leave the right run.
//!
//! Programs differ in what they mark and where they stop, so only a difference that a right program
//! could not have printed is a fault.

mod grids;
mod table;

pub use grids::check_grids;
pub use table::{Never, Numbering, check_table};

use crate::{
    grid::{Pos, Size},
    messages::Message,
    problem::Problem,
    puzzle::Run,
};

/// What some prints came to.
#[derive(Debug)]
pub struct Finding {
    /// Where they leave the right run, or that they do not.
    pub remark: Message,
    /// The step of the right run to look at.
    pub step: u32,
    /// The layer of the search inside that step, for a table of its distances.
    pub layer: Option<u32>,
    /// The first cell that differs, if any does.
    pub departure: Option<Departure>,
}

/// The first cell at which prints are wrong, and the cells around it.
#[derive(Debug, Default)]
pub struct Departure {
    /// The cell.
    pub cell: Pos,
    /// The top left of the cells around it.
    pub corner: Pos,
    /// How many columns they have.
    pub cols: u32,
    /// Those cells in reading order: as they were printed, and as they should have been.
    pub texts: Vec<[String; 2]>,
}

impl Finding {
    /// Prints that go wrong at `cell` in `round`. `texts` gives any cell as printed and as right.
    fn parting(
        size: Size,
        cell: u32,
        when: Message,
        step: u32,
        texts: &dyn Fn(usize) -> [String; 2],
    ) -> Self {
        const SHOWN: Size = Size::new(7, 9);
        let [found, wanted] = texts(cell as usize);
        let cell = size.pos(cell);
        let [rows, cols] = size.window(cell, SHOWN);
        let corner = Pos::new(rows.start, cols.start);
        let mut departure = Departure { cell, corner, cols: cols.len() as u32, texts: Vec::new() };
        for row in rows {
            for col in cols.clone() {
                departure.texts.push(texts(size.index(Pos::new(row, col)) as usize));
            }
        }
        Self {
            remark: say!(check::PARTS, when = when, cell = cell, found = found, wanted = wanted),
            step,
            layer: None,
            departure: Some(departure),
        }
    }
}

/// The step of `round` that changes `cell`, or else the one that completes the round.
fn step_at(run: &mut dyn Run, round: u32, cell: u32) -> u32 {
    let Some(before) = round.checked_sub(1) else { return 0 };
    let last = run.step_of_round(round);
    let mut steps = run.step_of_round(before) + 1..last;
    steps
        .find(|&step| run.step(step).is_some_and(|step| step.cells.contains(&cell)))
        .unwrap_or(last)
}

/// What stands between the cells of a row that is printed as a list or a table.
const fn is_separator(symbol: char) -> bool {
    matches!(symbol, ' ' | '\t' | ',' | '[' | ']' | '{' | '}' | '\'' | '"' | '|' | '\u{a0}')
}

/// Refuses prints in which `found` rows of the right width do not make whole grids.
fn require_whole(size: Size, found: usize) -> Result<(), Problem> {
    if found > 0 && found.is_multiple_of(size.rows as usize) {
        return Ok(());
    }
    let cause = say!(check::NO_GRID, rows = size.rows, cols = size.cols, found = found);
    Err(Problem::new(cause).cured_by(say!(check::NO_GRID_CURE)))
}
