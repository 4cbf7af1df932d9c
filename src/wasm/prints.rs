//! Where a program's printed grids or table leave the right run.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{input::Input, plain, words::Message};
use crate::{
    debug::prints::{self, Never, Numbering},
    grid::Pos,
};

/// What some prints came to.
#[derive(Serialize, Tsify)]
pub struct PrintsFinding {
    remark: Message,
    /// The step to look at, and the layer inside it.
    step: u32,
    layer: Option<u32>,
    /// The first cell that differs, if any does.
    cell: Option<Pos>,
    /// The top left of the cells around it, and how many columns they have.
    corner: Pos,
    cols: u32,
    /// Those cells in reading order, each as it was printed and then as it should have been.
    texts: Vec<String>,
}

#[wasm_bindgen]
impl Input {
    /// Compares what a program printed for a case with the right run: grids, or else the puzzle's
    /// `table`. That counts from `first`, and writes "never" as `never`: -1, 0, or 1 for a huge
    /// number; either is worked out if it is left out. `step` is where the page stands.
    ///
    /// Throws if the case breaks a rule, or the text holds no whole grid.
    #[wasm_bindgen(js_name = checkPrints)]
    pub fn check_prints(
        &self,
        index: usize,
        text: &str,
        step: u32,
        table: Option<usize>,
        first: Option<u32>,
        never: Option<i32>,
    ) -> Result<Ts<PrintsFinding>, JsValue> {
        let mut run = self.document.board(index).map_err(self.error())?.run();
        let (puzzle, question) = (self.document.puzzle(), self.document.question(index)?);
        let never = never.map(|never| match never {
            ..0 => Never::MinusOne,
            0 => Never::Zero,
            1.. => Never::Huge,
        });
        let prints::Finding { remark, step, layer, departure } = match table {
            Some(table) => {
                let numbering = Numbering { table, first, never, step };
                prints::check_table(puzzle, question, &mut *run, text, numbering)?
            }
            None => prints::check_grids(puzzle, question, &mut *run, text)?,
        };
        let cell = departure.as_ref().map(|departure| departure.cell);
        let prints::Departure { corner, cols, texts, .. } = departure.unwrap_or_default();
        let (remark, texts) = ((&remark).into(), texts.into_flattened());
        Ok(plain(&PrintsFinding { remark, step, layer, cell, corner, cols, texts }))
    }
}
