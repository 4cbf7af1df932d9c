//! Every generated map is valid, and a seed always gives the same one.

use gridlapse::{Document, grid::Size, puzzle::Puzzle, puzzles};
use proptest::{prelude::*, test_runner::RngSeed};

use crate::{assert_says, ended, gridlapse};

/// Checks each kind of map of one size and seed, as the text that a user would get.
fn check_kinds(puzzle: &'static Puzzle, size: Size, seed: u64) {
    let room = match puzzle.id {
        "reduce" => size.rows.saturating_sub(2) * size.cols.saturating_sub(2) >= 2,
        "swans" => size.area() >= 2,
        _ => size.area() >= 1,
    };
    for kind in puzzle.generators {
        let context = format!("{} {} {size:?} seed {seed}", puzzle.id, kind.id);
        let question = match puzzle.generate(Some(kind.id), size, seed) {
            Ok(question) => question,
            Err(problem) => {
                assert!(!room && problem.kind() == "generate.too-small", "{context}: {problem}");
                continue;
            }
        };
        assert_eq!(question.map.size(), size, "{context}");
        let document = Document::read(puzzle.dialects[0].write(&[question]), Some(puzzle)).unwrap();
        assert_eq!(document.notes(), [], "{context}");
        let answer = document.answer(0).unwrap_or_else(|problem| panic!("{context}: {problem}"));
        assert_ne!(answer.verdict, "IMPOSSIBLE", "{context}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn each_generated_map_is_valid(rows in 1..70_u32, cols in 1..70_u32, seed: u64) {
        for puzzle in puzzles::ALL {
            check_kinds(puzzle, Size::new(rows, cols), seed);
        }
    }
}

#[test]
fn the_smallest_maps_are_valid_or_refused() {
    for puzzle in puzzles::ALL {
        for (rows, cols) in (0..8).flat_map(|rows| (0..8).map(move |cols| (rows, cols))) {
            (0..8).for_each(|seed| check_kinds(puzzle, Size::new(rows, cols), seed));
        }
    }
}

#[test]
fn the_longest_thin_maps_are_valid() {
    for puzzle in puzzles::ALL {
        let (least, most) = (puzzle.limits.least, puzzle.limits.most);
        for extra in [0, 1, 2, 3, 20] {
            check_kinds(puzzle, Size::new(least.rows + extra, most.cols), 1);
            check_kinds(puzzle, Size::new(most.rows, least.cols + extra), 2);
        }
    }
}

#[test]
fn a_maze_has_walls_to_remove() {
    let puzzle = puzzles::named("reduce").unwrap();
    for seed in 0..20 {
        let question = puzzle.generate(None, Size::new(15, 31), seed).unwrap();
        assert!((puzzle.open)(&question).unwrap().steps().count() > 0, "seed {seed}");
    }
}

#[test]
fn gen_prints_the_library_s_map_in_any_dialect() {
    let puzzle = puzzles::named("fire").unwrap();
    let question = [puzzle.generate(Some("maze"), Size::new(7, 12), 5).unwrap()];
    assert_ne!(puzzle.generate(Some("maze"), Size::new(7, 12), 6).unwrap(), question[0]);
    for dialect in puzzle.dialects {
        let id = dialect.id;
        let line =
            format!("gen --puzzle fire --kind maze --rows 7 --cols 12 --seed 5 --dialect {id}");
        assert_eq!(ended(gridlapse(&line).output(), 0).0, dialect.write(&question));
    }
}

#[test]
fn gen_refuses_what_it_cannot_make() {
    for (arguments, reason) in [
        ("--puzzle fire --kind ponds", "The kinds are rooms, maze"),
        ("--puzzle fire --rows 1001", "larger than the judge's 1000×1000"),
        ("--puzzle reduce --rows 3 --cols 3", "no room"),
        ("--puzzle swans --dialect boj4179", "which has boj3197"),
    ] {
        let (out, errors) = ended(gridlapse(&format!("gen {arguments}")).output(), 2);
        assert_eq!(out, "");
        assert_says(&errors, reason);
    }
}

/// `tests/browser/seeds.spec.js` holds the page to the same digests.
#[test]
fn a_seed_gives_the_same_map_everywhere() {
    let mut digests = Vec::new();
    for puzzle in puzzles::ALL {
        for kind in puzzle.generators {
            let question =
                puzzle.generate(Some(kind.id), Size::new(45, 70), 5_000_000_000).unwrap();
            let text = puzzle.dialects[0].write(&[question]);
            let digest = text
                .bytes()
                .fold(0_u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
            digests.push(format!("{} {} {digest}", puzzle.id, kind.id));
        }
    }
    assert_eq!(digests, include_str!("digests.txt").lines().collect::<Vec<_>>());
}
