use gridlapse::{
    puzzle::{Board, Moment},
    puzzles::reduce::Maze,
};
use proptest::prelude::*;

use crate::{
    literal::{self, Cells, Grid},
    support::{
        self, as_set, cell, in_order, map, nice_maps, noise, pos, seeded, sizes, tells, told, walk,
        with_pieces,
    },
};

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn every_target_stops_where_the_procedure_does(grid in nice_maps()) {
        let (states, walls) = literal::reduce(&grid);
        let distances: Vec<usize> = states.iter().map(Grid::distance).collect();
        for target in 0..distances[0] + 3 {
            let (maze, stop) = (Maze::new(&map(&grid), Some(target as u32))?, distances.iter().position(|&now| now == target));
            let answer = maze.answer()?;
            prop_assert_eq!(answer.verdict, if stop.is_some() { "POSSIBLE" } else { "IMPOSSIBLE" });
            prop_assert_eq!(answer.map, stop.map(|stop| map(&states[stop])));
            let removed: Vec<u32> = maze.steps().flat_map(|step| step.cells).collect();
            prop_assert_eq!(in_order(&grid, &removed), &walls[..stop.unwrap_or(walls.len())]);

            let verdict = maze.run().verdict();
            let (below, above) = (target < distances[walls.len()], target > distances[0]);
            let reasons = ["reduce.too-short", "reduce.too-long", "reduce.parity", "reduce.reached"].map(|key| tells(&verdict, key));
            prop_assert_eq!(reasons, [below, above, !below && !above && stop.is_none(), stop.is_some()]);
            let gap = distances.iter().map(|now| now.abs_diff(target)).min();
            let nearest = (0..=distances[0]).filter(|now| *now != target && distances.contains(now) && Some(now.abs_diff(target)) == gap);
            prop_assert_eq!(verdict.targets, nearest.map(|now| now as u32).collect::<Vec<_>>());
        }
    }

    #[test]
    fn every_step_follows_the_rules(grid in nice_maps()) {
        let (states, walls) = literal::reduce(&grid);
        let (maze, (start, finish)) = (Maze::new(&map(&grid), None)?, (grid.cells(b"S"), grid.cells(b"F")[0]));
        prop_assert_eq!(support::steps(&maze).len(), walls.len());
        let distances: Vec<usize> = states.iter().map(Grid::distance).collect();
        let shortens = |step: &u32| *step > 0 && distances[*step as usize] < distances[*step as usize - 1];
        let mut run = maze.run();
        for ((step, state), &distance) in (0..).zip(&states).zip(&distances) {
            prop_assert_eq!(run.frame(step), (format!("removed {step}, distance {distance}"), map(state)));
            prop_assert_eq!(run.sample(step), [distance as u32]);
            prop_assert_eq!(run.landmark(step, true), (step + 1..=walls.len() as u32).find(shortens));
            prop_assert_eq!(run.landmark(step, false), (0..step).rfind(shortens));

            let moves = state.flood(&start, b"#");
            let layer = |layer| moves.iter().filter(|(_, moves)| **moves == layer).map(|(&cell, _)| cell).collect::<Cells>();
            let layers: Vec<Cells> = run.layers(step).unwrap().map(|layer| as_set(&grid, &layer.cells)).collect();
            prop_assert_eq!(layers, (0..=distance).map(layer).collect::<Vec<_>>());

            let (scene, narration) = run.scene(Moment::at(step));
            let path = walk(&grid, scene.path.unwrap().0);
            prop_assert_eq!((path.len(), path[0], path[distance]), (distance + 1, start[0], finish));
            prop_assert!(path.iter().all(|&cell| state.at(cell) != b'#'));
            prop_assert_eq!(narration.caption.to_string().contains("falls from"), shortens(&step));
            prop_assert_eq!(scene.marks.first().map(|mark| cell(mark.at)), walls.get(step as usize).copied());
        }
    }

    #[test]
    fn every_wall_is_told_the_rule_that_holds_it(grid in nice_maps(), when in any::<prop::sample::Index>()) {
        let (states, walls) = literal::reduce(&grid);
        let step = when.index(states.len());
        let (state, mut run) = (&states[step], Maze::new(&map(&grid), None)?.run());
        let removable: Cells = state.cells(b"#").into_iter().filter(|&wall| state.is_removable(wall)).collect();
        prop_assert_eq!(&as_set(&grid, &run.scene(Moment::at(step as u32)).0.patches[0].0.cells()), &removable);

        for (open, moves) in state.flood(&grid.cells(b"S"), b"#") {
            let story = run.story(step as u32, pos(open));
            prop_assert_eq!(["reduce.on-path", "reduce.from-start"].map(|key| told(&story, key, ["distance"])).concat(), [[moves]]);
        }
        for wall in state.cells(b"#") {
            let (story, after) = (run.story(step as u32, pos(wall)), state.without(wall));
            prop_assert_eq!(tells(&story, "reduce.rule-border"), state.on_border(wall));
            if state.on_border(wall) {
                continue;
            }
            let goes = walls.iter().position(|&other| other == wall).unwrap();
            prop_assert_eq!(told(&story, "reduce.goes-at", ["step"]), [[goes + 1]]);
            prop_assert_eq!(tells(&story, "reduce.goes-next"), goes == step);
            prop_assert_eq!(tells(&story, "reduce.may-go"), goes != step && removable.contains(&wall));
            let thin = tells(&story, "reduce.rule-thin-vertical") || tells(&story, "reduce.rule-thin-horizontal");
            prop_assert_eq!(thin, state.is_thin(wall));
            prop_assert!(!thin || story.marks.len() == 2 && story.marks.iter().all(|mark| state.at(cell(mark.at)) != b'#'));
            prop_assert_eq!(tells(&story, "reduce.rule-diagonal"), after.has_diagonal());
            prop_assert!(!after.has_diagonal() || after.is_diagonal(cell(story.marks[0].at)));
            prop_assert_eq!(tells(&story, "reduce.rule-sealed"), !after.has_diagonal() && !after.is_connected());
        }
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn only_nice_maps_open(grid in with_pieces(noise(sizes(2), [(b'#', 100), (b'#', 10)]), b"SF", b".#"), framed in 0..4) {
        let mut grid = grid;
        if framed > 0 {
            let wall = vec![vec![b'#'; grid.cols() + 2]];
            let rows = grid.0.iter().map(|row| [b"#", &row[..], b"#"].concat()).collect();
            grid = Grid([wall.clone(), rows, wall].concat());
        }
        let broken = [
            ("reduce.open-border", grid.cells(b".SF").into_iter().any(|cell| grid.on_border(cell))),
            ("reduce.diagonal", grid.has_diagonal()),
            ("reduce.sealed", !grid.is_connected()),
        ];
        let found = Maze::new(&map(&grid), Some(1)).err();
        prop_assert_eq!(found.as_ref().map(gridlapse::problem::Problem::kind), broken.iter().find(|rule| rule.1).map(|rule| rule.0));
        prop_assert!(found.is_none_or(|problem| !problem.cells.is_empty() && !problem.to_string().is_empty()));
    }
}

#[test]
fn the_statements_map_loses_five_walls() {
    let rows = [
        "#############",
        "#S..#..##...#",
        "###.##..#.#F#",
        "#...##.##.###",
        "#.#.........#",
        "#############",
    ];
    let grid = Grid(rows.map(Vec::from).to_vec());
    let removed: Vec<u32> =
        Maze::new(&map(&grid), Some(15)).unwrap().removals().flat_map(|step| step.cells).collect();
    assert_eq!(in_order(&grid, &removed), [(1, 7), (2, 2), (2, 1), (2, 5), (2, 10)]);
}
