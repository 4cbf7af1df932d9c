//! Lines to rows, numbers and prose. A line of numbers and symbols alone is data. In any other
//! line, only a stretch that could not be a turn of phrase is: a literal, or a whole map.

use std::iter;

use super::{
    gather::Gatherer,
    glyph::{ELLIPSIS, glyph},
    margin,
    tally::Tally,
    token::{LineStart, Number, Numbers, Row},
    words::{CODE, COMMENT, FILLER, KEY, LIST, LOWER, Lexer, QUOTE, WORD, Word, Words},
};

/// Hands every line of the text to `gatherer`.
pub fn scan(lexer: &Lexer, gatherer: &mut Gatherer) {
    let (mut at, mut number) = (0, 0);
    while at < lexer.text.len() && !gatherer.has_given_up() {
        if lexer.text[at] == b'\n' {
            (at, number) = (at + 1, number + 1);
            continue;
        }
        let (start, mark) = margin::skip(lexer, at);
        at = Line { lexer, gatherer, at, number, mark, is_remark: lexer.starts_remark(at) }
            .read(start);
        number += u32::from(!lexer.starts_remark(at));
    }
}

struct Line<'a, 'b, 'c> {
    lexer: &'a Lexer<'a>,
    gatherer: &'b mut Gatherer<'c>,
    at: usize,
    number: u32,
    mark: u8,
    /// Whether it is a comment after code or data, which does not part one row from the next.
    is_remark: bool,
}

