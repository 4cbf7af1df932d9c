//! The JavaScript door: two handles, `Input` and `Board`, and plain objects for all else.

// wasm-bindgen hands over arguments by value, and its doc comments are written for TypeScript.
#![allow(clippy::needless_pass_by_value, clippy::missing_errors_doc, clippy::doc_markdown)]

mod board;
mod edit;
mod explain;
mod frame;
mod gallery;
mod generate;
mod input;
mod pictures;
mod puzzles;
mod share;
mod steps;
mod words;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// `value` as a plain JavaScript object.
fn plain<T: Tsify<JsType: Clone> + Serialize>(value: &T) -> Ts<T> {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_maps_as_objects(true);
    // Only a number beyond 2^53 could fail, and `words` sends numbers as floats.
    Ts::new_unchecked(value.serialize(&serializer).unwrap_or(JsValue::UNDEFINED))
}
