//! A Rust iterator of steps as a JavaScript one.

use std::{cell::RefCell, rc::Rc};

use js_sys::{Uint8Array, Uint32Array};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::plain;
use crate::puzzle;

/// What one step changed.
#[derive(Serialize, Tsify)]
pub struct Step {
    /// Its number, from 1. A search's layers count from 0, so this is their distance.
    index: u32,
    /// What happened: `remove` or `layer`; `burn`, `move`, `escape` or `trapped`; `swim`, `melt` or `route`.
    kind: &'static str,
    /// The removal, second or day that it belongs to.
    round: u32,
    /// The cells that it changed, as `row * cols + col`. A route's are in order of travel.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint32Array")]
    cells: JsValue,
    /// For a `swim`, which swan reached each cell: 1, 2, or 3 for both.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint8Array | undefined")]
    owners: JsValue,
}

impl Step {
    fn new(step: puzzle::Step) -> Self {
        let owners = if step.owners.is_empty() {
            JsValue::UNDEFINED
        } else {
            Uint8Array::from(&step.owners[..]).into()
        };
        let cells = Uint32Array::from(&step.cells[..]).into();
        Self { index: step.index, kind: step.kind, round: step.round, cells, owners }
    }

    pub(super) fn plain(step: puzzle::Step) -> Ts<Self> {
        plain(&Self::new(step))
    }
}

#[derive(Serialize)]
struct Next {
    done: bool,
    value: Option<Step>,
}

/// A lazy iterator of steps. It lets go of its memory when it ends or a loop leaves it.
#[wasm_bindgen]
#[derive(Clone)]
pub struct Steps(Rc<RefCell<Option<puzzle::Steps>>>);

impl Steps {
    pub(super) fn new(steps: Option<puzzle::Steps>) -> Self {
        Self(Rc::new(RefCell::new(steps)))
    }
}

#[wasm_bindgen]
impl Steps {
    /// The next step.
    #[wasm_bindgen(js_name = next, unchecked_return_type = "IteratorResult<Step, undefined>")]
    pub fn advance(&self) -> JsValue {
        let mut steps = self.0.borrow_mut();
        let value = steps.as_mut().and_then(Iterator::next).map(Step::new);
        steps.take_if(|_| value.is_none());
        serde_wasm_bindgen::to_value(&Next { done: value.is_none(), value }).unwrap_or_default()
    }

    /// Ends the iterator early.
    #[wasm_bindgen(js_name = "return", unchecked_return_type = "IteratorResult<Step, undefined>")]
    pub fn close(&self) -> JsValue {
        self.0.take();
        self.advance()
    }

    /// The same iterator, for `for … of`.
    #[wasm_bindgen(js_name = "[Symbol.iterator]")]
    pub fn iterator(&self) -> Self {
        self.clone()
    }
}
