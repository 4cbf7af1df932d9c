//! Maps that strain a program: the longest paths, the most removals and the widest searches.

use super::Maze;
use crate::{
    grid::Pos,
    puzzle::Quarry,
    terrain::{OPEN, Plan, SOLID, snake},
};

pub const QUARRY: Quarry = Quarry {
    extremes: &[
        // The longest path.
        |size| end_to_end(snake(size)),
        // Nearly every cell is a wall, around which the path makes a U.
        |size| {
            let (bottom, right) = (size.rows - 2, size.cols - 2);
            end_to_end(Plan::painted(size, &mut |pos: Pos| {
                let on_path = pos.col == 1 || pos.col == right || pos.row == bottom;
                if on_path && !size.on_border(pos) { OPEN } else { SOLID }
            }))
        },
        // No wall to remove.
        |size| end_to_end(Plan::hall(size)),
    ],
    targets: |map| {
        let maze = Maze::new(map, None).ok()?;
        Some([maze.least_distance(), maze.first_distance()])
    },
};

/// Puts S in the first inner cell, and F as far from it as can be.
fn end_to_end(mut plan: Plan) -> Plan {
    let start = plan.size.cols + 1;
    let search = plan.search(start);
    plan.cells[start as usize] = b'S';
    plan.cells[search.layer(search.layers() - 1)[0] as usize] = b'F';
    plan
}
