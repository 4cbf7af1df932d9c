//! Which dialect some rows are in. Symbols decide; numbers only break ties, such as between two
//! judges that share an alphabet.

use super::{
    Dialect, block::cells, found::Cases, gather::Heading, promise::Promise, shape::usual_width,
    token::Row,
};

/// What [`Cases::key_sets`] gives for exactly one map's pieces; up to four pieces divide it.
pub const WHOLE: usize = 12;

impl Cases<'_> {
    /// The dialect that `rows` are most like: by their symbols, and then by their numbers.
    pub fn choose(&self, rows: &[Row], heading: &Heading) -> &'static Dialect {
        let mut seen = [0_u32; 128];
        let has_key = rows.iter().any(Row::has_key);
        // The rows with key pieces say enough, and are few.
        for row in rows.iter().filter(|row| row.has_key() == has_key) {
            for &byte in &self.text[row.bytes()] {
                seen[usize::from(byte & 0x7f)] += u32::from(byte < 0x80);
            }
            if !self.text[row.bytes()].is_ascii() {
                cells(self.text, row.bytes()).for_each(|(cell, bytes)| {
                    seen[usize::from(cell & 0x7f)] += u32::from(bytes.len() > 2 && cell < 0x80);
                });
            }
        }
        let seen = |symbol: u8| {
            let lower = symbol.to_ascii_lowercase();
            seen[usize::from(symbol)] + if lower == symbol { 0 } else { seen[usize::from(lower)] }
        };
        let latest = self.found.last().filter(|case| case.is_certain).map(|case| case.dialect);
        let width = if rows.is_empty() { 0 } else { usual_width(rows) };
        let likeness = |dialect: &&&'static Dialect| {
            let promise =
                if rows.is_empty() { None } else { Promise::find(heading, dialect, rows) };
            let count = promise.map_or(heading.singles.all().last().copied(), |size| size.count);
            let known: u32 = dialect.written.iter().map(|&symbol| seen(symbol)).sum();
            let evidence = [
                latest == Some(dialect),
                heading.line.all().len() == dialect.numbers(),
                promise.is_some_and(|size| size.fits(rows.len(), width)),
                count.is_some() == dialect.counted,
            ];
            let evidence = evidence.iter().fold(0, |bits, &bit| bits << 1 | u64::from(bit));
            u64::from(seen(dialect.key()) > 0) << 40 | u64::from(known) << 4 | evidence
        };
        let choice = if has_key { self.dialects } else { self.guesses };
        choice.iter().rev().max_by_key(likeness).unwrap_or(&choice[0])
    }

    /// How many maps' worth of key pieces `rows` have, in parts of [`WHOLE`].
    pub fn key_sets(&self, rows: &[Row]) -> usize {
        let mut sets = 0;
        for row in rows.iter().filter(|row| row.has_key()) {
            for (cell, _) in cells(self.text, row.bytes()) {
                let dialect = self.dialects.iter().find(|dialect| dialect.key() == cell);
                sets += dialect.map_or(0, |dialect| WHOLE / dialect.keys());
            }
        }
        sets
    }
}
