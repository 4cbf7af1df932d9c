//! The files in `pastes`, and what the command line says of bad input.

use std::{fs, path::Path};

use assert_cmd::{Command, cargo::cargo_bin_cmd};

fn solve() -> Command {
    let mut command = cargo_bin_cmd!("gridlapse");
    command.current_dir(pastes()).env("LC_ALL", "C").arg("solve");
    command
}

fn pastes() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/input/pastes"))
}

/// What a refusal says.
fn refusal(command: &mut Command) -> String {
    let assert = command.assert().code(2).stdout("");
    String::from_utf8(assert.get_output().stderr.clone()).unwrap()
}

#[test]
fn accepted_pastes_give_their_output() {
    let files = fs::read_dir(pastes().join("accept")).unwrap().map(|entry| entry.unwrap().path());
    let inputs: Vec<_> = files.filter(|path| path.extension().unwrap() == "txt").collect();
    assert!(!inputs.is_empty());
    for input in inputs {
        let output = fs::read_to_string(input.with_extension("out")).unwrap();
        solve().arg(&input).assert().success().stdout(output.clone());
        solve().write_stdin(fs::read(&input).unwrap()).assert().success().stdout(output);
    }
}

#[test]
fn refused_pastes_name_their_fault() {
    let wanted: [(&str, &[&str]); 14] = [
        ("short-row", &["line 5", "5 cells", "6 wide"]),
        ("missing-row", &["promises 4 rows", "3 follow"]),
        ("missing-case", &["promises 3 cases", "2 follow"]),
        ("stray-letter", &["line 4, column 1", "'o'", ". # @ *"]),
        ("stray-letter-no-size", &["line 4, column 2", "'0'", ". X L"]),
        ("one-swan", &["exactly 2 'L'", "(2, 5)"]),
        ("three-swans", &["exactly 2 'L'", "(0, 0), (0, 4), (2, 5)"]),
        ("nobody", &["exactly 1 '@'", "none"]),
        ("no-target", &["D", "--target"]),
        ("open-border", &["border", "(0, 1)"]),
        ("diagonal-walls", &["diagonal", "(2, 2)"]),
        ("sealed-room", &["connected", "(1, 5)"]),
        ("huge-size", &["limit of 25000000 cells"]),
        ("no-map", &["No map", "example"]),
    ];
    for (name, words) in wanted {
        let said = refusal(solve().arg(format!("refuse/{name}.txt")));
        assert!(words.iter().all(|word| said.contains(word)), "{name}: {said}");
    }
}

#[test]
fn a_swapped_size_is_noted_on_standard_error() {
    let assert = solve().arg("accept/size-swapped.txt").assert().success().stdout("4\n");
    let said = String::from_utf8_lossy(&assert.get_output().stderr).into_owned();
    assert!(said.contains("BOJ 5427 form, 1 case") && said.contains("swapped"), "{said}");
}

#[test]
fn the_excerpt_is_clipped_and_marks_the_character() {
    let row = ".".repeat(3000);
    let said = refusal(solve().write_stdin(format!("2 6001\n{row}L{row}\n{row}o{row}\n")));
    assert!(said.contains("line 3, column 3001") && said.len() < 1000, "{said}");
    let column =
        |mark| said.lines().find_map(|line| Some(line.split_once(mark)?.0.chars().count()));
    assert_eq!(column("o..").expect("the row is shown"), column("^").expect("it is marked"));
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let said = refusal(solve().write_stdin("2 9\nL.......L\n..\u{1b}[2J\u{9b}\u{202e}\u{7}\n"));
    let said = said + &refusal(solve().write_stdin("1 9\nL..\u{1b}.\u{9b}\u{202e}.L\n"));
    assert!(said.contains("U+001B"), "{said}");
    assert!(!said.contains(|at: char| at != '\n' && at.is_control() || at == '\u{202e}'), "{said}");
}
