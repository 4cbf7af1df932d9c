//! The plain simulators against the fast solvers, against programs that really make each mistake,
//! and against every map smaller than a trap.

use std::process::Command;

use gridlapse::{
    debug::{self, Case, Comparison, hunt},
    grid::{Map, Pos, Size},
    input::Question,
    puzzle::{Moment, Prediction, Puzzle, Simulator},
    puzzles,
};

use crate::{STUDENT, read};

/// About `count` of the small cases that a hunt starts with.
fn small_cases(puzzle: &'static Puzzle, count: usize) -> Vec<Case> {
    let seeds = (0..).flat_map(|seed| {
        hunt::inputs(puzzle, &puzzle.dialects[0], seed).take(puzzle.coach.mistakes.len() + 4)
    });
    let questions = seeds.flatten().filter(|question| question.map.size().area() <= 150);
    questions
        .take(count)
        .flat_map(|question| hunt::solve(puzzle, vec![question]).unwrap())
        .collect()
}

fn exposes(form: Simulator, case: &Case) -> bool {
    form(&case.question).prediction != Prediction::Prints(case.answer.clone())
}

#[test]
fn with_no_mistake_a_simulator_gives_the_solver_s_answer() {
    for puzzle in puzzles::ALL {
        for case in small_cases(puzzle, 600) {
            assert!(!exposes(puzzle.coach.faultless.unwrap(), &case), "{}", case.question.map);
        }
    }
}

#[test]
fn each_mistake_predicts_what_a_program_with_it_prints() {
    for puzzle in puzzles::ALL {
        let dialect = &puzzle.dialects[0];
        let cases = small_cases(puzzle, if dialect.counted { 300 } else { 40 });
        for mistake in puzzle.coach.mistakes.iter().filter(|mistake| !mistake.forms.is_empty()) {
            let ends =
                |case: &&Case| mistake.forms[0](&case.question).prediction != Prediction::Hangs;
            let cases: Vec<Case> = cases.iter().filter(ends).cloned().collect();
            let mut caught = 0;
            for cases in cases.chunks(puzzle.limits.cases as usize) {
                let questions: Vec<_> = cases.iter().map(|case| case.question.clone()).collect();
                let mut student = Command::new(&*STUDENT);
                student.args([puzzle.id, mistake.id]);
                let ran = assert_cmd::Command::from(student)
                    .write_stdin(dialect.write(&questions))
                    .unwrap();
                let output = String::from_utf8(ran.stdout).unwrap();
                let report = debug::check(puzzle, cases, &output, false);
                let fits = debug::diagnose(puzzle, cases, &report).fits;
                let is_named = fits.iter().any(|fit| fit.mistake.id == mistake.id);
                assert_eq!(is_named, !report.is_right(), "{}: {output}", mistake.id);
                caught += usize::from(is_named);
            }
            assert!(caught > 0, "{} was never exposed", mistake.id);
        }
    }
}

/// Calls `visit` on every map of `size` that has no piece too many.
fn each_map(puzzle: &Puzzle, size: Size, visit: &mut dyn FnMut(Map)) {
    let is_walled = puzzle.id == "reduce";
    let free =
        (0..size.area()).filter(|&cell| !is_walled || !size.on_border(size.pos(cell as u32)));
    let free: Vec<usize> = free.collect();
    let mut stack = vec![(vec![b'#'; size.area()], 0)];
    while let Some((cells, filled)) = stack.pop() {
        let Some(&cell) = free.get(filled) else {
            visit(Map::new(size, cells));
            continue;
        };
        for symbol in puzzle.symbols {
            let placed = free[..filled].iter().filter(|&&at| cells[at] == symbol.byte).count();
            if symbol.count.is_none_or(|count| placed < count as usize) {
                let mut next = cells.clone();
                next[cell] = symbol.byte;
                stack.push((next, filled + 1));
            }
        }
    }
}

#[test]
fn each_trap_exposes_its_mistake_and_no_smaller_map_does() {
    for puzzle in puzzles::ALL {
        let mut traps = Vec::new();
        for mistake in puzzle.coach.mistakes {
            let (trap, Some(&form)) = (hunt::trap(puzzle, mistake), mistake.forms.first()) else {
                continue;
            };
            assert!(exposes(form, &trap), "{}", mistake.id);
            traps.push((mistake.id, form, trap.question.map.size().area()));
        }
        let largest = traps.iter().map(|trap| trap.2).max().unwrap();
        let sizes = (1..10).flat_map(|rows| (1..10).map(move |cols| Size::new(rows, cols)));
        // In a building one or two cells wide, every cell is an exit; three by three is the next.
        for size in
            sizes.filter(|size| size.area() < largest.min(if puzzle.id == "fire" { 7 } else { 99 }))
        {
            each_map(puzzle, size, &mut |map| {
                let targets = (puzzle.coach.quarry.targets)(&map);
                let targets =
                    targets.map_or(vec![None], |[least, most]| (least..most).map(Some).collect());
                for target in targets {
                    let question = Question { map: map.clone(), target };
                    let Some(cases) = hunt::solve(puzzle, vec![question]) else { continue };
                    for &(id, form, _) in traps.iter().filter(|trap| size.area() < trap.2) {
                        assert!(!exposes(form, &cases[0]), "{id}:\n{map}");
                    }
                }
            });
        }
    }
}

fn compare(input: &str, id: &str) -> Option<Comparison> {
    let (puzzle, cases) = read(input);
    let mistake = puzzle.coach.mistakes.iter().find(|mistake| mistake.id == id).unwrap();
    Comparison::new(puzzle, &cases[0].question, mistake.forms[0])
}

#[test]
fn a_mistake_s_run_parts_where_it_first_goes_wrong() {
    let runs = compare("1\n5 3\n###*#\n#@...\n#####\n", "person-first");
    assert!(runs.is_none(), "the fire is there first, whoever moves first");

    let runs = compare("1\n5 4\n###*#\n###.#\n#@...\n#####\n", "person-first").unwrap();
    assert_eq!((runs.parting, &runs.cells[..], runs.last_round()), (2, &[13][..], 4));
    let endings = runs.endings().map(|ending| ending.to_string());
    assert_eq!(endings, ["Second 2: prints IMPOSSIBLE", "Second 4: prints 4"]);
    assert_eq!([1, 2, 3].map(|round| runs.step_of_round(round)), [2, 4, 4]);
    let shown = |step, beyond| -> Vec<u32> {
        runs.scene(Moment::at(step), beyond).coats.iter().map(|coat| coat.now).collect()
    };
    assert_eq!([shown(3, 0), shown(4, 0), shown(4, 3)], [[1, 2], [2, 2], [3, 3]]);

    assert_eq!(
        runs.scene(Moment::at(4), 9).pieces[0].0,
        Pos::new(2, 4),
        "the person is at the exit"
    );

    let runs = compare("1 4\nLXXL\n", "swan-is-dry").unwrap();
    assert_eq!((runs.parting, &runs.cells[..]), (1, &[1, 2, 0, 3][..]));
    assert_eq!(runs.endings()[1].to_string(), "Never ends");
    assert!(compare("1 6\nLX.XXL\n", "half-the-ice").is_none());
}
