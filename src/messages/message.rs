//! A message, and how it becomes words.

use std::fmt::{self, Write};

use crate::grid::Pos;

/// A language of the catalogue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    /// English.
    #[default]
    English,
    /// Korean.
    Korean,
}

impl Language {
    /// The language for a tag such as `ko-KR` or `ko_KR.UTF-8`: English unless it is Korean.
    pub fn from_tag(tag: &str) -> Self {
        let primary = tag.as_bytes().split(|byte| !byte.is_ascii_alphabetic()).next();
        if primary == Some(b"ko") { Self::Korean } else { Self::English }
    }
}

/// One entry of the catalogue.
#[derive(Debug, PartialEq, Eq)]
pub struct Wording {
    /// The name by which programs know it.
    pub key: &'static str,
    /// The English template.
    pub en: &'static str,
    /// The Korean template.
    pub ko: &'static str,
}

impl Wording {
    /// The template in `language`.
    pub const fn template(&self, language: Language) -> &'static str {
        match language {
            Language::English => self.en,
            Language::Korean => self.ko,
        }
    }
}

/// What fills a gap in a wording.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    /// A count, a time or a distance.
    Number(u64),
    /// Text shown as it is, except that characters which could steer a terminal are escaped.
    Text(String),
    /// A cell, always written `(row, column)` from 0.
    Cell(Pos),
    /// Another message, in the same language.
    Message(Message),
    /// Several values, with commas between them.
    List(Vec<Value>),
}

macro_rules! values_from {
    ($($source:ty => $convert:expr),* $(,)?) => {$(
        impl From<$source> for Value {
            fn from(source: $source) -> Self {
                $convert(source)
            }
        }
    )*};
}

values_from! {
    u64 => Self::Number,
    u32 => |number: u32| Self::Number(number.into()),
    usize => |number| Self::Number(number as u64),
    String => Self::Text,
    &str => |text: &str| Self::Text(text.into()),
    char => |symbol: char| Self::Text(symbol.into()),
    Pos => Self::Cell,
    Message => Self::Message,
    &'static Wording => |wording| Self::Message(Message::new(wording)),
}

impl<T: Into<Value>> From<Vec<T>> for Value {
    fn from(items: Vec<T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}

/// Whether `symbol` is invisible, or could steer a terminal or the order of the text around it.
pub fn is_unseen(symbol: char) -> bool {
    symbol.is_control()
        || matches!(symbol, '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

impl Value {
    /// Appends the value as it reads in `language`.
    pub fn write(&self, language: Language, text: &mut String) {
        match self {
            Self::Number(number) => _ = write!(text, "{number}"),
            Self::Cell(Pos { row, col }) => _ = write!(text, "({row}, {col})"),
            Self::Message(message) => text.push_str(&message.word(language)),
            Self::Text(plain) => {
                for symbol in plain.chars() {
                    if is_unseen(symbol) {
                        _ = write!(text, "U+{:04X}", u32::from(symbol));
                    } else {
                        text.push(symbol);
                    }
                }
            }
            Self::List(items) => {
                for (place, item) in items.iter().enumerate() {
                    text.push_str(if place == 0 { "" } else { ", " });
                    item.write(language, text);
                }
            }
        }
    }
}

/// A wording with its values. It displays in English.
///
/// ```
/// use gridlapse::{messages::Language, say};
///
/// let message = say!(common::CELLS, count = 1_u32);
/// assert_eq!(message.word(Language::English), "1 cell");
/// assert_eq!(message.word(Language::Korean), "1칸");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    /// The catalogue's entry.
    pub wording: &'static Wording,
    /// The values, by the names that the wording uses.
    pub values: Vec<(&'static str, Value)>,
}

impl Message {
    /// `wording`, with no values yet.
    pub const fn new(wording: &'static Wording) -> Self {
        Self { wording, values: Vec::new() }
    }

    /// Adds a value.
    #[must_use]
    #[inline(never)] // One copy, not one per message, keeps the wasm module small.
    pub fn with(mut self, name: &'static str, value: impl Into<Value>) -> Self {
        self.values.push((name, value.into()));
        self
    }

    /// The value called `name`.
    pub fn value(&self, name: &str) -> Option<&Value> {
        self.values.iter().find(|(known, _)| *known == name).map(|(_, value)| value)
    }

    /// The message in `language`.
    pub fn word(&self, language: Language) -> String {
        let mut pieces = self.wording.template(language).split('{');
        let mut text = String::from(pieces.next().unwrap_or_default());
        for (gap, after) in pieces.filter_map(|piece| piece.split_once('}')) {
            let mut parts = gap.split('|');
            let value = parts.next().and_then(|name| self.value(name));
            debug_assert!(value.is_some(), "{} has no value for {gap}", self.wording.key);
            match (value, parts.next(), parts.next()) {
                (Some(Value::Number(1)), Some(word), _) | (_, _, Some(word)) => text.push_str(word),
                (Some(value), ..) => value.write(language, &mut text),
                (None, ..) => {}
            }
            text.push_str(after);
        }
        text
    }
}

impl From<&'static Wording> for Message {
    fn from(wording: &'static Wording) -> Self {
        Self::new(wording)
    }
}

impl fmt::Display for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.word(Language::English))
    }
}
