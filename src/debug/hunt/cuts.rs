//! The ways to make an input simpler. Each leaves fewer cases, fewer cells, plainer cells or a
//! smaller target, and never more of one that comes earlier in that list, so shrinking ends.

use std::ops::Range;

use super::maps::{is_piece, paints};
use crate::{
    grid::{Map, Pos, Size},
    input::Question,
    puzzle::Puzzle,
    terrain::Plan,
};

/// A change to an input. The first number is the case.
#[derive(Clone, Debug)]
pub enum Cut {
    Cases(Range<usize>),
    Rows(usize, Range<u32>),
    Cols(usize, Range<u32>),
    /// Makes a square of cells no fancier than the paint of this rank.
    Level(usize, Pos, u32, usize),
    Target(usize, u32),
}

/// At most `spots` places at which to take `bite` out of `length`, both ends among them.
fn places(length: u32, bite: u32, spots: u32) -> impl Iterator<Item = u32> {
    let room = length.saturating_sub(bite);
    let count = (room.div_ceil(bite.div_ceil(2)) + 1).min(spots);
    // From the far end, so that what is left keeps its place.
    (0..count)
        .rev()
        .map(move |nth| (u64::from(room) * u64::from(nth) / u64::from(count - 1).max(1)) as u32)
}

/// The cuts of `bite` whole cases.
pub fn of_cases(questions: &[Question], bite: u32, spots: u32) -> Vec<Cut> {
    let starts =
        places(questions.len() as u32, bite, spots).filter(|_| (bite as usize) < questions.len());
    starts.map(|start| Cut::Cases(start as usize..(start + bite) as usize)).collect()
}

/// The cuts of `bite` rows or columns.
pub fn of_lines(questions: &[Question], bite: u32, spots: u32) -> Vec<Cut> {
    let mut cuts = Vec::new();
    for (case, question) in questions.iter().enumerate() {
        let Size { rows, cols } = question.map.size();
        let ranges = |side: u32| {
            // A map's border may have to stay, so the ends are tried again just inside it.
            let inner = places(side.saturating_sub(2), bite, 2).map(|start| start + 1);
            let starts = places(side, bite, spots).chain(inner);
            starts
                .map(|start| start..start + bite)
                .filter(move |lines| bite < side && lines.end <= side)
        };
        cuts.extend(ranges(rows).map(|lines| Cut::Rows(case, lines)));
        cuts.extend(ranges(cols).map(|lines| Cut::Cols(case, lines)));
    }
    cuts
}

/// The cuts that clear a square of side `bite`; a single cell may also become any plainer paint.
pub fn of_cells(puzzle: &Puzzle, questions: &[Question], bite: u32, spots: u32) -> Vec<Cut> {
    let mut cuts = Vec::new();
    let ranks = if bite == 1 { paints(puzzle).len() - 1 } else { 1 };
    for (case, question) in questions.iter().enumerate() {
        let Size { rows, cols } = question.map.size();
        let margin = u32::from(bite > 1 && rows.min(cols) > 2);
        let starts = |side: u32| places(side - 2 * margin, bite, spots).map(move |at| at + margin);
        for corner in starts(rows).flat_map(|row| starts(cols).map(move |col| Pos::new(row, col))) {
            cuts.extend((0..ranks).map(|rank| Cut::Level(case, corner, bite, rank)));
        }
    }
    cuts
}

/// The cuts that lower a target by `bite`.
pub fn of_targets(questions: &[Question], bite: u32) -> Vec<Cut> {
    let lower = |(case, question): (usize, &Question)| {
        Some(Cut::Target(case, question.target?.checked_sub(bite)?))
    };
    questions.iter().enumerate().filter_map(lower).collect()
}

