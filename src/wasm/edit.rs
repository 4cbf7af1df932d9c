//! Edits of an `Input`. Each returns the new text and leaves the `Input` as it was.

use wasm_bindgen::prelude::*;

use super::input::Input;
use crate::grid::Size;

#[wasm_bindgen]
impl Input {
    /// The text with `symbol` painted on `cells` (`row * cols + col`). A stroke passes over the
    /// pieces that the map needs. A piece is added at the last cell, or the nearest is moved there.
    pub fn paint(&self, index: usize, cells: &[u32], symbol: char) -> Result<String, JsValue> {
        self.document.paint(index, cells, symbol as u8).map_err(self.error())
    }

    /// The text with the piece in cell `from` moved to cell `to`, unless another piece is there.
    #[wasm_bindgen(js_name = movePiece)]
    pub fn move_piece(&self, index: usize, from: u32, to: u32) -> Result<String, JsValue> {
        self.document.move_piece(index, from, to).map_err(self.error())
    }

    /// The text with a case cut or extended at its right and bottom. Pieces stay on the map.
    pub fn resize(&self, index: usize, rows: u32, cols: u32) -> Result<String, JsValue> {
        self.document.resize(index, Size::new(rows, cols)).map_err(self.error())
    }

    /// The text with a case's target set, on a new size line if it had none.
    #[wasm_bindgen(js_name = setTarget)]
    pub fn set_target(&self, index: usize, target: u32) -> Result<String, JsValue> {
        self.document.retarget(index, target).map_err(self.error())
    }
}
