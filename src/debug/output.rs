//! A program's output, shared out among the cases. Like a judge, this passes over blank lines and
//! the space around a line; unlike one, it keeps its place after a line that is no answer.

use super::Case;
use crate::puzzle::Answer;

/// An output in pieces.
#[derive(Debug)]
pub struct Output<'a> {
    /// What was printed for each case.
    pub cases: Vec<Printed<'a>>,
    /// The first line that belongs to no case, and its number from 1.
    pub extra: Option<(u32, &'a str)>,
}

/// What was printed for one case: a line, and any that follow it.
#[derive(Clone, Debug, Default)]
pub struct Printed<'a> {
    /// The first line; empty if nothing was printed.
    pub head: &'a str,
    /// The lines under it.
    pub rows: Vec<&'a str>,
}

impl Printed<'_> {
    /// Whether this is exactly `answer`, for the case at `index`.
    pub fn is(&self, answer: &Answer, index: usize) -> bool {
        let rows = self.rows.iter().map(|row| row.as_bytes());
        self.head == head(answer, index)
            && answer.map.as_ref().map_or(self.rows.is_empty(), |map| rows.eq(map.rows()))
    }
}

/// The first line of `answer`, for the case at `index`.
pub fn head(answer: &Answer, index: usize) -> String {
    let mut line = Vec::new();
    Answer { map: None, ..answer.clone() }.write(index + 1, &mut line);
    line.pop();
    String::from_utf8(line).unwrap_or_default()
}

/// The lines of `text` that are not blank, trimmed, with their numbers from 1.
pub fn lines(text: &str) -> Vec<(u32, &str)> {
    let mut lines = Vec::new();
    for (number, line) in (1..).zip(text.split('\n')) {
        let line =
            line.trim_matches(|end| matches!(end, '\t'..='\r' | ' ' | '\u{a0}' | '\u{feff}'));
        if !line.is_empty() {
            lines.push((number, line));
        }
    }
    lines
}

/// The number in a line such as `Case #3: …`, however it is spelt; 0 if it has none.
fn case_number(line: &str) -> Option<usize> {
    let (word, rest) = line.as_bytes().split_at_checked(4)?;
    let digits = rest.iter().skip_while(|byte| !byte.is_ascii_digit());
    let digits = digits.take_while(|byte| byte.is_ascii_digit()).take(8);
    let number = digits.fold(0, |number, digit| number * 10 + usize::from(digit - b'0'));
    word.eq_ignore_ascii_case(b"case").then_some(number)
}

/// Whether `line` is a number or a word in capitals, as verdicts are.
fn is_verdict(line: &str) -> bool {
    let word = line.len() > 3 && line.bytes().all(|byte| byte.is_ascii_uppercase());
    word || line.bytes().all(|byte| byte.is_ascii_digit())
}

impl<'a> Output<'a> {
    /// Splits `text` among `cases`. If their answers are numbered, each starts at a `Case #n:` and
    /// may have more lines; if not, each is one line.
    pub fn split(text: &'a str, cases: &[Case]) -> Self {
        let (count, numbered) = (cases.len(), cases.iter().any(|case| case.answer.numbered));
        let lines = lines(text);
        let headed = numbered && lines.iter().any(|(_, line)| case_number(line).is_some());
        // Prints left in for debugging must not shift the answers, if those can be told from them.
        let sifted = numbered || lines.iter().filter(|(_, line)| is_verdict(line)).count() >= count;
        let mut output = Self { cases: vec![Printed::default(); count], extra: None };
        let mut started = 0;
        for (number, line) in lines {
            let starts =
                if headed { case_number(line).is_some() } else { !sifted || is_verdict(line) };
            if starts {
                // A number that skips a case is believed, unless it is past the last.
                let claimed = case_number(line).filter(|&claimed| headed && claimed <= count);
                started = claimed.unwrap_or(0).max(started + 1);
            }
            match output.cases.get_mut(started.wrapping_sub(1)) {
                Some(case) if starts => case.head = line,
                Some(case) if numbered => case.rows.push(line),
                _ => output.extra = output.extra.or(Some((number, line))),
            }
        }
        output
    }
}
