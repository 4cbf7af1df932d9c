//! Grids and tables as programs print them.

use gridlapse::{
    debug::prints::{self, Finding, Never, Numbering},
    grid::Pos,
};

use crate::{STATEMENT, read};

const FIRE: &str = "1\n6 3\n######\n*.@...\n######\n";

fn check(input: &str, text: &str, numbering: Option<Numbering>) -> Result<Finding, &'static str> {
    let (puzzle, cases) = read(input);
    let (question, mut run) =
        (&cases[0].question, (puzzle.open)(&cases[0].question).unwrap().run());
    let finding = match numbering {
        Some(numbering) => prints::check_table(puzzle, question, &mut *run, text, numbering),
        None => prints::check_grids(puzzle, question, &mut *run, text),
    };
    finding.map_err(|problem| problem.kind())
}

/// The step and the cell at which `text` goes wrong.
fn parting(input: &str, text: &str, numbering: Option<Numbering>) -> Option<(u32, Pos)> {
    let finding = check(input, text, numbering).unwrap();
    finding.departure.map(|departure| (finding.step, departure.cell))
}

/// Grids of [`FIRE`], given by their middle rows.
fn grids(rows: &str) -> String {
    rows.split(' ')
        .map(|row| ["time 1\r\n######\r\n", row, "\r\n######\r\n------\r\n"].concat())
        .collect()
}

#[test]
fn a_right_program_s_grids_agree_however_it_marks_them() {
    for rows in [
        "*.@... **.@.. ***.@. ****.@",
        "**.@.. ***.@.",
        "*.@... **@@.. ***@@.",
        "*.-... **--.. **---.",
        "*.@... **@... ***...",
        "F.J... FF.J..",
    ] {
        assert_eq!(parting(FIRE, &grids(rows), None), None, "{rows}");
    }
    assert_eq!(parting("1 4\nLXXL\n", "day0\n['L', 'X', 'X', 'L']\nday1\n. . . .\n", None), None);
    let finding = check("1 4\nLXXL\n", "LXXL\nL..L\nL..L\n", None).unwrap();
    assert_eq!(finding.remark.wording.key, "prints.grids-go-on");
}

#[test]
fn the_answer_after_the_grids_is_no_further_step() {
    let input = "4 5 2\n#####\n#S#F#\n#...#\n#####\n";
    let end = "#####\n#S.F#\n#...#\n#####\n";
    let finding = check(input, &format!("{end}Case #1: POSSIBLE\n{end}"), None).unwrap();
    assert_eq!(finding.remark.wording.key, "prints.grids-agree");
}

#[test]
fn a_table_is_not_judged_as_a_grid_and_needs_no_spaces() {
    let person = Some(Numbering { table: 1, ..Numbering::default() });
    for table in ["000000\n001234\n000000", "-1 -1 -1 -1 -1 -1\n-1 -1 0 1 2 3\n-1 -1 -1 -1 -1 -1"] {
        assert_eq!(check(FIRE, table, None).unwrap_err(), "prints.is-table");
        assert_eq!(parting(FIRE, table, person), None);
    }
    assert_eq!(parting(FIRE, "000000\n001244\n000000", person), Some((4, Pos::new(1, 4))));
}

#[test]
fn wrong_grids_part_at_their_first_wrong_step_and_cell() {
    for (rows, step, col) in [
        ("*.@... *@.@..", 1, 1),
        ("*.@... **.@.. **..@.", 3, 2),
        ("*.@... **.@.. ***.@@", 4, 5),
        ("*.@... **.@.. ***...", 4, 4),
        ("**.@.. **..@.", 3, 2),
    ] {
        assert_eq!(parting(FIRE, &grids(rows), None), Some((step, Pos::new(1, col))), "{rows}");
    }
    assert_eq!(parting("1 5\nLXXXL\n", "LXXXL\nL...L\n", None), Some((3, Pos::new(0, 2))));
    let map = STATEMENT.split_at(10).1;
    let swept =
        [map, &map.replace("#S..#..##", "#S..#...#"), &map.replace("#S..#..##", "#S......#")];
    assert_eq!(parting(STATEMENT, &swept.join("\n"), None), Some((2, Pos::new(1, 4))));
}

#[test]
fn prints_that_hold_no_whole_grid_are_refused() {
    for text in ["", "hello", "######\n*.@...\n", "#####\n*.@..\n#####\n"] {
        assert_eq!(check(FIRE, text, None).unwrap_err(), "prints.no-grid");
        assert_eq!(check(FIRE, text, Some(Numbering::default())).unwrap_err(), "prints.no-grid");
    }
}

/// A table of [`FIRE`], with `wall` all along the top and bottom.
fn table(wall: &str, row: &str) -> String {
    let walls = [wall; 6].join(" ");
    format!("dist:\n{walls}\n{row}\n{walls}\n")
}

#[test]
fn a_right_table_agrees_in_each_numbering_and_no_other() {
    for (wall, row, first, never) in [
        ("-1", "-1 -1 0 1 2 3", 0, Never::MinusOne),
        ("0", "[0, 0, 1, 2, 3, 4]", 1, Never::Zero),
        ("-1", "0\t0\t0\t1\t2\t3", 0, Never::Zero),
        ("inf", "987654321 1e9 1 2 3 4", 1, Never::Huge),
        ("#", "2147483647 99999999999999999999999 0 1 2 3", 0, Never::Huge),
    ] {
        let (text, person) = (table(wall, row), Numbering { table: 1, ..Numbering::default() });
        assert_eq!(parting(FIRE, &text, Some(person)), None, "{text}");
        let stated = Numbering { first: Some(first), never: Some(never), ..person };
        assert_eq!(parting(FIRE, &text, Some(stated)), None, "{text}");
        assert!(
            parting(FIRE, &text, Some(Numbering { first: Some(1 - first), ..stated })).is_some()
        );
    }
}

#[test]
fn a_wrong_table_parts_at_its_earliest_wrong_time() {
    let of = |table| Some(Numbering { table, ..Numbering::default() });
    assert_eq!(parting(FIRE, &table("-1", "0 1 2 3 -1 -1"), of(0)), None, "it stopped at the exit");
    assert_eq!(parting(FIRE, &table("-1", "0 1 -1 -1 -1 -1"), of(0)), Some((3, Pos::new(1, 2))));
    assert_eq!(parting(FIRE, &table("-1", "2 1 0 1 2 3"), of(1)), Some((2, Pos::new(1, 1))));
    assert_eq!(parting(FIRE, &table("-1", "-1 -1 0 1 2 -1"), of(1)), Some((6, Pos::new(1, 5))));
    assert_eq!(parting("1 6\nLXXXXL\n", "[[0, 1, 2, 3, 4, 0]]", of(0)), Some((2, Pos::new(0, 4))));

    let maze = "1\n4 5 2\n#####\n#S#F#\n#...#\n#####\n";
    let distances = |middle| format!("0 0 0 0 0\n{middle}\n0 0 0 0 0\n");
    assert_eq!(parting(maze, &distances("0 1 0 5 0\n0 2 3 4 0"), of(0)), None);
    assert_eq!(parting(maze, &distances("0 1 2 3 0\n0 2 3 4 0"), of(0)), None, "after the removal");
    let finding = check(maze, &distances("0 1 0 6 0\n0 2 3 5 0"), of(0)).unwrap();
    assert_eq!((finding.step, finding.layer), (0, Some(3)));
    assert!(
        finding.remark.to_string().ends_with("(2, 3): yours has '5', and the right run has '4'.")
    );
}
