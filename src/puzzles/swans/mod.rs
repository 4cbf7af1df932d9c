//! Two swans on a melting lake (BOJ 3197).
//!
//! A day is two steps: `swim`, then `melt`, which leads to the next day. On the day that they meet,
//! the second step is `route`, whose cells lead from the first swan to the second.

mod examples;
#[cfg(not(target_arch = "wasm32"))]
mod extremes;
mod generate;
mod history;
mod look;
mod mistakes;
mod plain;
mod run;
mod steps;
mod story;
mod thaw;

pub use steps::SwanSteps;

use crate::{
    grid::{Map, Pos, Size},
    input::{Dialect, Question},
    messages::swans as words,
    problem::Problem,
    puzzle::{Answer, Board, Limits, Puzzle, Run, Steps, Symbol, Table},
};

/// The puzzle's entry in the list.
pub static PUZZLE: Puzzle = Puzzle {
    id: "swans",
    title: &words::TITLE,
    rules: &words::RULES,
    code: &words::CODE,
    dialects: &[Dialect {
        id: "boj3197",
        title: "BOJ 3197",
        puzzle: "swans",
        written: b".XL",
        symbols: b".XL",
        counted: false,
        width_first: false,
        target: None,
        example: "1 4\nLXXL\n",
    }],
    symbols: &[
        Symbol { byte: b'.', name: &words::WATER, ink: &look::WATER, icon: None, count: None },
        Symbol { byte: b'X', name: &words::ICE, ink: &look::ICE, icon: None, count: None },
        Symbol {
            byte: b'L',
            name: &words::SWAN,
            ink: &look::WATER,
            icon: Some(&look::SWAN),
            count: Some(2),
        },
    ],
    inks: &[&look::MELTED, &look::FIRST, &look::SECOND, &look::BOTH, &look::ROUTE],
    limits: Limits {
        least: Size::new(1, 1),
        most: Size::new(1500, 1500),
        cases: 1,
        bytes: 2_300_000,
        target: 0,
    },
    tables: &[Table { id: "melt", name: &words::MELT_DAYS }],
    landmark: None,
    generators: &generate::KINDS,
    examples: &examples::ALL,
    coach: &mistakes::COACH,
    open: |Question { map, .. }| Ok(Box::new(Lake::new(map)?)),
}
.for_this_build();

/// A lake with two swans on it.
///
/// ```
/// use gridlapse::{grid::{Map, Size}, puzzles::swans::Lake};
///
/// let lake = Lake::new(&Map::new(Size::new(1, 4), b"LXXL".to_vec()))?;
/// assert_eq!(lake.meeting_day(), 1);
/// let kinds: Vec<_> = lake.days().map(|step| step.kind).collect();
/// assert_eq!(kinds, ["swim", "melt", "swim", "route"]);
/// # Ok::<(), gridlapse::problem::Problem>(())
/// ```
#[derive(Clone, Debug)]
pub struct Lake {
    map: Map,
    /// In reading order.
    swans: [Pos; 2],
}

impl Lake {
    /// Takes a map of `.XL`.
    ///
    /// # Errors
    /// Unless it has exactly two `L`.
    pub fn new(map: &Map) -> Result<Self, Problem> {
        Ok(Self { swans: PUZZLE.pieces(map, b'L')?, map: map.clone() })
    }

    /// The first day on which the swans can meet.
    pub fn meeting_day(&self) -> u32 {
        let mut thaw = thaw::Thaw::new(self, self.swans[0]);
        let mut day = 0;
        thaw.swim(None);
        while !thaw.has_reached(self.swans[1]) {
            thaw.melt();
            thaw.swim(None);
            day += 1;
        }
        day
    }

    /// The steps, two a day.
    pub fn days(&self) -> SwanSteps {
        SwanSteps::new(self)
    }
}

impl Board for Lake {
    fn answer(&self) -> Result<Answer, Problem> {
        Ok(Answer { verdict: self.meeting_day().to_string(), map: None, numbered: false })
    }

    fn steps(&self) -> Steps {
        Box::new(self.days())
    }

    fn run(&self) -> Box<dyn Run> {
        Box::new(run::SwanRun::new(self))
    }
}
