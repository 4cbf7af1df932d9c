//! How one judge writes a puzzle's input. This is all the reader knows of puzzles.

use crate::grid::{Map, Size};

/// One judge's form of input.
#[derive(Debug, PartialEq, Eq)]
pub struct Dialect {
    /// The name that `--dialect` takes.
    pub id: &'static str,
    /// The judge and problem, as people call them: `BOJ 4179`.
    pub title: &'static str,
    /// The id of the puzzle that it is a form of.
    pub puzzle: &'static str,
    /// The symbols as this judge writes them. The third is the *key*: a piece that every map has
    /// as many of as `example` has, and by which the reader tells maps from prose.
    pub written: &'static [u8],
    /// The puzzle's own symbols, in the same order. A [`Map`] always holds these.
    pub symbols: &'static [u8],
    /// Whether the input starts with the number of cases. If not, the judge sends one case.
    pub counted: bool,
    /// Whether the size line gives the width before the height.
    pub width_first: bool,
    /// The name of the size line's third number, if it has one.
    pub target: Option<&'static str>,
    /// A small valid input.
    pub example: &'static str,
}

/// What a case asks: a map in the puzzle's own symbols, and its target if the puzzle has one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    /// The map.
    pub map: Map,
    /// The size line's third number.
    pub target: Option<u32>,
}

impl Dialect {
    /// `questions` as clean input for this judge.
    pub fn write(&self, questions: &[Question]) -> String {
        let mut text = if self.counted { format!("{}\n", questions.len()) } else { String::new() };
        for question @ Question { map, .. } in questions {
            for number in self.size_line(question) {
                text += &number.to_string();
                text.push(' ');
            }
            text.pop();
            text.push('\n');
            for row in map.rows() {
                text.extend(row.iter().map(|&symbol| char::from(self.spell(symbol))));
                text.push('\n');
            }
        }
        text
    }

    /// The numbers of `question`'s size line, in this judge's order.
    pub fn size_line(&self, question: &Question) -> Vec<u32> {
        let Size { rows, cols } = question.map.size();
        let mut numbers = if self.width_first { vec![cols, rows] } else { vec![rows, cols] };
        numbers.extend(question.target);
        numbers
    }

    /// The piece that no map is without.
    pub(super) const fn key(&self) -> u8 {
        self.written[2]
    }

    /// How many of [`Dialect::key`] a map has.
    pub(super) fn keys(&self) -> usize {
        self.example.bytes().filter(|&byte| byte == self.key()).count().max(1)
    }

    /// How many numbers a size line has.
    pub(super) const fn numbers(&self) -> usize {
        if self.target.is_some() { 3 } else { 2 }
    }

    /// How this judge writes the puzzle's `symbol`.
    pub fn spell(&self, symbol: u8) -> u8 {
        self.symbols.iter().position(|&own| own == symbol).map_or(symbol, |at| self.written[at])
    }
}
