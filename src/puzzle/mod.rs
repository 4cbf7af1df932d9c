//! What a puzzle provides. Everything after `puzzles` works through these types alone.

mod coach;
mod explain;
mod generator;
mod look;
mod scene;
mod step;

#[cfg(not(target_arch = "wasm32"))]
pub use coach::Quarry;
pub use coach::{
    Coach, Mistake, Prediction, Review, Simulation, Simulator, Track, Walker, cells_of, latest,
    spread,
};
pub use explain::{Chart, Line, Narration, Series, Story};
pub use generator::Generator;
pub use look::{Body, Colour, Icon, Ink, Shape};
pub use scene::{Coat, Mark, MarkKind, Moment, Numbers, Scene};
pub use step::{Step, Steps};

use crate::{
    grid::{Map, Pos, Size},
    input::{Dialect, Question},
    messages::{Message, Wording},
    problem::Problem,
};

/// A puzzle: its rules, and all that the doors need to present it.
pub struct Puzzle {
    /// The name that `--puzzle` takes.
    pub id: &'static str,
    /// Its name for people.
    pub title: &'static Wording,
    /// Its rules, a paragraph a line.
    pub rules: &'static Wording,
    /// Its algorithm as pseudo-code. [`Narration::line`] counts these lines.
    pub code: &'static Wording,
    /// The forms that its input takes, the usual one first.
    pub dialects: &'static [Dialect],
    /// The symbols of its maps. The first is plain ground, which a moved piece leaves behind.
    pub symbols: &'static [Symbol],
    /// The inks of its scenes that no symbol has, for the legend.
    pub inks: &'static [&'static Ink],
    /// What its judge accepts.
    pub limits: Limits,
    /// The tables of numbers that people print while solving it.
    pub tables: &'static [Table],
    /// What [`Run::landmark`] finds, if anything.
    pub landmark: Option<&'static Wording>,
    /// The kinds of random map that it can make, the default first.
    pub generators: &'static [Generator],
    /// Its maps in the gallery.
    pub examples: &'static [Example],
    /// What it knows of wrong programs; `&Coach::NONE` if nothing.
    pub coach: &'static Coach,
    /// Checks a map against the rules, and returns it ready to solve. A missing target is no
    /// error here: such a board has steps but no answer.
    pub open: fn(&Question) -> Result<Box<dyn Board>, Problem>,
}

/// A map that teaches something.
pub struct Example {
    /// Its name.
    pub title: &'static Wording,
    /// What it teaches, in a line.
    pub lesson: &'static Wording,
    /// The input.
    pub text: &'static str,
}

/// One symbol of a map.
pub struct Symbol {
    /// How it is written.
    pub byte: u8,
    /// What it is called.
    pub name: &'static Wording,
    /// The ink of its cell.
    pub ink: &'static Ink,
    /// The icon that stands on it.
    pub icon: Option<&'static Icon>,
    /// How many a map must have, if that is fixed. Such a symbol is a piece: moved, not painted.
    pub count: Option<u32>,
}

/// The bounds that a judge promises.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// The smallest map.
    pub least: Size,
    /// The largest map.
    pub most: Size,
    /// The most cases in one input.
    pub cases: u32,
    /// The most bytes in one input.
    pub bytes: usize,
    /// The largest target; 0 if the puzzle has none.
    pub target: u32,
}

/// A number for each cell that people print to debug.
pub struct Table {
    /// Its name for programs.
    pub id: &'static str,
    /// Its name for people.
    pub name: &'static Wording,
}

/// The judge's answer to one case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// A number, `POSSIBLE` or `IMPOSSIBLE`.
    pub verdict: String,
    /// The map printed under the verdict.
    pub map: Option<Map>,
    /// Whether the judge wants `Case #n: ` first.
    pub numbered: bool,
}

impl Answer {
    /// Appends the judge's output for case `number`, counted from 1.
    pub fn write(&self, number: usize, output: &mut Vec<u8>) {
        if self.numbered {
            output.extend_from_slice(format!("Case #{number}: ").as_bytes());
        }
        output.extend_from_slice(self.verdict.as_bytes());
        output.push(b'\n');
        if let Some(map) = &self.map {
            map.write(output);
        }
    }
}

