//! Random nice maps. F goes where the walls cause a long detour, so that D has room to fall.

use crate::{
    grid::{NEVER, Size},
    input::Question,
    messages::generate as words,
    puzzle::Generator,
    terrain::{self, Dice, Terrain},
};

pub static KINDS: [Generator; 5] = [
    Generator { id: "maze", name: &words::MAZE, make: |s, d| furnish(terrain::maze, s, d) },
    Generator { id: "rooms", name: &words::ROOMS, make: |s, d| furnish(terrain::rooms, s, d) },
    Generator { id: "spiral", name: &words::SPIRAL, make: |s, d| furnish(terrain::spiral, s, d) },
    Generator { id: "noise", name: &words::NOISE, make: |s, d| furnish(terrain::noise, s, d) },
    Generator { id: "caves", name: &words::CAVES, make: |s, d| furnish(terrain::caves, s, d) },
];

fn furnish(terrain: Terrain, size: Size, dice: &mut Dice) -> Option<Question> {
    if (size.rows - 2) * (size.cols - 2) < 2 {
        return None;
    }
    let mut plan = terrain(size, dice);
    let region = plan.keep_one_region(dice);
    let start = dice.pick(region.layer(region.layers() - 1));
    let search = plan.search(start);
    let straight = |cell: u32| size.pos(start).manhattan(size.pos(cell));
    let (mut finish, mut best) = (start, 0);
    for (cell, &distance) in (0..).zip(search.times()) {
        if distance != NEVER && 4 * distance - 3 * straight(cell) > best {
            (finish, best) = (cell, 4 * distance - 3 * straight(cell));
        }
    }
    plan.cells[start as usize] = b'S';
    plan.cells[finish as usize] = b'F';
    let falls = (search.time(finish) - straight(finish)) / 2;
    let target = straight(finish) + 2 * dice.between(falls / 8, falls / 2);
    Some(Question { map: plan.into_map(), target: Some(target) })
}
