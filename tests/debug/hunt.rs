//! Real hunts on the programs in `student/`, and on ones that misbehave. Budgets are far larger than
//! is needed, so that a busy machine changes nothing.

use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Command, Stdio},
};

use gridlapse::{debug::Case, puzzles, share::Link};

use crate::{STUDENT, assert_says, ended, gridlapse, read};

/// Hunts the student's program with `bug`, and returns the report and the input that was saved.
fn hunt(puzzle: &str, bug: &str, options: &str, code: i32) -> (String, Vec<Case>) {
    let folder = tempfile::tempdir().unwrap();
    let mut command =
        gridlapse(&format!("hunt --puzzle {puzzle} --time 600 --save found {options} --"));
    let (said, _) =
        ended(command.current_dir(&folder).arg(&*STUDENT).args([puzzle, bug]).output(), code);
    let saved = fs::read_to_string(folder.path().join("found")).unwrap();
    let link = said.lines().find_map(|line| line.strip_prefix("Watch it: ")).unwrap();
    assert_eq!(Link::decode(link).unwrap().text, saved);
    (said, read(&saved).1)
}

const PATIENT: &str = "--timeout 600";

fn cells(cases: &[Case]) -> usize {
    cases.iter().map(|case| case.question.map.size().area()).sum()
}

#[test]
fn each_listed_mistake_is_caught_shrunk_and_named() {
    for puzzle in puzzles::ALL {
        for mistake in puzzle.coach.mistakes {
            let (said, cases) = hunt(puzzle.id, mistake.id, PATIENT, 1);
            assert!(cells(&cases) <= 30, "{said}");
            assert_says(&said, mistake.title.en);
            assert!(said.contains("No single change") || said.starts_with("Time-out"), "{said}");
            assert!(said.matches("consistent with").count() <= 1, "{said}");
        }
    }
}

#[test]
fn a_small_array_crashes_one_past_its_size() {
    let (said, cases) = hunt("fire", "small-array", PATIENT, 1);
    assert_says(&said, "Crash (exit status: 101) on 1 case of 101×1.");
    assert_says(&said, "index out of bounds");
    assert_eq!(cells(&cases), 101);
}

#[test]
fn a_program_for_another_dialect_is_told_so() {
    // It reads the height first, as BOJ 4179 does, but is given BOJ 5427.
    assert_says(&hunt("fire", "sides-swapped", PATIENT, 1).0, "BOJ 5427 gives the width first");
}

/// The report on the right program for `puzzle`, spoilt by `script`, in which it is `$0`.
fn spoilt(puzzle: &str, options: &str, script: &str) -> String {
    let mut command = gridlapse(&format!("hunt --puzzle {puzzle} --time 600 {options} -- sh -c"));
    ended(command.arg(script).arg(&*STUDENT).output(), 1).0
}

#[test]
fn a_program_for_another_judge_is_not_blamed() {
    let as_4179 = "read r c; (echo 1 $c $r; tr 'JF@*' '@*##') | \"$0\" fire";
    let said = spoilt("fire", PATIENT, as_4179);
    assert_says(&said, "--dialect boj4179");
    assert!(!said.contains("consistent with"), "{said}");
    assert_says(&spoilt("fire", PATIENT, "exit 2"), "Check the command");
}

#[test]
fn a_fault_in_printing_is_not_called_left_over_state() {
    assert_says(&spoilt("fire", PATIENT, "\"$0\" fire | xargs"), "too few lines");
    assert_says(&spoilt("fire", PATIENT, "\"$0\" fire | head -n 1"), "too few lines");
    assert_says(&spoilt("reduce", PATIENT, "\"$0\" reduce | sed 's/#[0-9]*:/#1:/'"), "numbered 1");
}

#[test]
fn a_slow_program_is_still_tried_on_small_inputs() {
    // Once it has met a large lake it is wrong on all, as if on a small one that comes later.
    let folder = tempfile::tempdir().unwrap();
    let script = "read r c; [ $c -lt 1500 ] || { touch met; sleep 600; }; \
        [ $((r * c)) -le 64 -a -e met ] && echo 77 || (echo $r $c; cat) | \"$0\" swans";
    let mut command = gridlapse("hunt --puzzle swans --time 600 --timeout 1 -- sh -c");
    let (said, _) = ended(command.current_dir(&folder).arg(script).arg(&*STUDENT).output(), 1);
    assert_says(&said, "Wrong answer on 1 case of");
}

