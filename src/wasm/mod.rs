//! The JavaScript door: two handles, `Input` and `Board`, and plain objects for all else.
//!
//! The `lean` build has only what the page needs to read a judge's input, play it and explain it.

// wasm-bindgen hands over arguments by value, and its doc comments are written for TypeScript.
#![allow(clippy::needless_pass_by_value, clippy::missing_errors_doc, clippy::doc_markdown)]
#![cfg_attr(feature = "lean", allow(dead_code, reason = "the tools use it"))]

mod board;
mod explain;
mod frame;
mod input;
mod puzzles;
mod steps;
mod words;

#[cfg(not(feature = "lean"))]
mod check;
#[cfg(not(feature = "lean"))]
mod edit;
#[cfg(not(feature = "lean"))]
mod gallery;
#[cfg(not(feature = "lean"))]
mod generate;
#[cfg(not(feature = "lean"))]
mod pictures;
#[cfg(not(feature = "lean"))]
mod prints;
#[cfg(not(feature = "lean"))]
mod share;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// `value` as a plain JavaScript object.
fn plain<T: Tsify<JsType: Clone> + Serialize>(value: &T) -> Ts<T> {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_maps_as_objects(true);
    // Only a number beyond 2^53 could fail, and `words` sends numbers as floats.
    Ts::new_unchecked(value.serialize(&serializer).unwrap_or(JsValue::UNDEFINED))
}
