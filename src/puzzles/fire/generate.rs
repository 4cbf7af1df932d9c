//! Random buildings. A fire that starts further from the exit than the person does can never catch
//! them on their way there, so fires start just that far off, and every escape is a narrow one.

use crate::{
    grid::{NEVER, Pos, Size},
    input::Question,
    messages::generate as words,
    puzzle::Generator,
    terrain::{self, Dice, OPEN, Plan, Terrain},
};

pub static KINDS: [Generator; 6] = [
    Generator {
        id: "rooms",
        name: &words::ROOMS,
        make: |s, d| Some(furnish(terrain::rooms, s, d)),
    },
    Generator { id: "maze", name: &words::MAZE, make: |s, d| Some(furnish(terrain::maze, s, d)) },
    Generator {
        id: "spiral",
        name: &words::SPIRAL,
        make: |s, d| Some(furnish(terrain::spiral, s, d)),
    },
    Generator {
        id: "noise",
        name: &words::NOISE,
        make: |s, d| Some(furnish(terrain::noise, s, d)),
    },
    Generator {
        id: "caves",
        name: &words::CAVES,
        make: |s, d| Some(furnish(terrain::caves, s, d)),
    },
    Generator {
        id: "hall",
        name: &words::HALL,
        make: |s, d| Some(furnish(|size, _| Plan::hall(size), s, d)),
    },
];

fn furnish(terrain: Terrain, size: Size, dice: &mut Dice) -> Question {
    let (mut plan, exit) = if size.rows.min(size.cols) < 3 {
        // Every cell is an exit, and there is no room for walls.
        (Plan::filled(size, OPEN), dice.below(size.area() as u32))
    } else {
        let mut plan = terrain(size, dice);
        let region = plan.keep_one_region(dice);
        let mut doors: Vec<Pos> = Vec::new();
        let mut depth = 1;
        while doors.is_empty() {
            doors.extend(
                size.border().filter(|&door| region.time(inward(size, door, depth)) != NEVER),
            );
            depth += 1;
        }
        let door = dice.pick(&doors);
        for depth in 0..depth {
            plan.cells[inward(size, door, depth) as usize] = OPEN;
        }
        (plan, size.index(door))
    };

    let from_exit = plan.search(exit);
    let furthest = from_exit.layers() - 1;
    let head_start = dice.between(furthest * 5 / 8, furthest * 7 / 8);
    for _ in 0..=dice.below(2 + size.rows.min(size.cols).ilog2()) {
        let distance = dice.between(head_start + 1, (head_start + 2 + furthest / 8).min(furthest));
        if distance <= furthest {
            plan.cells[dice.pick(from_exit.layer(distance)) as usize] = b'*';
        }
    }
    plan.cells[dice.pick(from_exit.layer(head_start)) as usize] = b'@';
    Question { map: plan.into_map(), target: None }
}

/// The cell `depth` cells straight in from `door`, which is on the border.
fn inward(size: Size, door: Pos, depth: u32) -> u32 {
    size.index(match door {
        Pos { row: 0, col } => Pos::new(depth, col),
        Pos { row, col: 0 } => Pos::new(row, depth),
        Pos { row, col } if row == size.rows - 1 => Pos::new(row - depth, col),
        Pos { row, col } => Pos::new(row, col - depth),
    })
}
