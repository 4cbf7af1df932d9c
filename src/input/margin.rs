//! Comment marks at the start of a line. `//` and `>` are never cells. `#` and `*` may be, so they
//! are taken off here only where the line itself shows that they are not.

use std::ops::Range;

use super::{
    glyph::glyph,
    token::MARKS,
    words::{BREAK, COMMENT, Lexer, SPACE, WORD, Word},
};

/// Where the line at `at` goes on after its margin, and which of [`MARKS`] the margin had, or 0.
pub fn skip(lexer: &Lexer, at: usize) -> (usize, u8) {
    let at = past_plain_marks(lexer, at);
    match symbol_mark(lexer, at) {
        Some((end, mark)) => (past_plain_marks(lexer, end), mark),
        None => (at, 0),
    }
}

/// The `symbols` that the line at `at` starts with, though they may be a margin or part of a word.
pub fn lead(lexer: &Lexer, at: usize, symbols: &[u8]) -> Range<usize> {
    let start = past_plain_marks(lexer, at);
    start..start + lexer.text[start..].iter().take_while(|byte| symbols.contains(byte)).count()
}

fn past_plain_marks(lexer: &Lexer, mut at: usize) -> usize {
    let mut marks = 0;
    let mut margin = at;
    while at < lexer.text.len() {
        let (class, mut length) = lexer.class(at);
        let mut folded = glyph(lexer.text, at).0;
        if marks == 1 && lexer.text[at - 1..].starts_with(b"//") {
            (folded, length) = (b'/', 1); // `//*` opens no block comment.
        }
        if b"/>;%-!".contains(&folded) {
            marks += 1;
        } else if class == SPACE {
            marks = 0;
        } else if class & WORD == 0 {
            return at;
        } else {
            return margin;
        }
        at += length;
        // A lone mark that touches a word is more likely a wrong cell.
        if marks != 1 || folded == b'>' {
            margin = at;
        }
    }
    at
}

fn symbol_mark(lexer: &Lexer, at: usize) -> Option<(usize, u8)> {
    let mut start = at;
    while let (class, length @ 1..) = lexer.class(start)
        && class & (COMMENT | SPACE) != 0
    {
        start += length;
    }
    let mark = *lexer.text.get(start).filter(|mark| MARKS.contains(mark))?;
    let width = lexer.text[start..].iter().take(7).take_while(|&&byte| byte == mark).count();
    let end = start + width;
    let mut words = lexer.words(end);
    if lexer.class(end).0 != SPACE {
        let glued = width == 1 && lexer.text.get(end)?.is_ascii_digit();
        let mut number = || words.next().is_some_and(|word| word.is_number());
        return (glued && number() && number()).then_some((end, mark));
    }
    let Some(next) = words.next() else {
        return (words.seen & !(SPACE | COMMENT) != BREAK && width == 1).then_some((end, mark));
    };
    let is_cell = |word: Word| word.width == 1 && word.is_cells();
    // A wrong cell in a spaced row must not pass for a comment.
    let is_wrong_cell = next.width == 1 && words.clone().next().is_some_and(is_cell);
    let is_mark = if !next.is_cells() && !is_wrong_cell {
        // A heading, unless an arrow or a comment points at a row.
        width == 1 || !b"</-\xe2".contains(&lexer.text[next.start])
    } else if width == 1 && next.width == 1 {
        let unevenly =
            |third: Word| lexer.text[next.end..third.start] != lexer.text[end..next.start];
        next.gap != SPACE || words.next().is_some_and(unevenly)
    } else {
        width <= 2 && next.width as usize != width
    };
    is_mark.then_some((end, mark))
}
