//! `read`, and the handle on what it found.

use bytes::Bytes;
use js_sys::JsString;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{
    board::Board,
    plain,
    words::{Message, Problem, error},
};
use crate::{Document, input, problem, puzzle, puzzles};

#[wasm_bindgen]
extern "C" {
    // A `String` argument is copied by a JavaScript loop, which takes longer than solving does.
    type TextEncoder;
    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method, js_name = encodeInto)]
    fn encode_into(this: &TextEncoder, text: &JsString, bytes: &mut [u8]) -> Encoded;

    type Encoded;
    #[wasm_bindgen(method, getter)]
    fn read(this: &Encoded) -> u32;
    #[wasm_bindgen(method, getter)]
    fn written(this: &Encoded) -> usize;
}

/// `text` as UTF-8, written straight into this module's memory.
fn utf8(text: &JsString) -> Result<Bytes, problem::Problem> {
    // Maps are ASCII, so a byte a character is nearly always room enough.
    let mut room = text.length() as usize;
    while text.length() as usize <= input::MAX_BYTES {
        let mut bytes = vec![0; room];
        let encoded = TextEncoder::new().encode_into(text, &mut bytes);
        if encoded.read() == text.length() {
            bytes.truncate(encoded.written());
            return Ok(bytes.into());
        }
        room = encoded.written() + 3 * (text.length() - encoded.read()) as usize;
    }
    Err(input::too_long())
}

/// Reads pasted text. The puzzle is recognised from its symbols unless `puzzle` names it.
///
/// Throws an `Error` that is also a `Problem` if the text holds no map or is past a limit. A bad
/// case throws only when it is used.
#[wasm_bindgen]
pub fn read(text: &JsString, puzzle: Option<String>) -> Result<Input, JsValue> {
    let puzzle = puzzle.as_deref().map(puzzles::named).transpose()?;
    let text = utf8(text)?;
    let document =
        Document::read(text.clone(), puzzle).map_err(|problem| error(&problem, &text))?;
    Ok(Input { document })
}

/// Throws if a text of this many bytes is past the limit, so that such a file need not be loaded.
#[wasm_bindgen(js_name = checkLength)]
pub fn check_length(bytes: f64) -> Result<(), JsValue> {
    if bytes > input::MAX_BYTES as f64 { Err(input::too_long().into()) } else { Ok(()) }
}

/// A text that has been read. Cases are counted from 0. Call `free()` when done with it.
#[wasm_bindgen]
pub struct Input {
    pub(super) document: Document,
}

/// What was recognised in a text.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    /// The puzzle's id.
    puzzle: &'static str,
    /// The id of the judge's form.
    dialect: &'static str,
    /// How that form writes each symbol of the puzzle's legend.
    symbols: String,
    case_count: u32,
    description: Message,
    /// Errors that belong to no one case, such as a wrong count.
    problems: Vec<Problem>,
    /// What was accepted, but should be known.
    notes: Vec<Problem>,
    /// Runs of lines passed over as prose or output: the first and last of each, from 1.
    skipped: Vec<[u32; 2]>,
}

/// One case as it is written.
#[derive(Serialize, Tsify)]
pub struct Case {
    rows: u32,
    cols: u32,
    /// Map Reduce's D.
    target: Option<u32>,
    /// The line of the text at which it starts, from 1.
    line: u32,
}

/// The judge's answer to one case.
#[derive(Serialize, Tsify)]
pub struct Answer {
    /// A number, `POSSIBLE` or `IMPOSSIBLE`.
    verdict: String,
    /// All that the judge wants printed for the case.
    output: String,
}

impl Answer {
    pub(super) fn new(answer: &puzzle::Answer, index: usize) -> Self {
        let mut output = Vec::new();
        answer.write(index + 1, &mut output);
        Self {
            verdict: answer.verdict.clone(),
            output: String::from_utf8(output).unwrap_or_default(),
        }
    }
}

impl Input {
    /// Makes the `Error` for a problem in this input.
    pub(super) fn error(&self) -> impl Fn(problem::Problem) -> JsValue {
        |problem| error(&problem, self.document.text())
    }
}

#[wasm_bindgen]
impl Input {
    /// What was recognised.
    pub fn summary(&self) -> Ts<Summary> {
        /// More would not be read, and each costs a pass over the text.
        const LISTED: usize = 20;
        let (document, reading) = (&self.document, self.document.reading());
        let placed = |problems: &[problem::Problem]| {
            problems
                .iter()
                .take(LISTED)
                .map(|problem| Problem::new(problem, document.text()))
                .collect()
        };
        plain(&Summary {
            puzzle: document.puzzle().id,
            dialect: reading.dialect.id,
            symbols: document
                .puzzle()
                .symbols
                .iter()
                .map(|own| char::from(reading.dialect.spell(own.byte)))
                .collect(),
            case_count: document.case_count() as u32,
            description: (&document.description()).into(),
            problems: placed(&reading.problems),
            notes: placed(&document.notes()),
            skipped: reading.skipped.iter().map(|lines| [lines.start, lines.end - 1]).collect(),
        })
    }

    /// The size and place of a case. Throws only if its rows could not be read.
    pub fn case(&self, index: usize) -> Result<Ts<Case>, JsValue> {
        let block = self.document.block(index).map_err(self.error())?;
        let (size, line) = (block.question.map.size(), block.place(self.document.text()).line);
        Ok(plain(&Case { rows: size.rows, cols: size.cols, target: block.question.target, line }))
    }

    /// The symbol in a cell of a case, as the puzzle writes it; `undefined` off the map.
    #[wasm_bindgen(js_name = symbolAt)]
    pub fn symbol_at(&self, index: usize, row: u32, col: u32) -> Result<Option<char>, JsValue> {
        let (map, pos) = (
            &self.document.question(index).map_err(self.error())?.map,
            crate::grid::Pos::new(row, col),
        );
        Ok(map.size().contains(pos).then(|| map.get(pos).into()))
    }

    /// A case alone, as clean input for its judge.
    pub fn clean(&self, index: usize) -> Result<String, JsValue> {
        let question = self.document.question(index).map_err(self.error())?;
        Ok(self.document.reading().dialect.write(std::slice::from_ref(question)))
    }

    /// Solves a case. Throws if it breaks a rule or lacks its target.
    pub fn answer(&self, index: usize) -> Result<Ts<Answer>, JsValue> {
        Ok(plain(&Answer::new(&self.document.answer(index).map_err(self.error())?, index)))
    }

    /// The judge's output for the whole input. Throws the first problem of any case.
    pub fn output(&self) -> Result<String, JsValue> {
        self.document.output().map_err(self.error())
    }

    /// A case, to step through. Throws if it breaks a rule; one that lacks its target still plays.
    pub fn board(&self, index: usize) -> Result<Board, JsValue> {
        let board = self.document.board(index).map_err(self.error())?;
        let size = self.document.question(index)?.map.size();
        Ok(Board::new(self.document.puzzle(), size, board))
    }
}
