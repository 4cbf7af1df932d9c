//! Random lakes. Thin ice is gone in a day, so built terrain is drawn small and enlarged, and a
//! winding band of ice always lies between the swans.

use crate::{
    grid::{Pos, Size},
    input::Question,
    messages::generate as words,
    puzzle::Generator,
    terrain::{self, Dice, OPEN, Plan, Terrain},
};

pub static KINDS: [Generator; 6] = [
    Generator {
        id: "ponds",
        name: &words::PONDS,
        make: |size, dice| {
            let height = terrain::hills(size, dice);
            furnish(size, dice, &mut |pos| height(pos) < 40)
        },
    },
    Generator { id: "maze", name: &words::MAZE, make: |s, d| channels(terrain::maze, s, d) },
    Generator { id: "rooms", name: &words::ROOMS, make: |s, d| channels(terrain::rooms, s, d) },
    Generator { id: "spiral", name: &words::SPIRAL, make: |s, d| channels(terrain::spiral, s, d) },
    Generator {
        id: "noise",
        name: &words::NOISE,
        make: |size, dice| {
            let (mut specks, one_in) = (dice.clone(), 2 + size.rows.max(size.cols) / 2);
            furnish(size, dice, &mut |_| specks.below(one_in) == 0)
        },
    },
    Generator { id: "frozen", name: &words::FROZEN, make: |s, d| furnish(s, d, &mut |_| false) },
];

/// A lake whose water is the open cells of `terrain`.
fn channels(terrain: Terrain, size: Size, dice: &mut Dice) -> Option<Question> {
    let zoom = 1 + size.rows.min(size.cols).isqrt() / 2;
    let small = Size::new((size.rows / zoom).max(3), (size.cols / zoom).max(3));
    let plan = terrain(small, dice);
    furnish(size, dice, &mut |Pos { row, col }| {
        plan.get(Pos::new(row * small.rows / size.rows, col * small.cols / size.cols)) == OPEN
    })
}

fn furnish(size: Size, dice: &mut Dice, is_water: &mut dyn FnMut(Pos) -> bool) -> Option<Question> {
    if size.area() < 2 {
        return None;
    }
    // The swans are at the two ends of the longer side.
    let (length, width) = (size.rows.max(size.cols), size.rows.min(size.cols));
    let tall = size.rows > size.cols;
    let height = terrain::hills(size, dice);
    let mut plan = Plan::painted(size, &mut |pos| {
        let along = if tall { pos.row } else { pos.col };
        let in_band = (2 * along + 1).abs_diff(length) <= 1 + length * height(pos) / 300;
        if is_water(pos) && !in_band { b'.' } else { b'X' }
    });
    for along in [dice.below(length / 5), length - 1 - dice.below(length / 5)] {
        let across = dice.below(width);
        plan.set(if tall { Pos::new(along, across) } else { Pos::new(across, along) }, b'L');
    }
    Some(Question { map: plan.into_map(), target: None })
}
