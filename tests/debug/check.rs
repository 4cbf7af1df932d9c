//! Verdicts on outputs, as people paste them.

use std::fs;

use gridlapse::{Document, debug};

use crate::{STATEMENT, assert_says, ended, gridlapse, read};

/// Its answers are 2, IMPOSSIBLE and 1.
const FIRES: &str = "3\n4 3\n####\n#*@.\n####\n3 3\n##*\n#@.\n###\n1 1\n@\n";

/// The key of each case's remark, and the number of the first line that belongs to no case.
fn remarks(input: &str, output: &str, any_valid: bool) -> (Vec<&'static str>, Option<u32>) {
    let (puzzle, cases) = read(input);
    let report = debug::check(puzzle, &cases, output, any_valid);
    let keys = report.verdicts.iter().map(|verdict| verdict.remark.wording.key);
    let keys: Vec<_> = keys.map(|key| key.split_once('.').unwrap().1).collect();
    let extra = report.output.extra.map(|(line, _)| line);
    assert_eq!(
        report.is_right(),
        extra.is_none() && keys.iter().all(|key| ["right", "valid"].contains(key))
    );
    (keys, extra)
}

#[test]
fn each_line_is_judged_against_its_own_case() {
    for (output, keys, extra) in [
        ("2\nIMPOSSIBLE\n1", ["right"; 3], None),
        ("\u{feff}2 \r\n\r\n IMPOSSIBLE\t\r\n1\r\n\n", ["right"; 3], None),
        ("2\nimpossible\n1\n", ["right", "differs", "right"], None),
        ("2\n-1\n01\n", ["right", "differs", "differs"], None),
        ("2\nIMPOSSIBLE\n", ["right", "right", "missing"], None),
        ("", ["missing"; 3], None),
        ("2\nIMPOSSIBLE\n1\n1\n", ["right"; 3], Some(4)),
        ("2\nqueue: 3\n#@.\nIMPOSSIBLE\n1\n", ["right"; 3], Some(2)),
        ("2 IMPOSSIBLE 1", ["differs", "missing", "missing"], None),
        ("\0\u{1b}[2J한글", ["differs", "missing", "missing"], None),
    ] {
        assert_eq!(remarks(FIRES, output, false), (keys.to_vec(), extra), "{output:?}");
    }
}

/// The statement's map as an output, with `changes` made to it.
fn printed(changes: &[(usize, usize, u8)]) -> String {
    let mut rows: Vec<Vec<u8>> = STATEMENT.lines().skip(2).map(Vec::from).collect();
    for &(row, col, symbol) in changes {
        rows[row][col] = symbol;
    }
    format!("Case #1: POSSIBLE\n{}\n", String::from_utf8(rows.join(&b'\n')).unwrap())
}

const REMOVALS: [(usize, usize, u8); 5] =
    [(1, 7, b'.'), (2, 2, b'.'), (2, 1, b'.'), (2, 5, b'.'), (2, 10, b'.')];

#[test]
fn a_wrong_map_is_told_what_is_wrong_with_it() {
    let after = |change| printed(&[&REMOVALS[..], &[change]].concat());
    let right = printed(&REMOVALS);
    for (output, key, is_valid) in [
        (right.replace('\n', " \r\n"), "right", true),
        (after((4, 1, b'#')), "wall-added", false),
        (after((1, 1, b'.')), "symbol-changed", false),
        (after((4, 1, b'?')), "symbol-changed", false),
        (after((0, 3, b'.')), "open-border", false),
        (printed(&[(2, 4, b'.')]), "diagonal", false),
        (printed(&[(4, 2, b'.')]), "wrong-distance", false),
        (printed(&REMOVALS[..4]), "stopped-early", false),
        (after((3, 5, b'.')), "stopped-late", true),
        (printed(&[(3, 11, b'.')]), "other-map", true),
        (right.replacen("#############\n", "", 1), "row-count", false),
        (right.clone() + "done\n", "row-count", false),
        (right.replace("#S", "#한S"), "row-width", false),
        (right.replace("#1", "#0"), "differs", false),
        (right.replace("Case #1: ", ""), "differs", false),
        ("Case #1: IMPOSSIBLE".into(), "differs", false),
    ] {
        assert_eq!(remarks(STATEMENT, &output, false).0, [key], "{output}");
        let lenient = if is_valid && key != "right" { "valid" } else { key };
        assert_eq!(remarks(STATEMENT, &output, true).0, [lenient], "{output}");
    }
}

