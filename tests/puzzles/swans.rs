use gridlapse::{puzzle::Board, puzzles::swans::Lake};
use proptest::prelude::*;

use crate::{
    literal::{self, Cells, Grid},
    support::{
        self, as_set, cell, in_order, map, noise, pos, seeded, sizes, tells, told, walk,
        with_pieces,
    },
};

fn lakes() -> impl Strategy<Value = Grid> {
    with_pieces(noise(sizes(1), [(b'X', 100), (b'X', 70)]), b"LL", b".X")
}

/// For each day, where each swan can be.
fn reaches(days: &[Grid]) -> Vec<[Cells; 2]> {
    let swans = days[0].cells(b"L");
    days.iter()
        .map(|lake| [0, 1].map(|swan| lake.flood(&[swans[swan]], b"X").into_keys().collect()))
        .collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_step_follows_the_rules(grid in lakes()) {
        let (days, swans) = (literal::swans(&grid), grid.cells(b"L"));
        let (lake, last) = (Lake::new(&map(&grid))?, days.len() - 1);
        prop_assert_eq!(lake.meeting_day() as usize, last);

        let (steps, mut run, mut seen) = (support::steps(&lake), lake.run(), Cells::new());
        prop_assert_eq!((steps.len(), run.last_round() as usize), (2 * days.len(), last));
        for (day, (pair, [first, second])) in steps.chunks(2).zip(reaches(&days)).enumerate() {
            let (swim, then) = (&pair[0], &pair[1]);
            prop_assert_eq!((swim.kind, swim.round as usize, then.round as usize), ("swim", day, day));
            prop_assert_eq!(as_set(&grid, &swim.cells), &(&first | &second) - &seen);
            let owners = in_order(&grid, &swim.cells).into_iter().map(|cell| u8::from(first.contains(&cell)) + 2 * u8::from(second.contains(&cell)));
            prop_assert_eq!(&swim.owners, &owners.collect::<Vec<_>>());
            seen = &first | &second;

            if day < last {
                prop_assert_eq!(then.kind, "melt");
                prop_assert_eq!(as_set(&grid, &then.cells), days[day].clone().spread(b".L", b'X', b'.'));
            } else {
                let route = walk(&grid, &then.cells);
                prop_assert_eq!((then.kind, route[0], route[route.len() - 1]), ("route", swans[0], swans[1]));
                prop_assert!(route.iter().all(|&cell| days[day].at(cell) != b'X'));
                prop_assert_eq!(route.len() - 1, days[day].flood(&swans[..1], b"X")[&swans[1]]);
            }
            prop_assert_eq!(run.frame(day as u32), (format!("day {day}"), map(&days[day])));
            prop_assert_eq!(run.sample(swim.index), [days[day].cells(b"X").len() as u32]);
        }
    }

    #[test]
    fn every_explanation_is_true(grid in lakes()) {
        let days = literal::swans(&grid);
        let (mut run, reaches, last) = (Lake::new(&map(&grid))?.run(), reaches(&days), days.len() - 1);
        let melts = grid.flood(&grid.cells(b".L"), b"");
        let mut last_ice = Cells::new();
        for cell in grid.all() {
            let story = run.story(0, pos(cell));
            let melt_days: Vec<_> = Some([melts[&cell]]).into_iter().filter(|&[day]| day > 0).collect();
            prop_assert_eq!(told(&story, "swans.melts-on", ["day"]), melt_days);
            let arrival = |swan: usize| Some([swan + 1, reaches.iter().position(|reach| reach[swan].contains(&cell))?]);
            let arrivals: Vec<_> = (0..2).filter_map(arrival).collect();
            prop_assert_eq!(tells(&story, "swans.not-reached"), arrivals.is_empty());
            prop_assert_eq!(told(&story, "swans.reached-on", ["swan", "day"]), arrivals);
            if tells(&story, "swans.is-last-ice") {
                prop_assert_eq!(melts[&cell], last);
                last_ice.insert(cell);
            }
        }

        let verdict = run.verdict();
        prop_assert_eq!(tells(&verdict, "swans.together"), last == 0);
        if last > 0 {
            prop_assert!(!verdict.marks.is_empty() && verdict.marks.iter().all(|mark| last_ice.contains(&cell(mark.at))));
            // Had only that ice gone a day sooner, they would have met a day sooner.
            let sooner = last_ice.iter().fold(days[last - 1].clone(), |lake, &cell| lake.without(cell));
            prop_assert_eq!(literal::swans(&sooner).len(), 1);
        }
    }
}
