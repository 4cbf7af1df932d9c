//! The shortcuts that only large maps take, against the plain wave and the literal search.

use gridlapse::{
    grid::{Flood, Layers, Map, NEVER, Plane, Search, Size, search, shortest_route},
    puzzle::Board,
    puzzles::{fire::Building, swans::Lake},
};
use proptest::prelude::*;

use crate::{
    literal::Grid,
    support::{as_set, map, noise, pos, seeded, sizes, walk, with_pieces},
};

/// Long one-cell corridors that bend, fork and cross, with a room here and there.
fn tunnels() -> impl Strategy<Value = Grid> {
    (20..70_usize, 20..70_usize, 2..40).prop_perturb(|(rows, cols, stretches), mut rng| {
        let mut grid = Grid(vec![vec![b'#'; cols]; rows]);
        let mut at = (rows / 2, cols / 2);
        for stretch in 0..stretches {
            let (row, col) = (rng.random_range(0..rows), rng.random_range(0..cols));
            let to = if stretch % 2 == 0 { (row, at.1) } else { (at.0, col) };
            let width = usize::from(rng.random_range(0..8) == 0);
            for row in grid.0.iter_mut().take(at.0.max(to.0) + width + 1).skip(at.0.min(to.0)) {
                row[at.1.min(to.1)..=(at.1.max(to.1) + width).min(cols - 1)].fill(b'.');
            }
            at = to;
        }
        grid
    })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn running_ahead_keeps_distances(grid in with_pieces(tunnels(), b"SF#", b".")) {
        let (from, to, open) = (grid.cells(b"S")[0], grid.cells(b"F")[0], Plane::of(&map(&grid), b'#').inverse());
        let moves = grid.flood(&[from], b"#");
        let mut unreached = open.clone();
        let Search { distance: found, edge, .. } = search(&mut unreached, pos(from), pos(to), None);
        let route = walk(&grid, &shortest_route(&open, pos(from), pos(to)));
        prop_assert_eq!(route.len() as u32, found.map_or(0, |moves| moves + 1));
        prop_assert!(route.iter().enumerate().all(|(layer, cell)| moves.get(cell) == Some(&layer)));
        prop_assert_eq!(route.last(), found.map(|_| &to));
        prop_assert_eq!(found, moves.get(&to).map(|&moves| moves as u32));
        Flood::default().fill(&edge, &mut unreached, None);
        prop_assert_eq!((open.count() - unreached.count()) as usize, moves.len());
        let wanted: Vec<u32> = grid.all().map(|cell| moves.get(&cell).map_or(NEVER, |&moves| moves as u32)).collect();
        let arrivals = Layers::at(pos(from), open).arrivals();
        prop_assert_eq!(arrivals.times(), wanted);
    }

    #[test]
    fn running_ahead_keeps_the_race(grid in prop_oneof![with_pieces(tunnels(), b"@*", b"."), with_pieces(tunnels(), b"@***", b".")]) {
        let (fire, person) = (grid.flood(&grid.cells(b"*"), b"#"), grid.flood(&grid.cells(b"@"), b"#"));
        let exits = person.iter().filter(|&(&cell, second)| grid.on_border(cell) && fire.get(&cell).is_none_or(|burns| second < burns));
        let (building, wanted) = (Building::new(&map(&grid))?, exits.map(|(_, &second)| second as u32 + 1).min());
        prop_assert_eq!(building.escape_time(), wanted);
        prop_assert_eq!(building.steps().find(|step| step.kind == "escape").map(|step| step.round), wanted);
    }

    #[test]
    fn a_large_lake_meets_when_its_steps_do(grid in with_pieces(noise((1..90_usize, 2..140_usize), [(b'X', 100), (b'X', 99)]), b"LL", b".X")) {
        let lake = Lake::new(&map(&grid))?;
        prop_assert_eq!(Some(lake.meeting_day()), lake.steps().last().map(|step| step.round));
    }

    #[test]
    fn packing_ignores_what_lies_between_rows(grid in noise(sizes(1), [(b'#', 100), (b'#', 50)]), gap in 0..20_usize) {
        let size = Size::new(grid.rows() as u32, grid.cols() as u32);
        let map = Map::strided(grid.0.join(&vec![b'#'; gap][..]).into(), size, grid.cols() + gap);
        let walls = grid.cells(b"#");
        prop_assert_eq!(as_set(&grid, &Plane::of(&map, b'#').cells()), walls.iter().copied().collect());
        prop_assert_eq!(map.find(b'#').collect::<Vec<_>>(), walls.into_iter().map(pos).collect::<Vec<_>>());
        prop_assert_eq!(as_set(&grid, &Plane::border(size).cells()), grid.all().filter(|&cell| grid.on_border(cell)).collect());
    }
}
