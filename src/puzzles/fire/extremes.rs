//! Buildings that strain a program: the longest escapes, the fullest queues and the last cells.

use crate::{
    grid::{Pos, Size},
    puzzle::Quarry,
    terrain::{OPEN, Plan, snake},
};

pub const QUARRY: Quarry = Quarry {
    extremes: &[
        // The longest answer, with the fire one cell behind all the way.
        |size| corridor(size, b'*'),
        // Every cell is searched before the last one turns out to be the exit.
        |size| {
            let mut plan = walled(size, OPEN);
            plan.set(Pos::new(size.rows - 1, size.cols - 2), OPEN);
            plan
        },
        // The fire starts with nearly every cell in its queue.
        |size| {
            let mut plan = Plan::filled(size, b'*');
            plan.set(Pos::new(size.rows - 2, size.cols - 2), b'@');
            plan
        },
        // The longest answer with no fire, which must be later than "never" is ever taken to be.
        |size| corridor(size, OPEN),
        // No walls, and the fire far behind.
        |size| {
            let mut plan = Plan::filled(size, OPEN);
            plan.set(Pos::new(size.rows / 2, size.cols / 2), b'@');
            plan.set(Pos::new(0, 0), b'*');
            plan
        },
        // No way out, and the fire fills the hall.
        |size| walled(size, b'*'),
    ],
    targets: |_| None,
};

/// One corridor from the exit to the person, and `behind` them its last cell.
fn corridor(size: Size, behind: u8) -> Plan {
    let mut plan = snake(size);
    plan.set(Pos::new(1, 0), OPEN);
    let search = plan.search(size.cols);
    let last = search.layers() - 1;
    plan.cells[search.layer(last)[0] as usize] = behind;
    plan.cells[search.layer(last - 1)[0] as usize] = b'@';
    plan
}

/// A hall with the person in one corner and `opposite` in another.
fn walled(size: Size, opposite: u8) -> Plan {
    let mut plan = Plan::hall(size);
    plan.set(Pos::new(1, 1), b'@');
    plan.set(Pos::new(size.rows - 2, size.cols - 2), opposite);
    plan
}
