use gridlapse::{puzzle::Board, puzzles::fire::Building};
use proptest::prelude::*;

use crate::{
    literal::{self, Cells, Grid},
    support::{self, as_set, map, noise, pos, seeded, sizes, tells, told, walk, with_pieces},
};

/// Open buildings, and ones whose border is mostly wall so that the race lasts.
fn buildings() -> impl Strategy<Value = Grid> {
    let walled = (noise(sizes(1), [(b'#', 40), (b'*', 4)]), 0..3).prop_perturb(
        |(mut grid, walled), mut rng| {
            for cell in grid.all() {
                if walled > 0 && grid.on_border(cell) && rng.random_range(0..12) > 0 {
                    grid.set(cell, b'#');
                }
            }
            grid
        },
    );
    with_pieces(walled, b"@", b".")
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_question_may_come_first(grid in buildings(), step in 0..12_u32, at in any::<prop::sample::Index>()) {
        let cell = pos(*at.get(&grid.cells(b".#@*")));
        support::any_question_may_come_first(&Building::new(&map(&grid))?, step, cell);
    }

    #[test]
    fn every_step_follows_the_rules(grid in buildings()) {
        let (seconds, leaves) = literal::fire(&grid);
        let (building, last) = (Building::new(&map(&grid))?, seconds.len() - 1);
        prop_assert_eq!(building.escape_time(), leaves.then_some(last as u32));

        let (steps, mut run) = (support::steps(&building), building.run());
        prop_assert_eq!(steps.len(), 2 * last);
        for (pair, second) in steps.chunks(2).zip(1..) {
            prop_assert_eq!((pair[0].kind, pair[0].round, pair[1].round), ("burn", second as u32, second as u32));
            prop_assert_eq!(&as_set(&grid, &pair[0].cells), &seconds[second].burnt);
            if second == last && leaves {
                let route = walk(&grid, &pair[1].cells);
                prop_assert_eq!((pair[1].kind, route.len()), ("escape", last));
                prop_assert!(route.iter().zip(&seconds).all(|(cell, then)| then.people.contains(cell)));
                prop_assert!(grid.on_border(route[last - 1]));
            } else {
                prop_assert_eq!(pair[1].kind, if second == last { "trapped" } else { "move" });
                prop_assert_eq!(&as_set(&grid, &pair[1].cells), &seconds[second].people);
            }
        }

        prop_assert_eq!(run.last_round() as usize, last - 1);
        let mut reached = Cells::new();
        for (second, then) in (0..).zip(&seconds[..last]) {
            let mut shown = then.grid.clone();
            for &cell in &then.people {
                shown.set(cell, b'@');
            }
            prop_assert_eq!(run.frame(second), (format!("second {second}"), map(&shown)));
            reached.extend(&then.people);
            let safe = reached.iter().filter(|&&cell| then.grid.at(cell) != b'*').count();
            prop_assert_eq!(run.sample(2 * second), [then.grid.cells(b"*").len() as u32, safe as u32]);
        }
    }

    #[test]
    fn every_explanation_is_true(grid in buildings()) {
        let (seconds, leaves) = literal::fire(&grid);
        let mut run = Building::new(&map(&grid))?.run();
        let (fire, unhindered) = (grid.flood(&grid.cells(b"*"), b"#"), grid.flood(&grid.cells(b"@"), b"#"));
        let arrives = |cell| seconds.iter().position(|then| then.people.contains(&cell));
        for cell in grid.cells(b".@*") {
            let (story, burns) = (run.story(0, pos(cell)), fire.get(&cell).copied());
            let one = |key| told(&story, key, ["second"]).first().map(|&[second]| second);
            prop_assert_eq!(tells(&story, "fire.never-burns"), burns.is_none());
            prop_assert_eq!(one("fire.burns-at"), burns.filter(|&second| second > 0));
            prop_assert_eq!(one("fire.reached-at"), arrives(cell).filter(|&second| second > 0));
            prop_assert_eq!(tells(&story, "fire.is-exit"), grid.on_border(cell));
            prop_assert_eq!(tells(&story, "fire.walled-off"), !unhindered.contains_key(&cell));

            let tries = grid.around(cell).into_iter().filter_map(arrives).min().map(|second| second + 1);
            let tries = tries.filter(|_| arrives(cell).is_none());
            prop_assert_eq!(one("fire.both-arrive"), tries.filter(|&second| burns == Some(second)));
            prop_assert_eq!(one("fire.already-burning"), tries.filter(|&second| burns.is_some_and(|burns| burns < second)));
            if let Some(second) = one("fire.too-late") {
                prop_assert!(second == unhindered[&cell] && fire[&cell] <= second);
            }
            prop_assert!(!tells(&story, "fire.out-before") || leaves && unhindered[&cell] >= seconds.len() - 1);
        }

        let verdict = run.verdict();
        let exits: Vec<_> = unhindered.keys().filter(|&&cell| grid.on_border(cell)).collect();
        prop_assert_eq!(tells(&verdict, "fire.walled-in"), exits.is_empty());
        if leaves {
            prop_assert_eq!(told(&verdict, "fire.why-escape", ["seconds"]), [[seconds.len() - 1]]);
        } else {
            let mut wanted: Vec<_> = exits.iter().map(|exit| [fire[exit], unhindered[exit], unhindered[exit] + 1 - fire[exit]]).collect();
            wanted.sort_by_key(|&[.., late]| late);
            let listed = told(&verdict, "fire.exit-late", ["fire", "person", "late"]);
            let more = told(&verdict, "fire.more-exits", ["count"]).concat();
            prop_assert_eq!(listed.len() + more.iter().sum::<usize>(), exits.len());
            prop_assert_eq!(&listed, &wanted[..listed.len()]);
        }
    }
}

#[test]
fn one_cell_is_left_in_one_second() {
    let building = Building::new(&map(&Grid(vec![b"@".to_vec()]))).unwrap();
    assert_eq!(building.escape_time(), Some(1));
    assert_eq!(support::steps(&building)[1].cells, [0]);
}
