//! What a hunt sends, and how it shrinks, with no program to run.

use std::convert::Infallible;

use gridlapse::{
    Document,
    debug::{Case, hunt},
    grid::Size,
    input::Question,
    puzzle::Puzzle,
    puzzles::{self, fire, reduce, swans},
};

#[test]
fn every_input_is_the_judge_s_and_the_largest_comes_early() {
    for puzzle in puzzles::ALL {
        let (dialect, limits) = (puzzle.dialects.last().unwrap(), puzzle.limits);
        let (mut sizes, mut sent) = (Vec::new(), 0);
        for questions in hunt::inputs(puzzle, dialect, 7) {
            let text = dialect.write(&questions);
            let document = Document::read(text.clone(), Some(puzzle)).unwrap();
            assert_eq!(document.notes(), []);
            assert!(text.len() <= limits.bytes);
            sizes.extend(questions.iter().map(|question| question.map.size()));
            assert!((0..questions.len()).all(|case| document.board(case).is_ok()));
            sent += 1;
            if sizes.contains(&limits.most) {
                break;
            }
        }
        assert!(sent <= 30, "{}: {sent}", puzzle.id);
        assert!(sizes.contains(&Size::new(limits.least.rows, limits.most.cols)));
        assert!(sizes.contains(&Size::new(limits.most.rows, limits.least.cols)));
    }
}

#[test]
fn a_seed_fixes_the_inputs() {
    let dialect = &fire::PUZZLE.dialects[1];
    let first = |seed| hunt::inputs(&fire::PUZZLE, dialect, seed).take(20).collect::<Vec<_>>();
    assert_eq!(first(1), first(1));
    assert_ne!(first(1), first(2));
    assert!(first(1).iter().all(|questions| questions.len() == 1), "BOJ 4179 has one case");
}

#[test]
fn targets_miss_in_every_way() {
    let inputs = hunt::inputs(&reduce::PUZZLE, &reduce::PUZZLE.dialects[0], 1);
    let mut reasons = Vec::new();
    for question in inputs.skip(4).take(2).flatten() {
        let verdict = (reduce::PUZZLE.open)(&question).unwrap().run().verdict();
        reasons.push(verdict.lines[0].message.wording.key);
    }
    for reason in ["reduce.reached", "reduce.too-short", "reduce.too-long", "reduce.parity"] {
        assert!(reasons.contains(&reason), "{reason}");
    }
}

/// Shrinks while `fails` holds, and returns the result as text with the number of inputs tried.
fn shrunk(
    puzzle: &Puzzle,
    start: Vec<Question>,
    fails: impl Fn(&[Case]) -> bool,
) -> (String, usize) {
    let mut tried = Vec::new();
    let Ok(best) = hunt::shrink(puzzle, start, None, |candidates| {
        for (tag, questions) in candidates {
            if !tried.contains(&questions)
                && let Some(cases) = hunt::solve(puzzle, questions.clone())
            {
                tried.push(questions.clone());
                if fails(&cases) {
                    return Ok::<_, Infallible>(Some((tag, questions)));
                }
            }
        }
        Ok(None)
    });
    (puzzle.dialects[0].write(&best), tried.len())
}

#[test]
fn a_limit_on_size_is_found_in_big_bites() {
    let lake = swans::PUZZLE.generate(Some("frozen"), Size::new(300, 300), 1).unwrap();
    let is_tall = |cases: &[Case]| cases[0].question.map.size().rows > 100;
    let (text, tried) = shrunk(&swans::PUZZLE, vec![lake], is_tall);
    assert!(text.starts_with("101 1\n") && !text.contains('X'), "{text}");
    assert!(tried < 150, "{tried}");
}

#[test]
fn cases_cells_and_targets_all_shrink() {
    let mazes = (0..5).map(|seed| reduce::PUZZLE.generate(None, Size::new(21, 30), seed).unwrap());
    let loses_a_wall =
        |case: &Case| case.answer.map.as_ref().is_some_and(|map| *map != case.question.map);
    let (text, _) =
        shrunk(&reduce::PUZZLE, mazes.collect(), |cases| cases.iter().any(loses_a_wall));
    assert!(text.starts_with("1\n4 5 2\n") || text.starts_with("1\n5 4 2\n"), "{text}");
}
