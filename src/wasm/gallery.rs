//! The gallery.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{plain, words::Message};
use crate::puzzles;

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
}

/// The gallery, puzzle by puzzle.
#[wasm_bindgen]
pub fn examples() -> Vec<Ts<Example>> {
    let mut examples = Vec::new();
    for puzzle in puzzles::ALL {
        for example in puzzle.examples {
            let (title, lesson) = (example.title.into(), example.lesson.into());
            examples.push(plain(&Example { puzzle: puzzle.id, title, lesson, text: example.text }));
        }
    }
    examples
}