impl Cut {
    /// The inputs that this makes of `questions`: none if it changes nothing, and several if the
    /// target could follow the map in several ways. They may not be valid.
    pub fn apply(&self, puzzle: &Puzzle, questions: &[Question]) -> Vec<Vec<Question>> {
        let (case, map) = match self.clone() {
            Self::Cases(cases) => {
                return vec![[&questions[..cases.start], &questions[cases.end..]].concat()];
            }
            Self::Target(case, target) => {
                let mut changed = questions.to_vec();
                changed[case].target = Some(target);
                return vec![changed];
            }
            Self::Rows(case, rows) => (case, without(puzzle, &questions[case].map, &rows, &(0..0))),
            Self::Cols(case, cols) => (case, without(puzzle, &questions[case].map, &(0..0), &cols)),
            Self::Level(case, corner, side, rank) => {
                (case, levelled(puzzle, &questions[case].map, corner, side, rank))
            }
        };
        let Some(map) = map else { return Vec::new() };
        let with = |target| {
            let mut changed = questions.to_vec();
            changed[case] = Question { map: map.clone(), target };
            changed
        };
        targets(puzzle, &questions[case], &map).into_iter().map(with).collect()
    }
}

/// `before`'s target, and those that stand as it did to either end of what `map` can meet.
fn targets(puzzle: &Puzzle, before: &Question, map: &Map) -> Vec<Option<u32>> {
    let mut targets = vec![before.target];
    let range = puzzle.coach.quarry.targets;
    if let (Some(target), Some(new)) = (before.target, range(map))
        && let Some(old) = range(&before.map)
    {
        targets.extend([0, 1].map(|end| Some((target + new[end]).saturating_sub(old[end]))));
        targets.sort_unstable();
        targets.dedup();
    }
    targets
}

/// `map` without some rows and columns. A piece in them moves to a cell beside the cut.
fn without(puzzle: &Puzzle, map: &Map, rows: &Range<u32>, cols: &Range<u32>) -> Option<Map> {
    let (height, width) = (rows.len() as u32, cols.len() as u32);
    let size = Size::new(map.size().rows - height, map.size().cols - width);
    let old = |at: u32, cut: &Range<u32>| if at < cut.start { at } else { at + cut.len() as u32 };
    let mut plan =
        Plan::painted(size, &mut |pos| map.get(Pos::new(old(pos.row, rows), old(pos.col, cols))));
    for piece in puzzle.symbols.iter().filter(|symbol| symbol.count.is_some()) {
        for pos in
            map.find(piece.byte).filter(|pos| rows.contains(&pos.row) || cols.contains(&pos.col))
        {
            let beside = |cut: &Range<u32>| [cut.start.wrapping_sub(1), cut.start];
            let spots = if height > 0 {
                beside(rows).map(|row| Pos::new(row, pos.col))
            } else {
                beside(cols).map(|col| Pos::new(pos.row, col))
            };
            let free = spots
                .into_iter()
                .filter(|&spot| size.contains(spot) && !is_piece(puzzle, plan.get(spot)));
            let spot = free.min_by_key(|&spot| {
                (plan.get(spot) != puzzle.symbols[0].byte, size.on_border(spot))
            })?;
            plan.set(spot, piece.byte);
        }
    }
    Some(plan.into_map())
}

/// `map` with the square at `corner` levelled to the paint of `rank`; `None` if it already is. A
/// square of more than one cell leaves the border alone.
fn levelled(puzzle: &Puzzle, map: &Map, corner: Pos, side: u32, rank: usize) -> Option<Map> {
    let (size, paints) = (map.size(), paints(puzzle));
    let margin = u32::from(side > 1 && size.rows.min(size.cols) > 2);
    let mut plan = None;
    for row in corner.row..(corner.row + side).min(size.rows - margin) {
        for col in corner.col..(corner.col + side).min(size.cols - margin) {
            if paints[rank + 1..].contains(&map.get(Pos::new(row, col))) {
                plan.get_or_insert_with(|| Plan::of(map)).set(Pos::new(row, col), paints[rank]);
            }
        }
    }
    plan.map(Plan::into_map)
}
