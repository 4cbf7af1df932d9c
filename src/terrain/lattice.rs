//! Built terrain. Cells with an odd row and column are always open, and walls run between them, so
//! two walls cannot touch only at a corner. An even side is an odd one with a line doubled.

use super::{Dice, OPEN, Plan, SOLID};
use crate::grid::{Pos, Size};

const HEADINGS: [(i32, i32); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

/// The largest size with odd sides that fits in `size`.
const fn odd(size: Size) -> Size {
    Size::new((size.rows - 1) | 1, (size.cols - 1) | 1)
}

/// `plan` grown to `size` by doubling its last inner row and column, and mirrored at random.
fn fitted(plan: &Plan, size: Size, dice: &mut Dice) -> Plan {
    let (upend, reverse) = (dice.chance(50), dice.chance(50));
    let line = |at: u32, mirror: bool, side: u32| {
        let at = if mirror { side - 1 - at } else { at };
        at - u32::from(side.is_multiple_of(2) && at >= side - 2)
    };
    Plan::painted(size, &mut |pos| {
        plan.get(Pos::new(line(pos.row, upend, size.rows), line(pos.col, reverse, size.cols)))
    })
}

/// Digs corridors depth first from a corner. `turn` picks the first heading to try, given the last.
/// One dead end in a hundred for each of `loops` is broken through.
fn dig(size: Size, dice: &mut Dice, loops: u32, turn: fn(usize, &mut Dice) -> usize) -> Plan {
    let mut plan = Plan::filled(odd(size), SOLID);
    let mut trail = vec![Pos::new(1, 1)];
    plan.set(trail[0], OPEN);
    let (mut heading, mut advancing) = (0, false);
    while let Some(&at) = trail.last() {
        let ahead =
            |way: usize, cells: i32| at.offset(HEADINGS[way].0 * cells, HEADINGS[way].1 * cells);
        let first = turn(heading, dice);
        let way = (first..first + 4)
            .map(|way| way % 4)
            .find(|&way| plan.size.contains(ahead(way, 2)) && plan.get(ahead(way, 2)) == SOLID);
        if let Some(way) = way {
            plan.set(ahead(way, 1), OPEN);
            plan.set(ahead(way, 2), OPEN);
            trail.push(ahead(way, 2));
            heading = way;
        } else {
            if advancing && plan.size.contains(ahead(heading, 2)) && dice.chance(loops) {
                plan.set(ahead(heading, 1), OPEN);
            }
            trail.pop();
        }
        advancing = way.is_some();
    }
    fitted(&plan, size, dice)
}

/// Winding corridors, with a few loops.
pub fn maze(size: Size, dice: &mut Dice) -> Plan {
    dig(size, dice, 12, |_, dice| dice.below(4) as usize)
}

/// One corridor that winds inwards.
pub fn spiral(size: Size, dice: &mut Dice) -> Plan {
    dig(size, dice, 0, |heading, _| heading)
}

/// A hall divided again and again, with a door in each wall.
pub fn rooms(size: Size, dice: &mut Dice) -> Plan {
    let mut plan = Plan::hall(odd(size));
    // Rooms grow with the map, so that they can still be seen when all of it is.
    let least = 1 + size.rows.min(size.cols).isqrt() / 3;
    // The rows and the columns of a room's walls, halved.
    let mut undivided = vec![[[0, plan.size.rows / 2], [0, plan.size.cols / 2]]];
    while let Some(room) = undivided.pop() {
        let axis = usize::from(room[1][1] - room[1][0] > room[0][1] - room[0][0]);
        let ([near, far], [from, to]) = (room[axis], room[1 - axis]);
        if far - near < 2 * least {
            continue;
        }
        let wall = dice.between(near + least, far - least);
        let door = dice.between(from, to - 1) * 2 + 1;
        for along in 2 * from..2 * to {
            let mut at = [along; 2];
            at[axis] = 2 * wall;
            plan.set(Pos::new(at[0], at[1]), if along == door { OPEN } else { SOLID });
        }
        for side in 0..2 {
            let mut half = room;
            half[axis][side] = wall;
            undivided.push(half);
        }
    }
    fitted(&plan, size, dice)
}

/// One corridor from (1, 1) that runs from side to side: the longest that a size can hold.
pub fn snake(size: Size) -> Plan {
    Plan::painted(size, &mut |pos| {
        let turn = if pos.row % 4 == 0 { 1 } else { size.cols - 2 };
        if !size.on_border(pos) && (pos.row % 2 == 1 || pos.col == turn) { OPEN } else { SOLID }
    })
}
