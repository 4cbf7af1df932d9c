//! `solve` and `steps` as a process.

mod manual;

use std::{
    fs::{self, File},
    io::{Read, Seek, SeekFrom, Write},
    process::{self, Stdio},
};

use assert_cmd::{Command, cargo::cargo_bin};

const MAZE: &str = "1\n4 5 2\n#####\n#S#F#\n#...#\n#####\n";
const FIRE: &str = "2\n4 3\n####\n#*@.\n####\n3 3\n###\n#@#\n###\n";

fn gridlapse(arguments: &[&str]) -> process::Command {
    let mut command = process::Command::new(cargo_bin!("gridlapse"));
    command.args(arguments).env("LC_ALL", "C");
    command
}

/// The exit code, standard output and standard error.
fn run(arguments: &[&str], input: &str) -> (i32, String, String) {
    let output = Command::from(gridlapse(arguments)).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn printed(arguments: &[&str], input: &str) -> String {
    let (code, stdout, stderr) = run(arguments, input);
    assert_eq!(code, 0, "{stderr}");
    stdout
}

fn refused(arguments: &[&str], input: &str) -> String {
    let (code, stdout, stderr) = run(arguments, input);
    assert_eq!((code, stdout.as_str()), (2, ""), "{stderr}");
    stderr
}

#[test]
fn solve_prints_the_judges_output() {
    assert_eq!(printed(&["solve"], MAZE), "Case #1: POSSIBLE\n#####\n#S.F#\n#...#\n#####\n");
    assert_eq!(printed(&["solve", "--target", "3"], MAZE), "Case #1: IMPOSSIBLE\n");
    assert_eq!(printed(&["solve", "-"], FIRE), "2\nIMPOSSIBLE\n");
    assert_eq!(printed(&["solve", "--puzzle", "swans"], "1 12\nL.XXX..XXX.L"), "2\n");
}

#[test]
fn cases_solved_on_many_cores_stay_in_order() {
    let corridor = |length: usize| {
        format!("{0} 3\n{1}\n#@{2}\n{1}\n", length + 2, "#".repeat(length + 2), ".".repeat(length))
    };
    let input = format!("300\n{}", (1..=300).map(corridor).collect::<String>());
    let wanted: Vec<String> = (2..=301).map(|seconds: u32| seconds.to_string()).collect();
    assert_eq!(printed(&["solve"], &input).lines().collect::<Vec<_>>(), wanted);
}

#[test]
fn steps_prints_each_whole_round_and_then_the_answer() {
    assert_eq!(
        printed(&["steps"], FIRE),
        "second 0\n####\n#*@.\n####\n\nsecond 1\n####\n#**@\n####\n\n2\n"
    );
    assert_eq!(printed(&["steps", "--case", "2"], FIRE), "second 0\n###\n#@#\n###\n\nIMPOSSIBLE\n");
    assert_eq!(printed(&["steps"], "1 4\nLXXL"), "day 0\nLXXL\n\nday 1\nL..L\n\n1\n");
    assert_eq!(
        printed(&["steps", "--at", "1"], MAZE),
        "removed 1, distance 2\n#####\n#S.F#\n#...#\n#####\n\n"
    );
}

#[test]
fn bad_input_is_refused_with_its_place() {
    let message = refused(&["solve"], "2\n4 3\n####\n#*@.\n####\n3 3\n###\n#@@\n###\n");
    assert!(
        message.contains("line 8, column 2") && message.contains("(1, 1), (1, 2)"),
        "{message}"
    );
    assert!(refused(&["solve", "--puzzle", "swans"], FIRE).contains("error"));
    assert!(refused(&["steps", "--case", "3"], FIRE).contains("no case 3"));
    assert!(refused(&["steps", "--at", "2"], FIRE).contains("last map is at 1"));
    assert!(refused(&["solve", "no such file"], "").contains("Cannot read no such file"));
}

#[test]
fn an_input_may_end_exactly_at_a_page_boundary() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("input");
    let lake = format!("1 4089\nL{}L", "X".repeat(4087));
    let building = format!("1\n1361 3\n{0}\n#@{1}\n{0}", "#".repeat(1361), ".".repeat(1359))
        .replacen('\n', " \n", 2);
    for (input, wanted) in [(lake, "2044\n"), (building, "1360\n")] {
        assert_eq!(input.len(), 4096);
        fs::write(&path, &input).unwrap();
        assert_eq!(printed(&["solve"], &input), wanted);
        assert_eq!(printed(&["solve", path.to_str().unwrap()], ""), wanted);
        assert_eq!(
            gridlapse(&["solve"]).stdin(File::open(&path).unwrap()).output().unwrap().stdout,
            wanted.as_bytes()
        );
    }
}

#[test]
fn a_redirected_file_is_read_from_where_it_stands() {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(b"1 2\nLL\n1 4\nLXXL\n").unwrap();
    file.seek(SeekFrom::Start(7)).unwrap();
    assert_eq!(gridlapse(&["solve"]).stdin(file).output().unwrap().stdout, b"1\n");
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = gridlapse(&["steps"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child
        .stdin
        .take()
        .unwrap()
        .write_all(format!("1 1500\nL{}L\n", "X".repeat(1498)).as_bytes())
        .unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 5]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(
        (output.status.code(), String::from_utf8_lossy(&output.stderr).as_ref()),
        (Some(0), "")
    );
}
