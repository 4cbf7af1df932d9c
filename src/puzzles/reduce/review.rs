//! What is wrong with a printed map. Code Jam's own judge took any nice map of distance D that
//! only lacks walls; ours wants the one at which the procedure stops.

use super::{Maze, course::Course};
use crate::{grid::Map, input::Question, puzzle::Review};

pub fn review(Question { map, target }: &Question, printed: &Map) -> Option<Review> {
    let invalid = |remark| Some(Review { remark, is_valid: false });
    let mut removed = 0;
    for (cell, (&was, &is)) in (0..).zip(map.to_cells().iter().zip(&printed.to_cells())) {
        let remark = match (was, is) {
            _ if was == is => continue,
            (b'#', b'.') => {
                removed += 1;
                continue;
            }
            (_, b'#') => say!(mistakes::WALL_ADDED),
            _ => say!(mistakes::SYMBOL_CHANGED, was = char::from(was)),
        };
        return invalid(remark.with("cell", map.size().pos(cell)));
    }
    let distance = match Maze::new(printed, None) {
        Ok(maze) => maze.first_distance(),
        Err(problem) => return invalid(problem.cause.clone()),
    };

    let (maze, target) = (Maze::new(map, *target).ok()?, (*target)?);
    let mut course = Course::new(&maze);
    let stop = course.first_step_within(target);
    let remark = match (maze.map_without(course.walls(removed)) == *printed, distance == target) {
        (true, _) if removed < stop => say!(mistakes::STOPPED_EARLY),
        (true, _) => say!(mistakes::STOPPED_LATE),
        (_, true) => say!(mistakes::OTHER_MAP),
        _ => say!(mistakes::WRONG_DISTANCE),
    };
    let remark = remark.with("removed", removed).with("stop", stop);
    Some(Review {
        remark: remark.with("distance", distance).with("target", target),
        is_valid: distance == target,
    })
}
