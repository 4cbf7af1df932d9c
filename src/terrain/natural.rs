//! Grown terrain. Each cell is decided in reading order, and gives way where it would leave two
//! solid cells touching only at a corner.

use super::{Dice, OPEN, Plan, SOLID};
use crate::grid::{Pos, Size};

fn grow(size: Size, is_solid: &mut dyn FnMut(Pos) -> bool) -> Plan {
    let mut plan = Plan::filled(size, SOLID);
    for row in 1..size.rows - 1 {
        for col in 1..size.cols - 1 {
            let pos = Pos::new(row, col);
            let (above, left) = (plan.get(pos.offset(-1, 0)), plan.get(pos.offset(0, -1)));
            let wanted = if is_solid(pos) { SOLID } else { OPEN };
            let cornered = above == left && above != plan.get(pos.offset(-1, -1));
            plan.set(pos, if cornered { above } else { wanted });
        }
    }
    plan
}

/// Scattered rubble. A narrow map gets less, or it would be blocked within a few cells.
pub fn noise(size: Size, dice: &mut Dice) -> Plan {
    let percent = (4 * size.rows.min(size.cols) - 11).min(34);
    grow(size, &mut |_| dice.chance(percent))
}

/// Round chambers that run into one another.
pub fn caves(size: Size, dice: &mut Dice) -> Plan {
    let height = hills(size, dice);
    grow(size, &mut |pos| height(pos) > 54)
}

/// A smooth landscape: a height from 0 to 99 for each cell, mostly near 50.
pub fn hills(size: Size, dice: &mut Dice) -> impl Fn(Pos) -> u32 + use<> {
    let broad = 2 + size.rows.max(size.cols) / 14;
    let spacings = [broad, broad, broad.div_ceil(3)];
    let stride = size.cols / spacings[2] + 3;
    let posts = stride * (size.rows / spacings[2] + 3) + 2;
    let posts: Vec<u32> = (0..posts).map(|_| dice.below(100)).collect();
    move |pos| {
        let mut sum = 0;
        for (layer, gap) in (0..).zip(spacings) {
            // Shifting the layers against each other hides the grid of posts.
            let Pos { row, col } = pos.offset((layer * gap / 2) as i32, (layer * gap / 2) as i32);
            let post = (row / gap * stride + col / gap + layer) as usize;
            let blend =
                |first: u32, second: u32, at: u32| first * (gap - at % gap) + second * (at % gap);
            let across = |post: usize| blend(posts[post], posts[post + 1], col);
            sum += blend(across(post), across(post + stride as usize), row) / (gap * gap);
        }
        sum / 3
    }
}
