//! Seeded random maps, and the bridge between the literal grid and the library's types.

use gridlapse::{
    grid::{Map, Pos, Size},
    messages::{Language, Value},
    puzzle::{Board, Moment, Run, Step, Story},
};
use proptest::{prelude::*, test_runner::RngSeed};

use crate::literal::{Cell, Cells, Grid};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

/// Sizes from `least` up: tiny, around one tile, and around eight tiles either way.
pub fn sizes(least: usize) -> impl Strategy<Value = (usize, usize)> {
    prop_oneof![
        2 => (least..least + 3, least..least + 3),
        6 => (least..11, 6..11_usize),
        1 => (14..19_usize, 14..19_usize),
        1 => (least..least + 3, 62..67_usize),
        1 => (62..67_usize, least..least + 3),
    ]
}

/// Grids of `.` in which each of `symbols` has a random share, up to its given percentage.
pub fn noise(
    sizes: impl Strategy<Value = (usize, usize)>,
    symbols: [(u8, u32); 2],
) -> impl Strategy<Value = Grid> {
    let shares = symbols.map(|(_, most)| prop_oneof![1 => Just(0), 1 => Just(most), 4 => 0..=most]);
    (sizes, shares).prop_perturb(move |((rows, cols), shares), mut rng| {
        let mut pick = || {
            (0..2)
                .find(|&at| rng.random_range(0..100) < shares[at])
                .map_or(b'.', |at| symbols[at].0)
        };
        Grid((0..rows).map(|_| (0..cols).map(|_| pick()).collect()).collect())
    })
}

/// Puts `pieces` on different cells that hold one of `ground`.
pub fn with_pieces(
    grids: impl Strategy<Value = Grid>,
    pieces: &'static [u8],
    ground: &'static [u8],
) -> impl Strategy<Value = Grid> {
    let roomy =
        grids.prop_filter("room for the pieces", |grid| grid.cells(ground).len() >= pieces.len());
    roomy.prop_perturb(move |mut grid, mut rng| {
        for &piece in pieces {
            let free = grid.cells(ground);
            grid.set(free[rng.random_range(0..free.len())], piece);
        }
        grid
    })
}

/// Nice maps dug at random out of solid wall, so they have thick walls, pillars and corridors.
pub fn nice_maps() -> impl Strategy<Value = Grid> {
    let dug = (sizes(3), 1..8_usize, 0..100_u32).prop_perturb(
        |((rows, cols), effort, loops), mut rng| {
            let mut grid = Grid(vec![vec![b'#'; cols]; rows]);
            grid.set((rng.random_range(1..rows - 1), rng.random_range(1..cols - 1)), b'.');
            for _ in 0..effort * rows * cols {
                let wall = (rng.random_range(1..rows - 1), rng.random_range(1..cols - 1));
                let open_sides =
                    grid.around(wall).into_iter().filter(|&cell| grid.at(cell) == b'.').count();
                let wanted = open_sides == 1 || open_sides > 1 && rng.random_range(0..1000) < loops;
                if wanted && !grid.without(wall).has_diagonal() {
                    grid.set(wall, b'.');
                }
            }
            grid
        },
    );
    with_pieces(dug, b"SF", b".")
}

pub fn map(grid: &Grid) -> Map {
    Map::new(Size::new(grid.rows() as u32, grid.cols() as u32), grid.0.concat())
}

pub const fn pos((row, col): Cell) -> Pos {
    Pos::new(row as u32, col as u32)
}

pub const fn cell(pos: Pos) -> Cell {
    (pos.row as usize, pos.col as usize)
}

pub fn in_order(grid: &Grid, cells: &[u32]) -> Vec<Cell> {
    cells.iter().map(|&cell| (cell as usize / grid.cols(), cell as usize % grid.cols())).collect()
}

/// `cells` as a set. None may be there twice.
pub fn as_set(grid: &Grid, cells: &[u32]) -> Cells {
    let set: Cells = in_order(grid, cells).into_iter().collect();
    assert_eq!(set.len(), cells.len(), "a cell is listed twice");
    set
}

/// Checks that each cell of `route` is next to the last, and returns them.
pub fn walk(grid: &Grid, route: &[u32]) -> Vec<Cell> {
    let route = in_order(grid, route);
    assert!(
        route.windows(2).all(|pair| grid.around(pair[0]).contains(&pair[1])),
        "the route jumps"
    );
    route
}

/// The steps of `board`, having checked that seeking to each gives the same, in any order.
pub fn steps(board: &dyn Board) -> Vec<Step> {
    let (mut iterator, mut run) = (board.steps(), board.run());
    let steps: Vec<Step> = iterator.by_ref().collect();
    assert_eq!(iterator.next(), None);
    assert_eq!(run.last_step() as usize, steps.len());
    assert_eq!((run.step(0), run.step(run.last_step() + 1)), (None, None));
    let mut look = |step| {
        let (scene, narration) = run.scene(Moment::at(step));
        (
            narration.caption.word(Language::Korean),
            narration,
            scene.path.map(|(cells, _)| cells.to_vec()),
        )
    };
    let forward: Vec<_> = (0..=steps.len() as u32).map(&mut look).collect();
    for (step, seen) in forward.iter().enumerate().rev() {
        assert_eq!(&look(step as u32), seen);
    }
    for (at, step) in steps.iter().enumerate().rev() {
        assert_eq!(step.index as usize, at + 1);
        assert_eq!(run.step(step.index).as_ref(), Some(step));
    }
    steps
}

/// For each line of `story` with `key`, the numbers called `names`.
pub fn told<const N: usize>(story: &Story, key: &str, names: [&str; N]) -> Vec<[usize; N]> {
    let lines =
        story.lines.iter().map(|line| &line.message).filter(|message| message.wording.key == key);
    let numbers = lines.map(|message| {
        // Wording it fails if a value is missing.
        assert_ne!(message.word(Language::English), message.word(Language::Korean));
        names.map(|name| match message.value(name) {
            Some(&Value::Number(number)) => number as usize,
            other => panic!("{key} has {other:?} for {name}"),
        })
    });
    numbers.collect()
}

pub fn tells(story: &Story, key: &str) -> bool {
    !told(story, key, []).is_empty()
}

/// A run fills its tables as they are needed. Checks that each question, asked first, gets the
/// answer that it gets once they are all full.
pub fn any_question_may_come_first(board: &dyn Board, step: u32, cell: Pos) {
    type Question<'a> = &'a dyn Fn(&mut dyn Run) -> String;
    let questions: [Question; 8] = [
        &|run| format!("{:?}", run.table(0, step)),
        &|run| format!("{:?}", run.step(step)),
        &|run| format!("{:?}", run.frame(step)),
        &|run| format!("{:?}", run.scene(Moment::at(step)).1),
        &|run| format!("{:?}", run.story(step, cell)),
        &|run| format!("{:?}", run.verdict()),
        &|run| format!("{:?}", run.chart()),
        &|run| format!("{:?}", run.sample(step)),
    ];
    let mut full = board.run();
    for ask in questions {
        assert_eq!(ask(board.run().as_mut()), ask(full.as_mut()));
    }
}
