//! `gridlapse check`: a verdict on each case of an output, and the mistakes that would explain it.

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use gridlapse::{
    debug::{self, Case, Diagnosis, Report},
    grid::{Map, Pos, Size},
    say,
};

use crate::{
    failure::{Failure, Outcome},
    report::language,
    source::{self, Hints},
};

/// The most rows and columns of a wrong map that are drawn, and the most cells that are named.
const ROWS: u32 = 20;
const COLS: u32 = 30;
const NAMED: usize = 6;

#[derive(clap::Args)]
#[command(after_help = "Exit status: 0 right, 1 wrong, 2 the input cannot be used.")]
pub struct Arguments {
    /// The input; "-" for standard input
    input: PathBuf,
    /// What the program printed for it; "-" for standard input
    output: PathBuf,
    /// Accept any valid map, as Code Jam's own judge did
    #[arg(long)]
    any_valid: bool,
    #[command(flatten)]
    hints: Hints,
}

pub fn run(Arguments { input, output, any_valid, hints }: &Arguments) -> Outcome {
    if input.as_os_str() == "-" && output.as_os_str() == "-" {
        return Err(say!(hunt::BOTH_PIPED).into());
    }
    let document = hints.open(Some(input))?;
    let cases = debug::cases(&document).map_err(Failure::within(&document))?;
    let output = source::text(Some(output))?;
    let output = String::from_utf8_lossy(&output);
    let report = debug::check(document.puzzle(), &cases, &output, *any_valid);

    let mut out = Vec::new();
    write_verdicts(&cases, &report, true, &mut out)?;
    writeln!(out, "{}", report.summary().word(language()))?;
    write_diagnosis(&debug::diagnose(document.puzzle(), &cases, &report), &mut out)?;
    finish(&out, if report.is_right() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Prints `text` and ends with `code`, which stands even if the reader has stopped listening.
pub fn finish(text: &[u8], code: ExitCode) -> Outcome {
    match io::stdout().write_all(text) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(code),
    }
}

/// Writes the verdict on each wrong case, or on `all` cases.
pub fn write_verdicts(
    cases: &[Case],
    report: &Report,
    all: bool,
    out: &mut impl Write,
) -> io::Result<()> {
    for (number, (case, verdict)) in (1_usize..).zip(cases.iter().zip(&report.verdicts)) {
        let said = if verdict.is_right { say!(hunt::CASE) } else { say!(hunt::WRONG_CASE) };
        if all || !verdict.is_right {
            let said = said.with("number", number).with("remark", verdict.remark.clone());
            writeln!(out, "{}", said.word(language()))?;
        }
        if let (Some(printed), Some(right)) = (&verdict.map, &case.answer.map) {
            write_difference(printed, right, &verdict.cells, out)?;
        }
    }
    report.extra().map_or(Ok(()), |extra| writeln!(out, "{}", extra.word(language())))
}

/// Draws both maps around the first of `cells`, and beside them a mark on each that differs.
fn write_difference(
    printed: &Map,
    right: &Map,
    cells: &[u32],
    out: &mut impl Write,
) -> io::Result<()> {
    let size = right.size();
    let named: Vec<Pos> = cells.iter().take(NAMED).map(|&cell| size.pos(cell)).collect();
    let shown = size.window(named[0], Size::new(ROWS, COLS));
    let corner = Pos::new(shown[0].start, shown[1].start);
    let more = if cells.len() > NAMED { ", …" } else { "" };
    let said =
        say!(hunt::CELLS_DIFFER, count = cells.len(), cells = named, more = more, corner = corner);
    writeln!(out, "  {}", said.word(language()).replace('\n', "\n  "))?;
    for row in shown[0].clone() {
        let line = |symbol: &dyn Fn(Pos) -> u8| -> String {
            let symbols = shown[1].clone().map(|col| symbol(Pos::new(row, col)));
            symbols
                .map(|byte| if byte.is_ascii_graphic() { byte.into() } else { '\u{fffd}' })
                .collect()
        };
        let marks = line(&|pos| if printed.get(pos) == right.get(pos) { b'-' } else { b'!' });
        writeln!(
            out,
            "    {}  {}  {marks}",
            line(&|pos| printed.get(pos)),
            line(&|pos| right.get(pos))
        )?;
    }
    Ok(())
}

/// Writes each mistake that fits, with its cure.
pub fn write_diagnosis(diagnosis: &Diagnosis, out: &mut impl Write) -> io::Result<()> {
    for fit in &diagnosis.fits {
        writeln!(
            out,
            "{}\n  {}",
            fit.message().word(language()),
            fit.mistake.cure.template(language())
        )?;
    }
    diagnosis.note.iter().try_for_each(|note| writeln!(out, "{}", note.word(language())))
}