#[test]
fn a_skipped_case_does_not_shift_those_after_it() {
    let input = format!("3\n{}", "3 4 2\n####\n#SF#\n####\n".repeat(3));
    let output = "Case #1: IMPOSSIBLE\nCase #3: IMPOSSIBLE\nCase #4: IMPOSSIBLE\n";
    assert_eq!(remarks(&input, output, false), (vec!["right", "missing", "right"], Some(3)));
}

fn fits(input: &str, output: &str) -> Vec<&'static str> {
    let (puzzle, cases) = read(input);
    let diagnosis = debug::diagnose(puzzle, &cases, &debug::check(puzzle, &cases, output, false));
    diagnosis.fits.iter().map(|fit| fit.mistake.id).collect()
}

#[test]
fn a_mistake_fits_only_if_it_gives_every_case() {
    assert_eq!(fits(FIRES, "2\n2\n1\n"), ["person-first"]);
    assert_eq!(fits(FIRES, "1\nIMPOSSIBLE\n0\n"), ["last-step-uncounted"]);
    assert_eq!(fits(FIRES, "2\nIMPOSSIBLE\n0\n"), [""; 0]);
    assert_eq!(fits(FIRES, "2\nIMPOSSIBLE\n1\n"), [""; 0]);
    assert_eq!(fits("1 12\nL.XXX..XXX.L\n", "3"), ["half-the-ice"]);
    assert_eq!(fits("1 3\nL.L\n", "1"), ["melt-first", "slow-swans"]);
    assert_eq!(fits("1 4\nLXXL\n", ""), ["swan-is-dry"]);
    assert_eq!(fits(&STATEMENT.replace("15", "14"), "Case #1: POSSIBLE\nanything"), ["any-parity"]);
}

#[test]
fn mistakes_are_not_tried_past_the_judge_s_size() {
    let (puzzle, cases) = read(&format!("1 2300000\nL{}L\n", ".".repeat(2_299_998)));
    let diagnosis = debug::diagnose(puzzle, &cases, &debug::check(puzzle, &cases, "1", false));
    assert_eq!((diagnosis.fits.len(), diagnosis.note.unwrap().wording.key), (0, "check.not-tried"));
}

#[test]
fn check_exits_with_its_verdict_and_marks_the_cells() {
    let folder = tempfile::tempdir().unwrap();
    let check = |options: &str, input: &str, output: &str, code| {
        fs::write(folder.path().join("in"), input).unwrap();
        fs::write(folder.path().join("out"), output).unwrap();
        ended(gridlapse(&format!("check in out{options}")).current_dir(&folder).output(), code).0
    };
    assert_says(&check("", FIRES, "2\nIMPOSSIBLE\n1\n", 0), "Case 3: Right.\nRight: 3 of 3 cases.");
    let said = check("", FIRES, "2\n2\n1\n", 1);
    assert_says(&said, "Case 2: Wrong. Got \"2\"; expected \"IMPOSSIBLE\".");
    assert_says(&said, "consistent with: The person moves first\n  A cell cannot be entered");
    assert!(!check("", FIRES, "\u{1b}[2J", 1).contains('\u{1b}'));
    assert_eq!(check("", "1 3\nLLL\n", "0\n", 2), "");

    let other = printed(&[(3, 11, b'.')]);
    let said = check("", STATEMENT, &other, 1);
    assert_says(&said, "6 cells differ");
    assert_says(&said, "#...##.##.#.#  #...##.##.###  -----------!-");
    check(" --any-valid", STATEMENT, &other, 0);
}

#[test]
fn traps_are_ready_inputs_in_each_dialect() {
    for puzzle in gridlapse::puzzles::ALL {
        for dialect in puzzle.dialects {
            let folder = tempfile::tempdir().unwrap();
            let line = format!("traps --puzzle {} --dialect {} --save .", puzzle.id, dialect.id);
            let (out, _) = ended(gridlapse(&line).current_dir(&folder).output(), 0);
            let inputs: Vec<&str> = out.split("\n\n").collect();
            assert_eq!(inputs.len(), puzzle.coach.mistakes.len());
            for (input, mistake) in inputs.into_iter().zip(puzzle.coach.mistakes) {
                let document = Document::read(input.to_owned(), None).unwrap();
                assert_eq!(document.reading().dialect, dialect);
                let saved =
                    |end| fs::read_to_string(folder.path().join(mistake.id).with_extension(end));
                assert_eq!(saved("in").unwrap().trim_end(), input.trim_end());
                assert_eq!(saved("out").unwrap(), document.output().unwrap());
            }
        }
    }
}
