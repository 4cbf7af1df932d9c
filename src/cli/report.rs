//! What is said on standard error. A problem shows the part of its line that is at fault.

use std::{
    env,
    io::{self, IsTerminal, Write},
    ops::Range,
};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use gridlapse::{
    Document,
    input::is_line_end,
    messages::{Language, is_unseen},
    problem::{Place, Problem},
    say,
};

/// How many bytes of a long line are shown on each side of a fault, and of the fault itself.
const CONTEXT: usize = 24;
const MARKED: usize = 48;
/// How many runs of skipped lines are listed.
const LISTED: usize = 8;

/// The language of the locale.
pub fn language() -> Language {
    let mut set = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().flat_map(env::var);
    set.find(|tag| !tag.is_empty()).map(|tag| Language::from_tag(&tag)).unwrap_or_default()
}

/// Reports `problem`, whose place is in `text`.
pub fn error(problem: &Problem, text: &[u8]) {
    show(Level::ERROR, &say!(input::ERROR).word(language()), problem, text);
}

/// Says what was recognised, and what should be known about it.
pub fn recognised(document: &Document) {
    let (language, skipped) = (language(), &document.reading().skipped);
    let mut said = say!(input::READ_AS, description = document.description());
    if !skipped.is_empty() {
        let run = |lines: &Range<u32>| match lines.len() {
            1 => lines.start.to_string(),
            _ => format!("{}-{}", lines.start, lines.end - 1),
        };
        let mut lines: Vec<String> = skipped.iter().take(LISTED).map(run).collect();
        lines.extend((skipped.len() > LISTED).then(|| "…".into()));
        said = say!(input::SKIPPED, read = said, lines = lines);
    }
    // A script that feeds it the usual form has nothing to learn from this.
    let usual = skipped.is_empty() && *document.reading().dialect == document.puzzle().dialects[0];
    let notes = document.notes();
    if !usual || !notes.is_empty() || io::stderr().is_terminal() {
        _ = io::stderr().write_all((said.word(language) + "\n").as_bytes());
    }
    for note in notes {
        show(Level::NOTE, &say!(input::NOTE).word(language), &note, document.text());
    }
}

fn show(level: Level, name: &str, problem: &Problem, text: &[u8]) {
    let language = language();
    let mut group =
        Group::with_title(level.with_name(name).primary_title(problem.cause.word(language)));
    if let Some(place) = problem.place.as_ref().filter(|place| place.bytes.end <= text.len()) {
        let (line, marked) = excerpt(text, place);
        let label = say!(input::PLACE, line = place.line, column = place.column).word(language);
        let mark = AnnotationKind::Primary.span(marked).label(label);
        group =
            group.element(Snippet::source(line).line_start(place.line as usize).annotation(mark));
    }
    if let Some(cure) = &problem.cure {
        let help = Level::HELP.with_name(say!(input::HELP).word(language));
        group = group.element(help.message(cure.word(language)));
    }
    let coloured = io::stderr().is_terminal() && env::var_os("NO_COLOR").is_none();
    let renderer = if coloured { Renderer::styled() } else { Renderer::plain() };
    _ = writeln!(io::stderr(), "{}", renderer.render(&[group]));
}

/// The line of `place`, clipped and safe to print, and the bytes of it to mark.
fn excerpt(text: &[u8], place: &Place) -> (String, Range<usize>) {
    let is_inside_character = |at: usize| text.get(at).is_some_and(|byte| byte & 0xc0 == 0x80);
    let forward = |from: usize, most: usize| {
        let length = text[from..].iter().take(most).take_while(|byte| !is_line_end(byte)).count();
        (from + length..text.len()).find(|&at| !is_inside_character(at)).unwrap_or(text.len())
    };
    let start = place.bytes.start;
    let end = forward(start, place.bytes.len().min(MARKED));
    let before = text[..start].iter().rev().take(CONTEXT).take_while(|byte| !is_line_end(byte));
    let (from, to) = (forward(start - before.count(), 0), forward(end, CONTEXT));

    let printable = |bytes: Range<usize>| {
        let plain = String::from_utf8_lossy(&text[bytes]).replace('\t', " ");
        plain.replace(is_unseen, "\u{fffd}")
    };
    // Three dots would pass for cells.
    let clip = |beyond: Option<&u8>| if beyond.is_none_or(is_line_end) { "" } else { "⋯" };
    let mut line = clip(text[..from].last()).to_owned() + &printable(from.min(start)..start);
    let mark_start = line.len();
    line += &printable(start..end);
    let marked = mark_start..line.len();
    (line + &printable(end..to) + clip(text.get(to)), marked)
}
