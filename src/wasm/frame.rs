//! Pixels for a canvas, and what to say beside them.

use std::cell::RefCell;

use js_sys::{Uint8ClampedArray, Uint32Array};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{board::Board, explain::Story, input::Input, plain, words::Message};
use crate::{
    grid::Pos,
    puzzle::{Mark, MarkKind, Moment, Scene},
    render::{self, Renderer, View},
};

/// What to draw.
#[derive(Tsify)]
#[expect(dead_code, reason = "it is here for its TypeScript type; `Request` reads its fields")]
pub struct FrameRequest {
    /// The canvas, in device pixels.
    width: u32,
    height: u32,
    /// Device pixels a cell.
    scale: f64,
    /// Where the map's top left corner is on the canvas.
    left: f64,
    top: f64,
    #[tsify(optional)]
    dark: Option<bool>,
    #[tsify(optional)]
    step: Option<u32>,
    /// A layer of the search inside the step, up to `Frame.lastLayer`.
    #[tsify(optional)]
    layer: Option<u32>,
    /// How far the step's animation has got, from 0 to 1; 1 if left out.
    #[tsify(optional)]
    phase: Option<f32>,
    /// Allows an earlier step's path, where the exact one would take a search.
    #[tsify(optional)]
    hurry: Option<bool>,
    /// Asks for `Frame.numbers`.
    #[tsify(optional)]
    numbers: Option<bool>,
    /// A cell to outline, and to tell the story of: `row * cols + col`.
    #[tsify(optional)]
    cursor: Option<u32>,
    /// Marks the cells that `Board.verdict` speaks of.
    #[tsify(optional)]
    verdict: Option<bool>,
    /// Cells to mark as wrong: `row * cols + col`.
    #[tsify(optional, type = "Uint32Array")]
    faults: Option<Vec<u32>>,
}

// Getters, because a derived deserialiser would add several kilobytes to the first load.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "FrameRequest")]
    pub type Request;
    #[wasm_bindgen(method, getter)]
    fn width(this: &Request) -> u32;
    #[wasm_bindgen(method, getter)]
    fn height(this: &Request) -> u32;
    #[wasm_bindgen(method, getter)]
    fn scale(this: &Request) -> f64;
    #[wasm_bindgen(method, getter)]
    fn left(this: &Request) -> f64;
    #[wasm_bindgen(method, getter)]
    fn top(this: &Request) -> f64;
    #[wasm_bindgen(method, getter)]
    fn dark(this: &Request) -> bool;
    #[wasm_bindgen(method, getter)]
    pub fn step(this: &Request) -> u32;
    #[wasm_bindgen(method, getter)]
    fn layer(this: &Request) -> Option<u32>;
    #[wasm_bindgen(method, getter)]
    fn phase(this: &Request) -> Option<f32>;
    #[wasm_bindgen(method, getter)]
    fn hurry(this: &Request) -> bool;
    #[wasm_bindgen(method, getter)]
    pub fn numbers(this: &Request) -> bool;
    #[wasm_bindgen(method, getter)]
    fn cursor(this: &Request) -> Option<u32>;
    #[wasm_bindgen(method, getter)]
    fn verdict(this: &Request) -> bool;
    #[wasm_bindgen(method, getter)]
    fn faults(this: &Request) -> Option<Vec<u32>>;
}

/// A drawn scene.
#[derive(Serialize, Tsify)]
pub struct Picture {
    /// RGBA, `width` by `height`. It is a copy, so it can be kept or transferred.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint8ClampedArray<ArrayBuffer>")]
    pixels: JsValue,
    /// The visible numbers, five entries each: row, column, index in `tables`, value, and 1 if the
    /// cell is dark.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint32Array")]
    numbers: JsValue,
    /// Which of the puzzle's tables the numbers come from.
    tables: Vec<u32>,
}

/// A moment of a run.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Frame {
    picture: Picture,
    /// One sentence on what this step did.
    caption: Message,
    /// The line of the puzzle's pseudo-code that did it, from 0.
    line: u32,
    frontier: Message,
    /// Where the action is.
    focus: Pos,
    /// The last layer of the search inside this step; 0 if there is none.
    last_layer: u32,
    /// Whether the path may be that of an earlier step.
    lagging: bool,
    /// The story of the cell under the cursor. It is left out of a hurried frame.
    story: Option<Story>,
}

thread_local! {
    /// One for all boards, so that its buffers and sprites outlive each of them.
    static RENDERER: RefCell<Renderer> = RefCell::default();
}

/// Draws `scene` as `request` asks.
pub fn draw(mut scene: Scene, request: &Request) -> Picture {
    let view = View {
        width: request.width(),
        height: request.height(),
        scale: request.scale(),
        left: request.left(),
        top: request.top(),
        dark: request.dark(),
        phase: request.phase().unwrap_or(1.0),
    };
    let size = scene.map.size();
    let mut mark = |cell: u32, kind| {
        if (cell as usize) < size.area() {
            scene.marks.push(Mark::cell(size.pos(cell), kind));
        }
    };
    for cell in request.faults().unwrap_or_default() {
        mark(cell, MarkKind::Fault);
    }
    if let Some(cell) = request.cursor() {
        mark(cell, MarkKind::Cursor);
    }
    Picture {
        pixels: RENDERER
            .with_borrow_mut(|renderer| Uint8ClampedArray::from(renderer.draw(&scene, &view)))
            .into(),
        numbers: Uint32Array::from(&render::labels(&scene, &view)[..]).into(),
        tables: scene.numbers.iter().map(|numbers| numbers.table as u32).collect(),
    }
}

#[wasm_bindgen]
impl Board {
    /// Draws a moment of the run. Any step costs the same.
    pub fn frame(&mut self, request: &Request) -> Ts<Frame> {
        let moment = Moment {
            step: request.step(),
            layer: request.layer(),
            hurry: request.hurry(),
            numbers: request.numbers(),
        };
        let size = self.size;
        let cursor = request
            .cursor()
            .map(|cell| size.pos(cell))
            .filter(|&cell| size.contains(cell) && !moment.hurry);
        let run = self.run();
        let story = cursor.map(|cell| run.story(moment.step, cell));
        let verdict = request.verdict().then(|| run.verdict());
        let (mut scene, narration) = run.scene(moment);
        for told in [&verdict, &story].into_iter().flatten() {
            scene.marks.extend(&told.marks);
        }
        plain(&Frame {
            picture: draw(scene, request),
            caption: (&narration.caption).into(),
            line: narration.line,
            frontier: (&narration.frontier).into(),
            focus: narration.focus,
            last_layer: narration.last_layer,
            lagging: narration.lagging,
            story: story.as_ref().map(Story::new),
        })
    }
}

#[wasm_bindgen]
impl Input {
    /// Draws a case as it is written, even if it breaks a rule.
    pub fn sketch(&self, index: usize, request: &Request) -> Result<Ts<Picture>, JsValue> {
        let map = &self.document.question(index).map_err(self.error())?.map;
        Ok(plain(&draw(Scene::still(map, self.document.puzzle().symbols), request)))
    }
}
