//! Messages and problems as JavaScript sees them. Every error is made here.

use js_sys::{Error, Object};
use serde::{Serialize, Serializer};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::plain;
use crate::{
    grid::Pos,
    messages::{self, Language, Value, Wording},
    problem,
};

/// Something to say: its key and values for programs, and its wording in each language.
#[derive(Serialize, Tsify)]
pub struct Message {
    key: &'static str,
    #[tsify(type = "Record<string, number | string>")]
    #[serde(serialize_with = "values")]
    values: Vec<(&'static str, Value)>,
    en: String,
    ko: String,
}

fn values<S: Serializer>(
    values: &[(&'static str, Value)],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    #[serde(untagged)]
    enum Flat {
        Number(f64),
        Text(String),
    }
    serializer.collect_map(values.iter().map(|(name, value)| {
        if let Value::Number(number) = value {
            return (name, Flat::Number(*number as f64));
        }
        let mut text = String::new();
        value.write(Language::English, &mut text);
        (name, Flat::Text(text))
    }))
}

impl From<&messages::Message> for Message {
    fn from(message: &messages::Message) -> Self {
        let (en, ko) = (message.word(Language::English), message.word(Language::Korean));
        Self { key: message.wording.key, values: message.values.clone(), en, ko }
    }
}

impl From<&'static Wording> for Message {
    fn from(wording: &'static Wording) -> Self {
        Self::from(&messages::Message::new(wording))
    }
}

/// What is wrong with an input, or a note on it. A thrown `Error` has these fields too.
#[derive(Serialize, Tsify)]
pub struct Problem {
    /// The key of the cause, such as `rule.piece-count`.
    kind: &'static str,
    /// What is wrong.
    reason: Message,
    /// What to do about it.
    cure: Option<Message>,
    /// The line, from 1.
    line: Option<u32>,
    /// The character in that line, from 1.
    column: Option<u32>,
    /// The part of the text to mark, as string indices: start and end.
    span: Option<[u32; 2]>,
    /// The cells that break a rule.
    cells: Vec<Pos>,
}

impl Problem {
    /// `problem`, whose place is in `text`.
    pub fn new(problem: &problem::Problem, text: &[u8]) -> Self {
        let place = problem.place.as_ref();
        Self {
            kind: problem.kind(),
            reason: (&problem.cause).into(),
            cure: problem.cure.as_ref().map(Message::from),
            line: place.map(|place| place.line),
            column: place.map(|place| place.column),
            span: place.map(|place| {
                let length = |range| text.get(range).map_or(0, string_length);
                let start = length(0..place.bytes.start);
                [start, start + length(place.bytes.clone())]
            }),
            cells: problem.cells.clone(),
        }
    }
}

/// The length of UTF-8 `text` as a JavaScript string.
fn string_length(text: &[u8]) -> u32 {
    if text.is_ascii() {
        return text.len() as u32;
    }
    text.iter().map(|&byte| u32::from(byte & 0xC0 != 0x80) + u32::from(byte >= 0xF0)).sum()
}

/// `problem`, whose place is in `text`, as an `Error` to throw.
pub fn error(problem: &problem::Problem, text: &[u8]) -> JsValue {
    let fields = plain(&Problem::new(problem, text)).js_value();
    Object::assign(&Error::new(&problem.to_string()), fields.unchecked_ref()).into()
}

impl From<problem::Problem> for JsValue {
    /// For a problem that has no place in a text.
    fn from(problem: problem::Problem) -> Self {
        error(&problem, &[])
    }
}

/// The page's labels in a language such as `ko-KR`, by key. `{name}` in one stands for a value.
#[wasm_bindgen(unchecked_return_type = "Record<string, string>")]
pub fn labels(language: &str) -> Object {
    worded(messages::page::ALL, language)
}

/// The same for the page's tools.
#[cfg(not(feature = "lean"))]
#[wasm_bindgen(js_name = toolLabels, unchecked_return_type = "Record<string, string>")]
pub fn tool_labels(language: &str) -> Object {
    worded(messages::page_tools::ALL, language)
}

fn worded(wordings: &[&Wording], language: &str) -> Object {
    let (language, labels) = (Language::from_tag(language), Object::new());
    for wording in wordings {
        _ = js_sys::Reflect::set(&labels, &wording.key.into(), &wording.template(language).into());
    }
    labels
}
