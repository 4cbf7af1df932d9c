//! The order of a hunt's inputs: the traps, then laps up a ladder of sizes.
//!
//! A program may take half a second to start, so the first lap gets to the judge's largest size in
//! about thirty inputs. Later laps spend longer on small maps, where most faults show.

use std::iter;

use super::{maps, trap};
use crate::{
    grid::Size,
    input::{Dialect, Question},
    puzzle::Puzzle,
    terrain::Dice,
};

#[derive(Clone, Copy)]
enum Sizes {
    /// Each side is at most this much above the least.
    Small(u32),
    /// Each side is from seven eighths of this to this, which is just past a likely limit.
    Near(u32),
    /// One side is the largest, and the other nearly the least.
    Thin,
    Largest,
}

struct Rung {
    sizes: Sizes,
    /// In a dialect that counts its cases: the inputs, and the cases in each.
    files: (u32, u32),
    /// In one that does not: the inputs.
    singles: u32,
}

const LADDER: [Rung; 9] = [
    Rung { sizes: Sizes::Small(4), files: (1, 100), singles: 5 },
    Rung { sizes: Sizes::Small(7), files: (2, 100), singles: 5 },
    Rung { sizes: Sizes::Small(15), files: (1, 100), singles: 3 },
    Rung { sizes: Sizes::Near(40), files: (1, 20), singles: 2 },
    Rung { sizes: Sizes::Thin, files: (1, 8), singles: 4 },
    Rung { sizes: Sizes::Near(150), files: (1, 8), singles: 2 },
    // A corridor this large is longer than 65,535.
    Rung { sizes: Sizes::Near(430), files: (1, 4), singles: 2 },
    Rung { sizes: Sizes::Largest, files: (4, 1), singles: 4 },
    Rung { sizes: Sizes::Largest, files: (1, 2), singles: 0 },
];

impl Sizes {
    /// The size of the `nth` map of this rung.
    fn pick(self, puzzle: &Puzzle, nth: u32, dice: &mut Dice) -> Size {
        let (least, most) = (puzzle.limits.least, puzzle.limits.most);
        let mut side = |least: u32, most: u32, is_long: bool| match self {
            Self::Small(extra) => dice.between(least, least + extra).min(most),
            Self::Near(side) => dice.between(side - side / 8, side).clamp(least, most),
            Self::Thin if !is_long => least + [0, 4, 2, 1, 9][nth as usize / 2 % 5],
            Self::Thin | Self::Largest => most,
        };
        let is_tall = nth.is_multiple_of(2);
        Size::new(side(least.rows, most.rows, is_tall), side(least.cols, most.cols, !is_tall))
    }
}

/// Every input of the hunt with `seed`, without end.
pub fn inputs(
    puzzle: &'static Puzzle,
    dialect: &'static Dialect,
    seed: u64,
) -> impl Iterator<Item = Vec<Question>> + Send {
    let traps =
        puzzle.coach.mistakes.iter().map(move |mistake| vec![trap(puzzle, mistake).question]);
    let rungs = (0_u32..).flat_map(move |lap| {
        LADDER.iter().enumerate().flat_map(move |(place, rung)| {
            let (inputs, cases) = if dialect.counted { rung.files } else { (rung.singles, 1) };
            let repeats = match rung.sizes {
                Sizes::Small(_) if lap > 0 => {
                    if dialect.counted {
                        4
                    } else {
                        12
                    }
                }
                _ => 1,
            };
            iter::repeat_n((place, cases.min(puzzle.limits.cases)), (inputs * repeats) as usize)
        })
    });

    let (mut dice, mut made) = (Dice::new(seed), [0; LADDER.len()]);
    traps.chain(rungs.map(move |(place, cases)| {
        let (mut questions, mut bytes) = (Vec::new(), 0);
        while questions.len() < cases as usize {
            let (sizes, nth) = (LADDER[place].sizes, made[place]);
            made[place] += 1;
            let size = sizes.pick(puzzle, nth, &mut dice);
            let question = match sizes {
                Sizes::Small(_) => maps::random(puzzle, size, &mut dice),
                // Three in four are extremes, each in its turn.
                _ if nth % 4 == 3 => maps::random(puzzle, size, &mut dice),
                _ => maps::extreme(puzzle, size, nth - nth / 4, &mut dice),
            };
            bytes += question.as_ref().map_or(0, maps::bytes);
            if bytes > puzzle.limits.bytes {
                break;
            }
            questions.extend(question);
        }
        questions
    }))
}
