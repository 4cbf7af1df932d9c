//! Escape from a spreading fire (BOJ 5427, BOJ 4179, UVa 11624).
//!
//! A second is two steps: `burn`, then `move`. The last step is `escape`, whose cells are the route,
//! or `trapped`, when the person can reach no new cell.

mod examples;
#[cfg(not(target_arch = "wasm32"))]
mod extremes;
mod generate;
mod look;
mod mistakes;
mod plain;
mod race;
mod run;
mod steps;
mod story;

pub use steps::FireSteps;

use crate::{
    grid::{Layers, Map, Plane, Pos, Size},
    input::{Dialect, Question},
    messages::{common, fire as words},
    problem::Problem,
    puzzle::{Answer, Board, Limits, Puzzle, Run, Steps, Symbol, Table},
};

const BOJ_5427: Dialect = Dialect {
    id: "boj5427",
    title: "BOJ 5427",
    puzzle: "fire",
    written: b".#@*",
    symbols: b".#@*",
    counted: true,
    width_first: true,
    target: None,
    example: "1\n4 3\n####\n#*@.\n####\n",
};

const UVA_11624: Dialect = Dialect {
    id: "uva11624",
    title: "UVa 11624",
    written: b".#JF",
    width_first: false,
    example: "1\n3 4\n####\n#FJ.\n####\n",
    ..BOJ_5427
};

const BOJ_4179: Dialect = Dialect {
    id: "boj4179",
    title: "BOJ 4179",
    counted: false,
    example: "3 4\n####\n#FJ.\n####\n",
    ..UVA_11624
};

/// The puzzle's entry in the list.
pub static PUZZLE: Puzzle = Puzzle {
    id: "fire",
    title: &words::TITLE,
    rules: &words::RULES,
    code: &words::CODE,
    dialects: &[BOJ_5427, BOJ_4179, UVA_11624],
    symbols: &[
        Symbol { byte: b'.', name: &common::FLOOR, ink: &look::FLOOR, icon: None, count: None },
        Symbol { byte: b'#', name: &common::WALL, ink: &look::WALL, icon: None, count: None },
        Symbol {
            byte: b'@',
            name: &words::PERSON,
            ink: &look::FLOOR,
            icon: Some(&look::PERSON),
            count: Some(1),
        },
        Symbol { byte: b'*', name: &words::FIRE, ink: &look::FIRE, icon: None, count: None },
    ],
    inks: &[&look::REACH, &look::ROUTE],
    limits: Limits {
        least: Size::new(1, 1),
        most: Size::new(1000, 1000),
        cases: 100,
        bytes: 101_000_000,
        target: 0,
    },
    tables: &[
        Table { id: "fire", name: &words::FIRE_TIMES },
        Table { id: "person", name: &words::PERSON_TIMES },
    ],
    landmark: None,
    generators: &generate::KINDS,
    examples: &examples::ALL,
    coach: &mistakes::COACH,
    open: |Question { map, .. }| Ok(Box::new(Building::new(map)?)),
}
.for_this_build();

/// A building with one person in it.
///
/// ```
/// use gridlapse::{grid::{Map, Size}, puzzles::fire::Building};
///
/// let building = Building::new(&Map::new(Size::new(3, 4), b"#####*@.####".to_vec()))?;
/// assert_eq!(building.escape_time(), Some(2));
/// let kinds: Vec<_> = building.seconds().map(|step| step.kind).collect();
/// assert_eq!(kinds, ["burn", "move", "burn", "escape"]);
/// # Ok::<(), gridlapse::problem::Problem>(())
/// ```
#[derive(Clone, Debug)]
pub struct Building {
    map: Map,
    person: Pos,
}

impl Building {
    /// Takes a map of `.#@*`.
    ///
    /// # Errors
    /// Unless it has exactly one `@`.
    pub fn new(map: &Map) -> Result<Self, Problem> {
        let [person] = PUZZLE.pieces(map, b'@')?;
        Ok(Self { map: map.clone(), person })
    }

    /// The least seconds to get out, if the person can.
    pub fn escape_time(&self) -> Option<u32> {
        race::Race::new(self).finish()
    }

    /// The steps, two a second.
    pub fn seconds(&self) -> FireSteps {
        FireSteps::new(self)
    }

    /// Every cell but the walls.
    fn floor(&self) -> Plane {
        Plane::of(&self.map, b'#').inverse()
    }

    /// The fire as it is seen, which burns through the cells that the person has been in.
    fn fire(&self) -> Layers {
        Layers::new(&Plane::of(&self.map, b'*'), self.floor())
    }
}

impl Board for Building {
    fn answer(&self) -> Result<Answer, Problem> {
        let verdict = self.escape_time().map_or("IMPOSSIBLE".into(), |seconds| seconds.to_string());
        Ok(Answer { verdict, map: None, numbered: false })
    }

    fn steps(&self) -> Steps {
        Box::new(self.seconds())
    }

    fn run(&self) -> Box<dyn Run> {
        Box::new(run::FireRun::new(self))
    }
}
