//! Lakes that strain a program: the most days, the fullest queues and the longest swim.

use crate::{
    grid::Pos,
    puzzle::Quarry,
    terrain::{OPEN, Plan, snake},
};

pub const QUARRY: Quarry = Quarry {
    extremes: &[
        // The most days.
        |size| corner_to_corner(Plan::filled(size, b'X')),
        // Every cell is swum on day 0, but the last is behind ice.
        |size| {
            let last = Pos::new(size.rows - 1, size.cols - 1);
            let mut symbol = |pos: Pos| if pos.manhattan(last) < 4 { b'X' } else { b'.' };
            corner_to_corner(Plan::painted(size, &mut symbol))
        },
        // Half the lake melts on one day.
        |size| {
            let mut symbol = |pos: Pos| b".X"[(pos.row + pos.col) as usize % 2];
            corner_to_corner(Plan::painted(size, &mut symbol))
        },
        // The longest swim.
        |size| {
            let channel = snake(size);
            let mut symbol = |pos| if channel.get(pos) == OPEN { b'.' } else { b'X' };
            corner_to_corner(Plan::painted(size, &mut symbol))
        },
        // No ice.
        |size| corner_to_corner(Plan::filled(size, b'.')),
    ],
    targets: |_| None,
};

fn corner_to_corner(mut plan: Plan) -> Plan {
    plan.cells[0] = b'L';
    plan.cells[plan.size.area() - 1] = b'L';
    plan
}
