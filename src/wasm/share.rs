//! Share links.

use js_sys::JsString;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::plain;
use crate::{puzzles, share};

/// What a link holds.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Link {
    text: String,
    case_index: u32,
    step: u32,
    /// The puzzle's id, if the sender chose one.
    #[tsify(optional)]
    puzzle: Option<&'static str>,
}

/// The fragment of a link, without its `#`. Throws a `Problem` of kind `link.too-long` if the text
/// does not fit in 8,000 characters.
#[wasm_bindgen(js_name = encodeLink)]
pub fn encode_link(
    text: &JsString,
    case_index: u32,
    step: u32,
    puzzle: Option<String>,
) -> Result<String, JsValue> {
    share::Link::check_length(text.length() as usize)?;
    let puzzle = puzzle.as_deref().map(puzzles::named).transpose()?;
    Ok(share::Link { text: text.into(), case: case_index, step, puzzle }.encode()?)
}

/// Reads a fragment, with or without its `#`. Throws a `Problem` of kind `link.damaged`,
/// `link.oversized` or `link.newer`.
#[wasm_bindgen(js_name = decodeLink)]
pub fn decode_link(fragment: &str) -> Result<Ts<Link>, JsValue> {
    let share::Link { text, case, step, puzzle } = share::Link::decode(fragment)?;
    Ok(plain(&Link { text, case_index: case, step, puzzle: puzzle.map(|puzzle| puzzle.id) }))
}
