//! The three rules of a nice map.

use crate::{
    grid::{Flood, NEVER, Plane, Pos, Search, Size, search},
    problem::Problem,
};

/// Cells named in a message. All that are marked would not fit in a sentence.
const NAMED: usize = 4;
/// Cells marked on the map.
const MARKED: usize = 4000;

/// Checks the map whose empty cells are `open`. The search that shows it connected passes `finish`
/// on the way, so this also returns the distance.
pub fn check(open: &Plane, start: Pos, finish: Pos) -> Result<u32, Problem> {
    let size = open.size();
    let gaps = open.clone().without(&Plane::border(size).inverse());
    if !gaps.is_empty() {
        let gaps = positions(size, &gaps.cells());
        let cause = say!(reduce::OPEN_BORDER, cells = gaps[..gaps.len().min(NAMED)].to_vec());
        return Err(Problem::new(cause).cured_by(say!(reduce::OPEN_BORDER_CURE)).on(gaps));
    }

    // With the border all wall, no block that hangs over the edge can match.
    let corners = open.matching(|[.., own, right, _, below, across]| {
        (own ^ right) & (own ^ below) & !(own ^ across)
    });
    if !corners.is_empty() {
        let block =
            |corner: Pos| [corner, corner.offset(0, 1), corner.offset(1, 0), corner.offset(1, 1)];
        let cells: Vec<Pos> =
            positions(size, &corners.cells()).into_iter().flat_map(block).collect();
        let walls: Vec<Pos> =
            cells[..4].iter().copied().filter(|&pos| !open.contains(pos)).collect();
        let cause = say!(reduce::DIAGONAL, first = walls[0], second = walls[1]);
        return Err(Problem::new(cause).cured_by(say!(reduce::DIAGONAL_CURE)).on(cells));
    }

    let mut dry = open.clone();
    let Search { distance, edge, .. } = search(&mut dry, start, finish, None);
    Flood::default().fill(&edge, &mut dry, None);
    let sealed = dry.cells();
    let Some(&first) = sealed.first() else { return Ok(distance.unwrap_or(NEVER)) };
    // If S is the one shut in, its own room is what the eye should find.
    let room = open.clone().without(&dry).cells();
    let smaller = if room.len() < sealed.len() { &room } else { &sealed };
    let cause = say!(reduce::SEALED, count = sealed.len(), cell = size.pos(first));
    Err(Problem::new(cause).cured_by(say!(reduce::SEALED_CURE)).on(positions(size, smaller)))
}

fn positions(size: Size, cells: &[u32]) -> Vec<Pos> {
    cells.iter().take(MARKED).map(|&cell| size.pos(cell)).collect()
}