/// A valid map of some puzzle.
pub trait Board {
    /// Solves it, keeping nothing of the steps.
    ///
    /// # Errors
    /// If the puzzle needs a target and none was given.
    fn answer(&self) -> Result<Answer, Problem>;

    /// The steps, each worked out when it is asked for.
    fn steps(&self) -> Steps;

    /// Plays it to the end and keeps when each cell changed, for random access.
    fn run(&self) -> Box<dyn Run>;
}

/// A whole run, at any step. Step 0 is the map as given; a step past the last means the last.
///
/// A *round* is a whole removal, second or day, which may take more than one step.
pub trait Run {
    /// The number of the last step.
    fn last_step(&self) -> u32;

    /// Step `index`, from 1 to [`Run::last_step`], as [`Board::steps`] yields it.
    fn step(&self, index: u32) -> Option<Step>;

    /// The number of the last round that has a [`Run::frame`].
    fn last_round(&self) -> u32;

    /// The step that completes `round`.
    fn step_of_round(&self, round: u32) -> u32;

    /// The map after `round` as a person's program would print it, under an English title.
    fn frame(&mut self, round: u32) -> (String, Map);

    /// What to draw at `moment`, and what to say of it.
    fn scene(&mut self, moment: Moment) -> (Scene<'_>, Narration);

    /// What has happened and will happen to `cell`, seen from `step`.
    fn story(&mut self, step: u32, cell: Pos) -> Story;

    /// Why the answer is what it is.
    fn verdict(&mut self) -> Story;

    /// The axes of the chart.
    fn chart(&mut self) -> Chart;

    /// The value of each of the chart's series at `step`, up to [`Chart::steps`].
    fn sample(&mut self, step: u32) -> Vec<u32>;

    /// The number of each cell in [`Puzzle::tables`]`[table]`, or [`NEVER`](crate::grid::NEVER).
    /// Only a table of distances depends on `step`.
    fn table(&mut self, table: usize, step: u32) -> &[u32];

    /// The search inside `step`, one layer at a time, if the puzzle has one.
    fn layers(&mut self, _step: u32) -> Option<Steps> {
        None
    }

    /// The nearest step after `step`, or before it, of the kind that [`Puzzle::landmark`] names.
    fn landmark(&mut self, _step: u32, _forward: bool) -> Option<u32> {
        None
    }
}

impl Puzzle {
    /// The puzzle as this build has it. The page's first module is built without the tools, and
    /// would otherwise carry all that these fields point to.
    #[must_use]
    pub const fn for_this_build(self) -> Self {
        if crate::LEAN {
            Self { generators: &[], examples: &[], coach: &Coach::NONE, ..self }
        } else {
            self
        }
    }

    /// The cells of the piece `byte`, of which `map` must have exactly `N`.
    ///
    /// # Errors
    /// If it has more or fewer.
    pub fn pieces<const N: usize>(&self, map: &Map, byte: u8) -> Result<[Pos; N], Problem> {
        /// Enough to find the mistake without listing a map full of them.
        const SHOWN: usize = 8;
        let found: Vec<Pos> = map.find(byte).take(SHOWN).collect();
        found.try_into().map_err(|found: Vec<Pos>| {
            let cause = if found.is_empty() {
                say!(common::PIECE_MISSING)
            } else {
                say!(common::PIECE_COUNT, found = map.find(byte).count(), cells = found.clone())
            };
            let describe = |message: Message| {
                let name = self.symbol(byte).name;
                message.with("symbol", char::from(byte)).with("name", name).with("wanted", N)
            };
            Problem::new(describe(cause)).cured_by(describe(say!(common::PIECE_CURE))).on(found)
        })
    }

    /// The symbol written `byte`; plain ground if there is none.
    pub fn symbol(&self, byte: u8) -> &'static Symbol {
        self.symbols.iter().find(|symbol| symbol.byte == byte).unwrap_or(&self.symbols[0])
    }
}
