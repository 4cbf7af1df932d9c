//! The gallery.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{plain, words::Message};
use crate::{Document, puzzles};

/// A map that teaches something.
#[derive(Serialize, Tsify)]
pub struct Example {
    /// The puzzle's id.
    puzzle: &'static str,
    title: Message,
    /// What it teaches, in a line.
    lesson: Message,
    /// The input.
    text: &'static str,
    /// For a trap: whether its mistake has a run to play beside the right one.
    plays: bool,
}

/// The gallery, puzzle by puzzle.
#[wasm_bindgen]
pub fn examples() -> Vec<Ts<Example>> {
    let mut examples = Vec::new();
    for puzzle in puzzles::ALL {
        for example in puzzle.examples {
            let (title, lesson) = (example.title.into(), example.lesson.into());
            examples.push(plain(&Example {
                puzzle: puzzle.id,
                title,
                lesson,
                text: example.text,
                plays: false,
            }));
        }
    }
    examples
}

/// A smallest map that exposes each of a puzzle's known mistakes, whose cure is its `lesson`.
#[wasm_bindgen]
pub fn traps(puzzle: &str) -> Result<Vec<Ts<Example>>, JsValue> {
    let (puzzle, mut traps) = (puzzles::named(puzzle)?, Vec::new());
    for mistake in puzzle.coach.mistakes {
        let (title, lesson) = (mistake.title.into(), mistake.cure.into());
        let trap = Document::read(mistake.trap, Some(puzzle))?;
        let question = trap.question(0)?;
        let plays = mistake.forms.first().is_some_and(|form| !form(question).tracks.is_empty());
        traps.push(plain(&Example { puzzle: puzzle.id, title, lesson, text: mistake.trap, plays }));
    }
    Ok(traps)
}
