//! Map Reduce (Code Jam 2016 World Finals), with the fixed procedure: until the shortest path is
//! exactly D, remove the topmost removable wall, the leftmost among those.
//!
//! Each step is a `remove` of one wall. The search from S at any step yields `layer`s.

mod course;
mod examples;
#[cfg(not(target_arch = "wasm32"))]
mod extremes;
mod generate;
mod look;
mod mistakes;
mod nice;
mod order;
mod plain;
mod review;
mod rule;
mod run;
mod steps;
mod story;

pub use examples::OPENING;
pub use steps::{Removals, SearchLayers};

use self::course::Course;
use crate::{
    grid::{Map, Plane, Pos, Size},
    input::{Dialect, Question},
    messages::{common, reduce as words},
    problem::Problem,
    puzzle::{Answer, Board, Limits, Puzzle, Run, Steps, Symbol, Table},
};

/// The puzzle's entry in the list.
pub static PUZZLE: Puzzle = Puzzle {
    id: "reduce",
    title: &words::TITLE,
    rules: &words::RULES,
    code: &words::CODE,
    dialects: &[Dialect {
        id: "codejam",
        title: "Code Jam",
        puzzle: "reduce",
        written: b".#SF",
        symbols: b".#SF",
        counted: true,
        width_first: false,
        target: Some("D"),
        example: "1\n4 5 2\n#####\n#S#F#\n#...#\n#####\n",
    }],
    symbols: &[
        Symbol { byte: b'.', name: &common::FLOOR, ink: &look::FLOOR, icon: None, count: None },
        Symbol { byte: b'#', name: &common::WALL, ink: &look::WALL, icon: None, count: None },
        Symbol {
            byte: b'S',
            name: &words::START_CELL,
            ink: &look::FLOOR,
            icon: Some(&look::START),
            count: Some(1),
        },
        Symbol {
            byte: b'F',
            name: &words::FINISH_CELL,
            ink: &look::FLOOR,
            icon: Some(&look::FINISH),
            count: Some(1),
        },
    ],
    inks: &[&look::REMOVABLE, &look::REMOVED, &look::SEARCH, &look::PATH],
    limits: Limits {
        least: Size::new(3, 3),
        most: Size::new(1000, 1000),
        cases: 100,
        bytes: 3_000_000,
        target: 1_000_000,
    },
    tables: &[Table { id: "distance", name: &words::DISTANCES }],
    landmark: Some(&words::LANDMARK),
    generators: &generate::KINDS,
    examples: &examples::ALL,
    coach: &mistakes::COACH,
    open: |Question { map, target }| Ok(Box::new(Maze::new(map, *target)?)),
}
.for_this_build();

/// A nice map, and the length wanted of its shortest path.
///
/// ```
/// use gridlapse::{grid::{Map, Size}, puzzles::reduce::Maze};
///
/// let map = Map::new(Size::new(4, 5), b"######S#F##...######".to_vec());
/// let maze = Maze::new(&map, Some(2))?;
/// assert_eq!(maze.first_distance(), 4);
/// let walls: Vec<_> = maze.removals().map(|step| step.cells[0]).collect();
/// assert_eq!(walls, [7]);
/// # Ok::<(), gridlapse::problem::Problem>(())
/// ```
#[derive(Clone, Debug)]
pub struct Maze {
    map: Map,
    /// The empty cells, S and F included.
    open: Plane,
    start: Pos,
    finish: Pos,
    first_distance: u32,
    target: Option<u32>,
}

impl Maze {
    /// Takes a map of `.#SF`, and D if it is known.
    ///
    /// # Errors
    /// Unless the map is nice and has exactly one `S` and one `F`.
    pub fn new(map: &Map, target: Option<u32>) -> Result<Self, Problem> {
        let ([start], [finish]) = (PUZZLE.pieces(map, b'S')?, PUZZLE.pieces(map, b'F')?);
        let open = Plane::of(map, b'#').inverse();
        let first_distance = nice::check(&open, start, finish)?;
        Ok(Self { map: map.clone(), open, start, finish, first_distance, target })
    }

    /// The length of the shortest path before any removal.
    pub const fn first_distance(&self) -> u32 {
        self.first_distance
    }

    /// Its length once every inner wall is gone: the Manhattan distance.
    pub const fn least_distance(&self) -> u32 {
        self.start.manhattan(self.finish)
    }

    /// The removals, up to the one at which the procedure stops; all of them if it never does.
    pub fn removals(&self) -> Removals {
        Removals::new(self)
    }

    /// D, if the procedure reaches it. The distance falls by 0 or 2 until no wall is left, so it
    /// takes every value of its parity on the way.
    fn possible_target(&self) -> Option<u32> {
        let range = self.least_distance()..=self.first_distance;
        self.target.filter(|target| range.contains(target) && target % 2 == self.first_distance % 2)
    }

    /// The map without `walls`.
    fn map_without(&self, walls: &[u32]) -> Map {
        if walls.is_empty() {
            return self.map.clone();
        }
        let mut cells = self.map.to_cells();
        for &wall in walls {
            cells[wall as usize] = b'.';
        }
        Map::new(self.map.size(), cells)
    }

    fn no_target(&self) -> Problem {
        let (least, most) = (self.least_distance(), self.first_distance);
        let cause = if least == most {
            say!(reduce::NO_TARGET_ONE, least = least)
        } else {
            say!(reduce::NO_TARGET, least = least, most = most)
        };
        let Size { rows, cols } = self.map.size();
        Problem::new(cause).cured_by(say!(
            reduce::NO_TARGET_CURE,
            rows = rows,
            cols = cols,
            least = least
        ))
    }
}

impl Board for Maze {
    fn answer(&self) -> Result<Answer, Problem> {
        if self.target.is_none() {
            return Err(self.no_target());
        }
        let map = self.possible_target().map(|target| {
            let mut course = Course::new(self);
            let stop = course.first_step_within(target);
            self.map_without(&course.into_walls(stop))
        });
        let verdict = if map.is_some() { "POSSIBLE" } else { "IMPOSSIBLE" };
        Ok(Answer { verdict: verdict.into(), map, numbered: true })
    }

    fn steps(&self) -> Steps {
        Box::new(self.removals())
    }

    fn run(&self) -> Box<dyn Run> {
        Box::new(run::ReduceRun::new(self))
    }
}
