//! A line as words. Spaces, quotes, commas and brackets all just set words apart, so a list of
//! strings and a bare map have the same words; each word remembers what stood before it.

use super::{
    Dialect,
    glyph::{DELIMITER, ELLIPSIS, glyph},
};

/// A set of the flags below.
pub type Class = u16;
/// A symbol of some dialect, in either case.
pub const SYMBOL: Class = 1;
/// The symbol that no map of some dialect is without.
pub const KEY: Class = 1 << 1;
pub const LOWER: Class = 1 << 2;
pub const DIGIT: Class = 1 << 3;
pub const OTHER: Class = 1 << 4;
pub const SPACE: Class = 1 << 5;
pub const QUOTE: Class = 1 << 6;
/// Punctuation of lists and tables.
pub const LIST: Class = 1 << 7;
/// Punctuation that only programs and sentences have.
pub const CODE: Class = 1 << 8;
/// The start or end of a block comment.
pub const COMMENT: Class = 1 << 9;
const CLOSE: Class = 1 << 10;
pub const BREAK: Class = 1 << 11;
/// A symbol that fills maps, as opposed to a letter that stands on one here and there.
pub const FILLER: Class = 1 << 12;
/// In a gap: it ends with a quote.
const OPENS: Class = 1 << 13;
/// What words are made of.
pub const WORD: Class = SYMBOL | DIGIT | OTHER;

/// A text, and the class of each glyph under the dialects at hand.
pub struct Lexer<'a> {
    pub text: &'a [u8],
    classes: [Class; 256],
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a [u8], dialects: &[&Dialect]) -> Self {
        let mut classes = [OTHER; 256];
        let mut set = |bytes: &[u8], class| {
            for &byte in bytes {
                classes[usize::from(byte)] = class;
            }
        };
        set(b"0123456789", DIGIT);
        set(b" \t", SPACE);
        set(b"\"'`", QUOTE);
        set(b",[{|", LIST);
        set(b"]}", LIST | CLOSE);
        set(b"=()+;:", CODE);
        set(&[DELIMITER], COMMENT);
        set(b"\n\x0b\x0c", BREAK);
        for dialect in dialects {
            for (index, &symbol) in dialect.written.iter().enumerate() {
                let key = if symbol == dialect.key() { KEY } else { 0 };
                let filler = if index < 2 || !symbol.is_ascii_alphabetic() { FILLER } else { 0 };
                let class = classes[usize::from(symbol)] & KEY | SYMBOL | key | filler;
                classes[usize::from(symbol.to_ascii_lowercase())] = class | LOWER;
                classes[usize::from(symbol)] = class;
            }
        }
        classes[usize::from(ELLIPSIS)] = classes[usize::from(b'.')];
        Self { text, classes }
    }

    /// The class and length of the glyph at `at`. The text ends with a line break.
    #[inline]
    pub fn class(&self, at: usize) -> (Class, usize) {
        if at >= self.text.len() {
            return (BREAK, 0);
        }
        let (folded, length) = glyph(self.text, at);
        (self.classes[usize::from(folded)], length)
    }

    /// Whether a `//` comment starts at `at`, after something else on its line.
    pub fn starts_remark(&self, at: usize) -> bool {
        at > 0 && matches!(self.text[at - 1..], [b' ' | b'\t', b'/', b'/', ..])
    }

    /// The words from `at` to the end of its line.
    pub fn words(&'a self, at: usize) -> Words<'a> {
        Words { lexer: self, at, seen: 0, code: 0, end: at, closed: false, done: false }
    }
}

/// Characters with nothing between them.
#[derive(Clone, Copy, Default)]
pub struct Word {
    pub start: usize,
    pub end: usize,
    /// How many characters it has, and how many of them are symbols.
    pub width: u32,
    pub symbols: u32,
    /// The classes of its characters, and of those between it and the word before.
    pub class: Class,
    pub gap: Class,
    /// Whether a quote follows it.
    pub closed: bool,
    /// Whether it is a short name in a program, as in `s = "…"`.
    pub is_name: bool,
}

