//! Input exactly as a judge sends it, read at the speed of memory.
//!
//! The size line says where every row must end. If the line ends are all there, and the number of
//! symbols between them is rows × columns, every cell is a symbol. So one vector pass that knows
//! nothing of rows checks a map, however narrow, and the map is then used where it lies.

use bytes::Bytes;
use wide::u8x16;

use super::{
    Block, Dialect, MAX_CASES, MAX_CELLS, Question, Reading,
    block::{Cursor, Layout},
};
use crate::grid::{Map, Size};

/// `text` as a whole input of `dialect`, or `None` if it is anything more or less.
pub fn read(text: &Bytes, dialect: &'static Dialect) -> Option<Reading> {
    let alphabet = Alphabet::new(dialect.written)?;
    let mut reader = Reader { text, at: 0, line: 1 };
    let count = if dialect.counted { reader.numbers(1)?[0] as usize } else { 1 };
    if count == 0 || count > MAX_CASES {
        return None;
    }
    let (mut blocks, mut source) = (Vec::new(), text.clone());
    for case in 0..count {
        let start = Cursor { at: reader.at as u32, line: reader.line, column: 1 };
        let [first, second, target] = reader.numbers(dialect.numbers())?;
        let size =
            if dialect.width_first { Size::new(second, first) } else { Size::new(first, second) };
        let from = reader.at;
        let (end, stride) = reader.rows(size, &alphabet)?;
        if case == 0 {
            memchr::memchr(dialect.key(), &text[from..end])?;
            blocks.reserve(count.min(text.len() / 6));
            if dialect.written != dialect.symbols {
                source = respell(text, dialect);
            }
        }
        // With the rest of the text behind it, a vector read of its last rows needs no padding.
        let map = Map::strided(source.slice(from..), size, stride);
        let question = Question { map, target: dialect.target.map(|_| target) };
        let layout = Layout::Even { start: from as u32, stride: stride as u32 };
        let mut block = Block::new(question, dialect, true, layout);
        block.start = start;
        blocks.push(Ok(block));
    }
    let (problems, notes, skipped) = Default::default();
    (reader.at == text.len()).then_some(Reading { dialect, blocks, problems, notes, skipped })
}

/// A copy of `text` in the puzzle's own symbols.
fn respell(text: &[u8], dialect: &Dialect) -> Bytes {
    let mut copy = text.to_vec();
    for (chunk, original) in copy.chunks_mut(4096).zip(text.chunks(4096)) {
        for (&written, &own) in dialect.written.iter().zip(dialect.symbols).filter(|(a, b)| a != b)
        {
            for (byte, &was) in chunk.iter_mut().zip(original) {
                *byte = if was == written { own } else { *byte };
            }
        }
    }
    copy.into()
}

struct Reader<'a> {
    text: &'a [u8],
    at: usize,
    line: u32,
}

impl Reader<'_> {
    #[inline]
    fn skip(&mut self, byte: u8) -> bool {
        let found = self.text.get(self.at) == Some(&byte);
        self.at += usize::from(found);
        found
    }

    /// Passes the end of a line, and any empty lines after it.
    #[inline]
    fn end_line(&mut self) -> Option<()> {
        let line = self.line;
        loop {
            let at = self.at;
            while self.skip(b' ') {}
            self.skip(b'\r');
            if self.skip(b'\n') {
                self.line += 1;
            } else if self.at == self.text.len() {
                return Some(());
            } else {
                self.at = at;
                return (self.line > line).then_some(());
            }
        }
    }

    /// A line of `count` numbers.
    #[inline]
    fn numbers(&mut self, count: usize) -> Option<[u32; 3]> {
        let mut numbers = [0_u32; 3];
        for number in &mut numbers[..count] {
            let start = self.at;
            while let Some(digit @ b'0'..=b'9') = self.text.get(self.at) {
                *number = number.checked_mul(10)?.checked_add((digit - b'0').into())?;
                self.at += 1;
            }
            (self.at > start).then_some(())?;
            while self.skip(b' ') {}
        }
        self.end_line().map(|()| numbers)
    }

    /// Passes a map, and returns the end of its last row and the distance between rows.
    #[inline]
    fn rows(&mut self, size: Size, alphabet: &Alphabet) -> Option<(usize, usize)> {
        let (rows, cols) = (size.rows as usize, size.cols as usize);
        let area = rows.checked_mul(cols).filter(|area| (1..=MAX_CELLS).contains(area))?;
        let rest = &self.text[self.at..];
        let ending: &[u8] = match rest.get(cols..)? {
            [b'\r', ..] => b"\r\n",
            [b' ', b'\r', ..] => b" \r\n",
            [b' ', ..] => b" \n",
            _ => b"\n",
        };
        let stride = cols + ending.len();
        let length = (rows - 1) * stride + cols;
        // Counting first pulls the rows into the cache in order.
        if length > rest.len() || !alphabet.fills(rest, length, area) {
            return None;
        }
        for (offset, &byte) in ending.iter().enumerate() {
            (0..rows - 1).all(|row| rest[row * stride + cols + offset] == byte).then_some(())?;
        }
        self.at += length;
        self.line += size.rows - 1;
        let end = self.at;
        self.end_line().map(|()| (end, stride))
    }
}

/// Up to six symbols, each in every lane.
struct Alphabet {
    symbols: [u8x16; 6],
    is_small: bool,
}

impl Alphabet {
    fn new(written: &[u8]) -> Option<Self> {
        let symbols = std::array::from_fn(|at| u8x16::splat(written[at % written.len()]));
        (written.len() <= symbols.len()).then_some(Self { symbols, is_small: written.len() <= 4 })
    }

    /// All ones in each lane of `bytes` that holds a symbol.
    #[inline]
    fn matches(&self, bytes: [u8; 16]) -> u8x16 {
        let is = |at: usize| u8x16::from_array(bytes).simd_eq(self.symbols[at]);
        let first = is(0) | is(1) | is(2) | is(3);
        if self.is_small { first } else { first | is(4) | is(5) }
    }

    /// Whether exactly `wanted` of the first `length` bytes of `text` are symbols.
    #[inline]
    fn fills(&self, text: &[u8], length: usize, wanted: usize) -> bool {
        let (vectors, tail) = text[..length].as_chunks::<16>();
        let (mut count, mut left) = (0, length);
        // A lane counts to 255.
        for batch in vectors.chunks(255) {
            let mut lanes = u8x16::splat(0);
            for &vector in batch {
                lanes -= self.matches(vector);
            }
            count += lanes.to_array().iter().map(|&lane| usize::from(lane)).sum::<usize>();
            left -= batch.len() * 16;
            if count + left < wanted {
                return false;
            }
        }
        let last = text[length - tail.len()..].first_chunk().copied().unwrap_or_else(|| {
            let mut padded = [0; 16];
            padded[..tail.len()].copy_from_slice(tail);
            padded
        });
        count + (self.matches(last).to_bitmask() & ((1 << tail.len()) - 1)).count_ones() as usize
            == wanted
    }
}
