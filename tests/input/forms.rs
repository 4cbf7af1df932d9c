//! Random cases, and the ways that people write them down.

use gridlapse::{
    grid::{Map, Size},
    input::{Dialect, Question},
    puzzles,
};
use proptest::{collection::vec, prelude::*, sample::select};

/// Cases of one dialect. Each map has its pieces but is otherwise noise, often of one symbol.
#[derive(Clone, Debug)]
pub struct Cases {
    pub dialect: &'static Dialect,
    pub questions: Vec<Question>,
}

pub fn cases() -> impl Strategy<Value = Cases> {
    let dialects: Vec<_> = puzzles::ALL.iter().flat_map(|puzzle| puzzle.dialects).collect();
    select(dialects).prop_flat_map(|dialect| {
        vec(question(dialect), 1..4).prop_map(move |questions| Cases { dialect, questions })
    })
}

fn question(dialect: &'static Dialect) -> impl Strategy<Value = Question> {
    let symbols = puzzles::named(dialect.puzzle).unwrap().symbols;
    let terrain: Vec<u8> = symbols.iter().filter(|s| s.count.is_none()).map(|s| s.byte).collect();
    let pieces: Vec<u8> =
        symbols.iter().flat_map(|s| vec![s.byte; s.count.unwrap_or(0) as usize]).collect();
    let noise = vec(select(terrain), 1..30);
    let side = || prop_oneof![4 => 1..5_u32, 1 => 5..20_u32];
    (side(), side(), noise, any::<[u16; 2]>(), 1..40_u32).prop_map(
        move |(rows, cols, noise, places, target)| {
            let size = Size::new(rows, cols.max((pieces.len() as u32).div_ceil(rows)));
            let mut cells: Vec<u8> =
                noise.into_iter().cycle().take(size.area() - pieces.len()).collect();
            for (&piece, place) in pieces.iter().zip(places) {
                cells.insert(usize::from(place) % (cells.len() + 1), piece);
            }
            Question { map: Map::new(size, cells), target: dialect.target.map(|_| target) }
        },
    )
}

/// What goes before the first line, around each line, and after the last.
type Wrapping = [&'static str; 4];

const WRAPPINGS: &[Wrapping] = &[
    ["", "", "", ""],
    ["", "\t  ", " ", ""],
    ["", "\u{a0}", "\u{a0}", ""],
    ["", "// ", "", ""],
    ["", "//", "", ""],
    ["", "# ", "", ""],
    ["", "> ", "", ""],
    ["/**\n", " * ", "", "\n */"],
    ["/*", "", "", "*/"],
    ["/** ", "", "", " */"],
    ["\"\"\"\n", "", "", "\n\"\"\""],
    ["data = \"\"\"", "", "", "\"\"\""],
    ["```text\n", "", "", "\n```"],
    ["<pre>", "", "", "</pre>"],
    ["", "<p>", "</p>", ""],
    ["grid = [\n", "    \"", "\",", "\n]"],
];

/// One way to write cases down.
#[derive(Clone, Debug)]
#[expect(clippy::struct_excessive_bools, reason = "each is an independent habit")]
pub struct Form {
    pub counted: bool,
    pub sized: bool,
    pub lower: bool,
    pub answers: bool,
    pub title: &'static str,
    pub between_cells: &'static str,
    pub between_lines: &'static str,
    pub wrapping: Wrapping,
    pub ending: &'static str,
}

pub fn form() -> impl Strategy<Value = Form> {
    let titles = ["", "", "예제 입력 1 복사\n", "## My notes...\n\n", "Why is this wrong?\n"];
    let cells = select(&["", "", "", " ", "\t"][..]);
    let lines = select(&["\n", "\n", "\n", "\n\n", " ", "\\n"][..]);
    let endings = select(&["\n", "\r\n", "\r"][..]);
    (any::<[bool; 4]>(), select(titles.to_vec()), cells, lines, select(WRAPPINGS), endings)
        .prop_map(
            |(
                [counted, sized, lower, answers],
                title,
                between_cells,
                between_lines,
                wrapping,
                ending,
            )| {
                // On one line, only sizes can tell where a row or a map ends.
                let sized = sized || between_lines == " ";
                // With no size line, a `#` before evenly spaced cells is by rule a cell.
                let sized = sized || between_cells == " " && wrapping[1] == "# ";
                // A string literal has one margin for all its lines.
                let between_lines = if between_lines == "\\n" && !wrapping[1].is_empty() {
                    "\n"
                } else {
                    between_lines
                };
                Form {
                    counted,
                    sized,
                    lower,
                    answers,
                    title,
                    between_cells,
                    between_lines,
                    wrapping,
                    ending,
                }
            },
        )
}

impl Form {
    /// The lines of `cases` before any wrapping, each with whether it is a row.
    pub fn lines(&self, cases: &Cases) -> Vec<(String, bool)> {
        let mut lines = Vec::new();
        if self.counted {
            lines.push((cases.questions.len().to_string(), false));
        }
        for question in &cases.questions {
            let clean = cases.dialect.write(std::slice::from_ref(question));
            let mut clean = clean.lines().skip(cases.dialect.counted.into());
            let size = clean.next().unwrap();
            lines.extend(self.sized.then(|| (size.to_owned(), false)));
            for row in clean {
                let row = if self.lower { row.to_lowercase() } else { row.to_owned() };
                lines.push((row, true));
            }
            if self.answers && self.between_lines != " " {
                lines.push(("answer: 4".to_owned(), false));
            } else if !self.sized {
                lines.push((String::new(), false));
            }
        }
        lines
    }

    pub fn write(&self, lines: &[(String, bool)]) -> String {
        let [open, before, after, close] = self.wrapping;
        let spread = |(line, is_row): &(String, bool)| {
            let cells: Vec<String> = line.chars().map(String::from).collect();
            cells.join(if *is_row { self.between_cells } else { "" })
        };
        let body = lines.iter().map(spread).collect::<Vec<_>>().join(self.between_lines);
        let body: Vec<_> = body.split('\n').map(|line| format!("{before}{line}{after}")).collect();
        format!("{}{open}{}{close}\n", self.title, body.join("\n")).replace('\n', self.ending)
    }
}
