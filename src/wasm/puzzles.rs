//! The puzzles as data, so that the page needs no branch on a puzzle's name.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::{Clamped, prelude::*};

use super::{plain, words::Message};
use crate::{
    messages::Wording,
    puzzle::{Icon, Ink, Puzzle},
    puzzles, render,
};

/// All that is needed to present a puzzle.
#[derive(Serialize, Tsify)]
pub struct PuzzleInfo {
    id: &'static str,
    title: Message,
    /// A paragraph a line.
    rules: Message,
    /// Pseudo-code, whose lines `Frame.line` counts.
    code: Message,
    /// The symbols first, then the states that only a run has. `swatch` draws each.
    legend: Vec<LegendEntry>,
    /// The tables of numbers that people print while solving it.
    tables: Vec<TableInfo>,
    /// What `Board.landmark` finds, if anything. Only such a puzzle has layers inside its steps.
    landmark: Option<Message>,
    /// The name of the size line's third number, if it has one.
    target: Option<&'static str>,
    /// The rows and columns of the judge's smallest map.
    least: [u32; 2],
    /// The rows and columns of the judge's largest map.
    most: [u32; 2],
}

/// One entry of a legend.
#[derive(Serialize, Tsify)]
pub struct LegendEntry {
    name: Message,
    /// How a map writes it, if it is a symbol and so can be drawn with.
    symbol: Option<char>,
    /// Whether a map has a fixed number of these, which are moved and not painted.
    piece: bool,
}

/// A table of numbers.
#[derive(Serialize, Tsify)]
pub struct TableInfo {
    id: &'static str,
    name: Message,
}

/// The name, ink and icon of each entry of the legend.
fn legend(
    puzzle: &Puzzle,
) -> impl Iterator<Item = (&'static Wording, &'static Ink, Option<&'static Icon>)> {
    let symbols = puzzle.symbols.iter().map(|symbol| (symbol.name, symbol.ink, symbol.icon));
    symbols.chain(puzzle.inks.iter().map(|&ink| (ink.name, ink, None)))
}

fn describe(puzzle: &Puzzle) -> PuzzleInfo {
    let entries = legend(puzzle).enumerate().map(|(at, (name, ..))| {
        let symbol = puzzle.symbols.get(at);
        let piece = symbol.is_some_and(|symbol| symbol.count.is_some());
        LegendEntry { name: name.into(), symbol: symbol.map(|symbol| symbol.byte.into()), piece }
    });
    PuzzleInfo {
        id: puzzle.id,
        title: puzzle.title.into(),
        rules: puzzle.rules.into(),
        code: puzzle.code.into(),
        legend: entries.collect(),
        tables: puzzle
            .tables
            .iter()
            .map(|table| TableInfo { id: table.id, name: table.name.into() })
            .collect(),
        landmark: puzzle.landmark.map(Message::from),
        target: puzzle.dialects[0].target,
        least: [puzzle.limits.least.rows, puzzle.limits.least.cols],
        most: [puzzle.limits.most.rows, puzzle.limits.most.cols],
    }
}

/// Every puzzle.
#[wasm_bindgen(js_name = puzzles)]
pub fn all_puzzles() -> Vec<Ts<PuzzleInfo>> {
    puzzles::ALL.iter().map(|puzzle| plain(&describe(puzzle))).collect()
}

/// A picture of one entry of a puzzle's legend: RGBA, `side` by `side`. Empty past the last entry.
#[wasm_bindgen]
pub fn swatch(
    puzzle: &str,
    entry: usize,
    side: u32,
    dark: bool,
) -> Result<Clamped<Vec<u8>>, JsValue> {
    let entry = legend(puzzles::named(puzzle)?).nth(entry);
    Ok(Clamped(entry.map_or_else(Vec::new, |(_, ink, icon)| render::swatch(ink, icon, side, dark))))
}

/// The input on which the page opens: the first of the gallery.
#[wasm_bindgen]
pub fn opening() -> String {
    puzzles::OPENING.into()
}