impl Line<'_, '_, '_> {
    /// Reads the line at `start`, and returns where the next one starts.
    fn read(&mut self, start: usize) -> usize {
        let mut words = self.lexer.words(start);
        let mut all = Tally::default();
        for word in &mut words {
            all.add(word, word.is_cells());
        }
        let text = self.lexer.text;
        let names_language = all.words == 1
            && text[..all.first.start].ends_with(b"```")
            && text[all.first.start..all.first.end].iter().all(u8::is_ascii_lowercase);
        if all.words == 0 || names_language {
            return words.at;
        }
        self.gatherer.line(LineStart { at: self.at, line: self.number });
        let quoted = words.seen & QUOTE != 0;
        let plain = all.numbers + all.rows == all.words && (quoted || words.code == 0);
        // Two halves with no piece are rather one row with a hole in it.
        let halves = all.rows == 2 && all.width > 1 && !all.key;
        let is_rows = all.numbers == 0 && (quoted || !all.ragged && !halves);
        if plain && (all.pair || all.rows == 0 || is_rows) {
            let listed = words.seen & LIST != 0 && !quoted && all.rows == 0;
            if all.words == 1 {
                self.data(&mut iter::once(all.first), listed, false);
            } else {
                self.data(&mut self.lexer.words(start), listed, false);
            }
        } else if !(all.symbols + all.numbers > 0 && self.stretches(start, all.key)
            || self.is_remark)
        {
            self.no_data(start, &all, &words);
        }
        words.at
    }

    /// A line with no data is a broken row if it is mostly symbols, and else prose.
    fn no_data(&mut self, start: usize, all: &Tally, words: &Words) {
        let width = all.characters + words.code;
        let whole = Word { end: words.end, width, class: words.seen, ..all.first };
        let row = Row { broken: true, ..self.row(&whole) };
        let is_phrase = words.seen & LOWER != 0 && (width < 4 || all.words > 1 && words.code > 0)
            || width - all.symbols > 1 && is_emphasis(&self.lexer.text[row.bytes()]);
        // "BFS" is mostly symbols too.
        if all.symbols * 2 > width && words.seen & FILLER != 0 && !is_phrase {
            let trails_off =
                self.lexer.text[row.bytes()].ends_with(b"...") || words.seen & LOWER != 0;
            let embedded = trails_off || width < 4 || width - all.symbols > 1;
            return self.gatherer.row(Row { embedded, ..row });
        }
        self.gatherer.prose(row);
        if all.pair {
            let (mut latest, mut numbers) = (Numbers::default(), Numbers::default());
            for word in self.lexer.words(start) {
                if word.is_number() {
                    numbers.push(self.number(&word, true));
                    latest = if numbers.all().len() > 1 { numbers } else { latest };
                } else {
                    numbers = Numbers::default();
                }
            }
            self.gatherer.numbers(&latest);
        }
    }

    /// Hands over the data in a line that also has other words, if there is any.
    fn stretches(&mut self, start: usize, has_key: bool) -> bool {
        let mut words = self.lexer.words(start);
        let (mut from, mut stretch) = (words.clone(), Tally::default());
        let mut prose: Option<Word> = None;
        let (mut found, mut is_code, mut starts_line) = (false, false, true);
        loop {
            let before = words.clone();
            let word = words.next();
            // After a literal comes another, or code.
            let is_row = |word: &Word| {
                (word.is_cells() || word.width > 2 && word.is_mostly_cells())
                    && (word.is_opened() || !stretch.last.closed)
            };
            if let Some(word) = word.filter(|word| word.is_number() || is_row(word)) {
                // Between a name and a literal stands a size, or an index as in `map[0] = "…"`.
                if word.is_opened() && !stretch.pair && !stretch.opener.is_opened() && !starts_line
                {
                    (from, stretch) = (before, Tally::default());
                }
                stretch.add(word, !word.is_number());
                continue;
            }
            let literal = stretch.words > 0 && stretch.is_literal(starts_line, word.is_none());
            // A size before a broken row.
            let before_symbols = word.is_some_and(|word| word.symbols > 0 || word.width == 1);
            let is_size = stretch.pair && has_key && (starts_line || before_symbols);
            if literal || is_size || stretch.is_map() {
                (found, is_code) = (true, literal);
                self.aside(prose.take(), is_code);
                self.data(&mut from.take(stretch.words as usize), false, true);
            }
            let Some(word) = word else { break };
            prose = Some(prose.map_or(word, |before| Word {
                start: before.start,
                width: before.width + word.width,
                gap: before.gap,
                ..word
            }));
            (from, stretch, starts_line) = (words.clone(), Tally::default(), false);
        }
        if found {
            self.aside(prose, is_code);
        }
        found
    }

    /// Words beside data. The code around literals does not part one row from the next.
    fn aside(&mut self, words: Option<Word>, is_code: bool) {
        if let Some(words) = words.filter(|words| !is_code || words.closed) {
            self.gatherer.prose(Row { broken: true, ..self.row(&words) });
        }
    }

    /// Hands over `words`, each a number or a row; single symbols side by side are one row.
    fn data(&mut self, words: &mut dyn Iterator<Item = Word>, listed: bool, embedded: bool) {
        let mut words = words.peekable();
        let mut titled = embedded;
        while let Some(mut word) = words.next()
            && !self.gatherer.has_given_up()
        {
            if word.is_number() {
                let mut numbers = Numbers::default();
                // The number right after a word may be the title's.
                numbers
                    .push(self.number(&word, listed || titled && word.gap & (CODE | QUOTE) == 0));
                while let Some(next) =
                    words.next_if(|next| next.is_number() && next.gap & QUOTE == 0)
                {
                    numbers.push(self.number(&next, listed));
                }
                self.gatherer.numbers(&numbers);
            } else {
                let mut row = Row { embedded, ..self.row(&word) };
                row.ornament = self.is_ornament(&word);
                row.banner = row.ornament
                    && self.lexer.text[word.start] == b'*'
                    && (word.gap == COMMENT || self.lexer.class(word.end).0 == COMMENT);
                while let Some(next) = words.next_if(|next| continues(&word, next)) {
                    row = Row { end: next.end as u32, width: row.width + 1, spaced: true, ..row };
                    row.class |= next.class | next.gap & QUOTE;
                    row.ornament &= self.lexer.text[next.start] == self.lexer.text[word.start];
                    word = next;
                }
                self.gatherer.row(row);
            }
            titled = false;
        }
    }

    fn row(&self, word: &Word) -> Row {
        let class = word.class & (WORD | KEY | LOWER);
        Row { line: self.number, mark: self.mark, class, ..Row::of(word) }
    }

    fn number(&self, word: &Word, loose: bool) -> Number {
        let (mut value, mut at) = (0_u64, word.start);
        while at < word.end {
            let (digit, length) = glyph(self.lexer.text, at);
            value = value.saturating_mul(10).saturating_add((digit - b'0').into());
            at += length;
        }
        Number { value, start: word.start as u32, end: word.end as u32, mark: self.mark, loose }
    }

    fn is_ornament(&self, word: &Word) -> bool {
        let bytes = &self.lexer.text[word.start..word.end];
        let (first, length) = glyph(bytes, 0);
        (first == ELLIPSIS || first.is_ascii_punctuation())
            && word.class & KEY == 0
            && bytes[length..] == bytes[..bytes.len() - length]
    }
}

/// Whether `line` is words between marks, as `**Input**` and `##### Input #####` are.
fn is_emphasis(mut line: &[u8]) -> bool {
    while let [b'#' | b'*', rest @ ..] | [rest @ .., b'#' | b'*'] = line {
        line = rest;
    }
    !line.iter().any(u8::is_ascii_punctuation)
}

/// Whether `next` is the cell after `word`: both in one string, or each a character of its own.
fn continues(word: &Word, next: &Word) -> bool {
    let both_cells = word.width == 1 && next.width == 1 && next.is_cells();
    both_cells && (next.gap & QUOTE == 0 || word.is_opened() && next.closed)
}