impl Word {
    pub const fn is_cells(&self) -> bool {
        self.symbols == self.width && !self.is_name
    }

    pub const fn is_number(&self) -> bool {
        self.class == DIGIT
    }

    pub const fn is_mostly_cells(&self) -> bool {
        self.symbols * 2 > self.width
    }

    /// Whether a quote comes right before it.
    pub const fn is_opened(&self) -> bool {
        self.gap & OPENS != 0
    }
}

/// The words of one line. A `//` comment, or a bracket that closes a list, ends a line too.
#[derive(Clone)]
pub struct Words<'a> {
    lexer: &'a Lexer<'a>,
    /// Where reading goes on; after the last word, the start of the next line.
    pub at: usize,
    /// The classes met so far.
    pub seen: Class,
    /// How many [`CODE`] characters were met.
    pub code: u32,
    /// The end of the last word or [`CODE`] character.
    pub end: usize,
    closed: bool,
    done: bool,
}

impl Words<'_> {
    /// Moves to the next word and returns the classes passed, or `None` at the end of the line.
    fn gap(&mut self) -> Option<Class> {
        let mut gap = 0;
        while !self.done {
            let (mut class, length) = self.lexer.class(self.at);
            if class & WORD != 0 {
                self.done = self.seen & WORD != 0 && self.lexer.starts_remark(self.at);
                return (!self.done).then_some(gap);
            }
            if self.seen & WORD != 0 && gap == 0 && self.lexer.text.get(self.at) == Some(&b'[') {
                class = CODE; // An index, not a list.
            }
            self.at += length;
            if class == CODE {
                (self.code, self.end) = (self.code + 1, self.at);
            }
            let closes_list =
                class & CLOSE != 0 && (self.closed || self.seen & (OTHER | CODE) == 0);
            self.done = class == BREAK || closes_list;
            self.seen |= class;
            gap = gap & !OPENS | class | if class == QUOTE { OPENS } else { 0 };
        }
        None
    }
}

impl Iterator for Words<'_> {
    type Item = Word;

    fn next(&mut self) -> Option<Word> {
        let gap = self.gap()?;
        let Lexer { text, classes } = self.lexer;
        let mut word = Word { start: self.at, gap, ..Word::default() };
        let mut at = self.at;
        let after = loop {
            // Nearly every byte of a large text is a plain symbol.
            let (from, mut class) = (at, 0);
            while let Some(&byte @ ..0x80) = text.get(at)
                && classes[usize::from(byte)] & SYMBOL != 0
            {
                class |= classes[usize::from(byte)];
                at += 1;
            }
            at -= usize::from(at > from && text[at - 1..].starts_with(b"*/"));
            word.class |= if at > from { class } else { 0 };
            word.width += (at - from) as u32;
            word.symbols += (at - from) as u32;
            let (class, length) = self.lexer.class(at);
            if class & WORD == 0 {
                break class;
            }
            let cells = if length == 3 && glyph(text, at).0 == ELLIPSIS { 3 } else { 1 };
            word.width += cells;
            word.symbols += if class & SYMBOL == 0 { 0 } else { cells };
            word.class |= class;
            at += length;
        };
        (word.end, word.closed) = (at, after == QUOTE);
        // The parts of a time of day, as a chat gives it, are no size.
        let is_time = |from: usize| matches!(text[from..], [b'0'..=b'9', b':', b'0'..=b'9', ..]);
        if word.is_number() && (is_time(at - 1) || is_time(word.start.saturating_sub(2))) {
            word.class |= OTHER;
        }
        word.is_name = word.width < 3
            && matches!(text[at..], [b'=' | b'(' | b'[', ..] | [b' ', b'=', ..])
            && text[word.start..at].iter().all(u8::is_ascii_alphabetic);
        (self.at, self.end, self.closed) = (at, at, word.closed);
        self.seen |= word.class;
        Some(word)
    }
}