#[test]
fn a_queue_that_is_not_cleared_takes_two_cases() {
    let (said, cases) = hunt("fire", "queue-kept", PATIENT, 1);
    assert_eq!(cases.len(), 2);
    assert_says(&said, "something is left over");
}

#[test]
fn unlisted_bugs_are_caught_and_given_no_name() {
    for (puzzle, bug) in
        [("fire", "endless"), ("reduce", "no-ceiling"), ("reduce", "leftmost-first")]
    {
        let (said, cases) = hunt(puzzle, bug, PATIENT, 1);
        assert!(cells(&cases) <= 30, "{said}");
        assert_says(&said, "No known mistake");
        assert_eq!(said.contains("never to end"), bug == "endless");
    }
}

#[test]
fn any_valid_lets_another_order_pass() {
    // Cutting the input short ends the hunt at the first file of many cases, after the four traps.
    for (option, found) in [("", "Found at input 2 "), (" --any-valid", "Found at input 5 ")] {
        let mut command =
            gridlapse(&format!("hunt --puzzle reduce --time 600 {PATIENT}{option} -- sh -c"));
        command.arg("head -n 7 | \"$0\" reduce sweeps").arg(&*STUDENT);
        assert_says(&ended(command.output(), 1).0, found);
    }
}

#[test]
fn a_right_but_slow_program_is_slow_and_not_wrong() {
    let mut command = gridlapse("hunt --puzzle fire --time 600 --timeout 0.1 -- sh -c");
    let (said, _) = ended(command.arg("sleep 0.2; \"$0\" fire").arg(&*STUDENT).output(), 3);
    assert_says(&said, "Too slow on 1 case of 3×3: right, but in");
    assert_says(&said, "the limit of 0.1 s");
}

#[test]
fn a_time_out_that_needs_a_large_input_is_slow_too() {
    let script = "read r c; [ $c -lt 1500 ] || sleep 600; (echo $r $c; cat) | \"$0\" swans";
    let mut command = gridlapse("hunt --puzzle swans --time 600 --timeout 1 -- sh -c");
    let (said, _) = ended(command.arg(script).arg(&*STUDENT).output(), 3);
    assert_says(&said, "Too slow on 1 case");
    assert_says(&said, "the limit of 1 s");
}

fn shell(script: &str, code: i32) -> String {
    let line = "hunt --puzzle swans --time 600 --timeout 600 -- sh -c";
    ended(gridlapse(line).arg(script).output(), code).0
}

#[test]
fn a_program_that_misbehaves_does_not_hang_the_hunt() {
    assert_says(&shell("yes", 1), "Flood of output on 1 case of 1×2");
    assert_says(&shell("exec <&-; echo 1", 1), "Wrong answer on 1 case of 1×2");
    assert_says(&shell("sleep 600 & kill -SEGV $$", 1), "SIGSEGV");
    assert!(!shell("printf '\\033[2J\\377'; printf '\\033[2J' >&2", 1).contains('\u{1b}'));
    let (_, errors) = ended(gridlapse("hunt --puzzle fire -- ./no-such-program").output(), 2);
    assert_says(&errors, "Cannot start ./no-such-program");
}

#[test]
fn an_interrupt_ends_the_program_and_its_children() {
    // Each child holds the FIFO open, so it closes only when all of them are dead.
    let folder = tempfile::tempdir().unwrap();
    let fifo = folder.path().join("alive");
    assert!(Command::new("mkfifo").arg(&fifo).status().unwrap().success());
    let mut command = gridlapse("hunt --puzzle fire --timeout 600 -- sh -c");
    command.arg("(echo up; sleep 600) > \"$0\" & wait").arg(&fifo);
    let hunt = command.stdout(Stdio::piped()).spawn().unwrap();

    let mut lines = BufReader::new(fs::File::open(&fifo).unwrap()).lines();
    assert_eq!(lines.next().unwrap().unwrap(), "up");
    assert!(
        Command::new("sh")
            .arg("-c")
            .arg(format!("kill -INT {}", hunt.id()))
            .status()
            .unwrap()
            .success()
    );
    assert_says(&ended(hunt.wait_with_output(), 130).0, "Interrupted");
    assert!(lines.all(|line| line.unwrap() == "up"));
}
