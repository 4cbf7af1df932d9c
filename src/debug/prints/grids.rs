//! Grids printed once a round. A symbol that the puzzle does not have is the program's own mark for
//! a visited cell, and is right wherever a piece could have been.

use super::{Finding, is_separator, require_whole, step_at, table};
use crate::{
    debug::output::lines,
    input::Question,
    problem::Problem,
    puzzle::{Puzzle, Run},
};

/// The cells of all the grids in `text`, in the puzzle's own symbols.
fn read(puzzle: &Puzzle, cols: usize, rows: usize, text: &str) -> Vec<u8> {
    let own = |byte: u8| {
        puzzle.dialects.iter().find_map(|dialect| {
            Some(dialect.symbols[dialect.written.iter().position(|&known| known == byte)?])
        })
    };
    // Every line that could be a row, and those that are surely no ruler or step number.
    let (mut likely, mut sure) = (Vec::new(), Vec::new());
    for (_, line) in lines(text) {
        let row: Vec<u8> =
            line.chars().filter(|&at| !is_separator(at)).map(|at| at as u8).collect();
        let is_word = |pair: &[u8]| pair[0] != pair[1] && pair.iter().all(u8::is_ascii_lowercase);
        let is_plain = line.chars().all(|at| at.is_ascii() || is_separator(at));
        if row.len() == cols && is_plain && !row.windows(2).any(is_word) {
            likely.extend(row.iter().map(|&byte| own(byte).unwrap_or(byte)));
            if row.iter().any(|&byte| own(byte).is_some()) {
                sure.extend_from_slice(&likely[likely.len() - cols..]);
            }
        }
    }
    if !sure.is_empty() && sure.len().is_multiple_of(rows * cols) { sure } else { likely }
}

/// Compares the grids in `text` with the rounds of `run`. The first may be round 0 or round 1.
///
/// # Errors
/// If `text` does not hold whole grids of the map's size.
pub fn check_grids(
    puzzle: &Puzzle,
    question: &Question,
    run: &mut dyn Run,
    text: &str,
) -> Result<Finding, Problem> {
    let (size, given) = (question.map.size(), question.map.to_cells());
    let cells = read(puzzle, size.cols as usize, size.rows as usize, text);
    let has_symbols = cells.iter().any(|&cell| puzzle.symbols.iter().any(|own| own.byte == cell));
    if !has_symbols && table::read(size, text).len() >= size.area() {
        return Err(Problem::new(say!(check::IS_TABLE)).cured_by(say!(check::IS_TABLE_CURE)));
    }
    require_whole(size, cells.len() / size.cols as usize)?;
    let grids: Vec<&[u8]> = cells.chunks(size.area()).collect();

    let ground = puzzle.symbols[0].byte;
    let is_mark =
        |byte: u8| puzzle.symbols.iter().all(|own| own.byte != byte || own.count.is_some());
    let walked = puzzle.coach.walker.as_ref().map(|walker| (walker.times)(question));
    // A program that marks the walker's cells at all must mark them all.
    let shows_walk = walked.is_some()
        && cells.iter().zip(given.iter().cycle()).any(|(&is, &was)| is_mark(is) && !is_mark(was));
    let may_be = |printed: u8, right: u8, cell: usize, round: u32| match &walked {
        _ if printed == right => true,
        Some(walked) if is_mark(printed) => walked[cell] <= round,
        None if is_mark(printed) => right == ground || is_mark(right),
        _ => printed == ground && is_mark(right) && (!shows_walk || round == 0),
    };

    // For each reading: how many grids agree, how many cells of the next do not, and the first.
    let last = run.last_round();
    let mut read_from = |first: u32| {
        for (round, grid) in (first..=last).zip(&grids) {
            let right = run.frame(round).1.to_cells();
            let mut wrong = (0..right.len()).filter(|&at| !may_be(grid[at], right[at], at, round));
            if let Some(cell) = wrong.next() {
                return (first, Some((round - first, usize::MAX - wrong.count(), cell as u32)));
            }
        }
        (first, None)
    };
    let (first, fault) = match read_from(0) {
        (_, Some(fault)) if last > 0 => match read_from(1) {
            (_, Some(other)) if (other.0, other.1) <= (fault.0, fault.1) => (0, Some(fault)),
            later => later,
        },
        reading => reading,
    };

    if let Some((agreed, _, cell)) = fault {
        let (round, grid) = (first + agreed, grids[agreed as usize]);
        let right = run.frame(round).1.to_cells();
        let texts = |at: usize| [grid[at], right[at]].map(|byte| char::from(byte).into());
        let step = step_at(run, round, cell);
        return Ok(Finding::parting(size, cell, puzzle.coach.name_round(round), step, &texts));
    }
    // A program whose answer is a map prints its last grid once more.
    let repeats = matches!(grids[..], [.., before, end] if before == end);
    let answered = repeats && first + grids.len() as u32 == last + 2 && text.contains("POSSIBLE");
    let grids = &grids[..grids.len() - usize::from(answered)];
    let reached = first + grids.len() as u32 - 1;
    let remark = if reached > last {
        say!(check::GRIDS_GO_ON, count = reached - last)
    } else {
        say!(check::GRIDS_AGREE, count = grids.len(), when = puzzle.coach.name_round(reached))
    };
    Ok(Finding {
        remark: remark.with("end", puzzle.coach.name_round(last)),
        step: run.step_of_round(reached.min(last)),
        layer: None,
        departure: None,
    })
}
