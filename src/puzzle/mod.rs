//! What a puzzle provides. Everything after `puzzles` works through these types alone.

mod board;
mod coach;
mod explain;
mod generator;
mod look;
mod scene;
mod step;

pub use board::{Answer, Board, Run};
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
