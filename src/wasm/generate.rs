//! Random maps.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{plain, words::Message};
use crate::{grid::Size, puzzles};

/// One kind of random map.
#[derive(Serialize, Tsify)]
pub struct GeneratorInfo {
    id: &'static str,
    name: Message,
}

/// The kinds of map that `generate` makes for a puzzle.
#[wasm_bindgen]
pub fn generators(puzzle: &str) -> Result<Vec<Ts<GeneratorInfo>>, JsValue> {
    let kinds = puzzles::named(puzzle)?.generators.iter();
    Ok(kinds.map(|kind| plain(&GeneratorInfo { id: kind.id, name: kind.name.into() })).collect())
}

/// A valid input of one case: the text that `gridlapse gen` prints for the same arguments.
///
/// Throws if the size is past the judge's, or too small for the pieces.
#[wasm_bindgen]
pub fn generate(
    puzzle: &str,
    kind: &str,
    rows: u32,
    cols: u32,
    seed: f64,
) -> Result<String, JsValue> {
    let puzzle = puzzles::named(puzzle)?;
    let question = puzzle.generate(Some(kind), Size::new(rows, cols), seed as u64)?;
    Ok(puzzle.dialects[0].write(&[question]))
}
