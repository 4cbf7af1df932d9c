//! The three rules of a nice map.

use crate::{
    grid::{Layers, Plane, Pos, Size, Wave},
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
    let gaps: Vec<Pos> = size.border().filter(|&pos| open.contains(pos)).take(MARKED).collect();
    if !gaps.is_empty() {
        let cause = say!(reduce::OPEN_BORDER, cells = gaps[..gaps.len().min(NAMED)].to_vec());
        return Err(Problem::new(cause).cured_by(say!(reduce::OPEN_BORDER_CURE)).on(gaps));
    }

    // With the border all wall, no block that hangs over the edge can match.
    let corners = open.matching(|[.., own, right, _, below, across]| {
        (own ^ right) & (own ^ below) & !(own ^ across)
    });
    if corners.patches().next().is_some() {
        let block =
            |corner: Pos| [corner, corner.offset(0, 1), corner.offset(1, 0), corner.offset(1, 1)];
        let cells: Vec<Pos> =
            positions(size, &corners.cells()).into_iter().flat_map(block).collect();
        let walls: Vec<Pos> =
            cells[..4].iter().copied().filter(|&pos| !open.contains(pos)).collect();
        let cause = say!(reduce::DIAGONAL, first = walls[0], second = walls[1]);
        return Err(Problem::new(cause).cured_by(say!(reduce::DIAGONAL_CURE)).on(cells));
    }

    let mut unreached = open.clone();
    let mut wave = Wave::at(start, &mut unreached);
    let distance = wave.reach(&mut unreached, finish);
    while !wave.is_empty() {
        wave.advance(&mut unreached);
    }
    match (distance, unreached.cells()) {
        (Some(distance), sealed) if sealed.is_empty() => Ok(distance),
        (_, sealed) => {
            // If S is the one shut in, its own room is what the eye should find.
            let room: Vec<u32> = Layers::at(start, open.clone()).flatten().collect();
            let smaller = if room.len() < sealed.len() { &room } else { &sealed };
            let cause = say!(reduce::SEALED, count = sealed.len(), cell = size.pos(sealed[0]));
            Err(Problem::new(cause)
                .cured_by(say!(reduce::SEALED_CURE))
                .on(positions(size, smaller)))
        }
    }
}

fn positions(size: Size, cells: &[u32]) -> Vec<Pos> {
    cells.iter().take(MARKED).map(|&cell| size.pos(cell)).collect()
}
