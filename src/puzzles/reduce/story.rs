//! Why a wall may or may not go, and why D can or cannot be reached.

use super::{Maze, rule::Objections, run::ReduceRun};
use crate::{
    grid::{NEVER, Plane, Pos, Size},
    puzzle::{Mark, MarkKind, Story},
};

impl ReduceRun {
    pub fn cell_story(&mut self, step: u32, cell: Pos) -> Story {
        let size = self.maze.map.size();
        let (index, mut story) = (size.index(cell), Story::default());
        let removed_at = self.removed_at[index as usize];
        if self.maze.open.contains(cell) || removed_at <= step {
            if removed_at != NEVER {
                story.tell(say!(reduce::WAS_REMOVED, step = removed_at), Some(removed_at));
            }
            let distance = self.search(step).time(index);
            let on_path = self.path(step).get(distance as usize) == Some(&index);
            let line = if on_path { say!(reduce::ON_PATH) } else { say!(reduce::FROM_START) };
            story.tell(line.with("distance", distance), None);
        } else if size.on_border(cell) {
            story.tell(say!(reduce::RULE_BORDER), None);
        } else {
            object(self.course.open_at(step), cell, &mut story);
            if story.lines.is_empty() {
                let next = removed_at == step + 1;
                story.tell(if next { say!(reduce::GOES_NEXT) } else { say!(reduce::MAY_GO) }, None);
            }
            match removed_at {
                NEVER => story.tell(say!(reduce::STAYS), None),
                _ => story.tell(say!(reduce::GOES_AT, step = removed_at), Some(removed_at)),
            }
        }
        story
    }
}

/// Tells each reason that the inner `wall` may not go, and marks the cells that give it.
fn object(open: &Plane, wall: Pos, story: &mut Story) {
    let corner = wall.offset(-1, -1);
    let is_open = |place: usize| open.contains(corner.offset(place as i32 / 3, place as i32 % 3));
    let objections = Objections::to(std::array::from_fn(|place| is_open(place).into()));
    let fault = |down, right| Mark::cell(wall.offset(down, right), MarkKind::Fault);

    if objections.thin & 1 == 1 {
        let (line, sides) = if open.contains(wall.offset(-1, 0)) {
            (say!(reduce::RULE_THIN_VERTICAL), [fault(-1, 0), fault(1, 0)])
        } else {
            (say!(reduce::RULE_THIN_HORIZONTAL), [fault(0, -1), fault(0, 1)])
        };
        story.tell(line, None);
        story.marks.extend(sides);
    }
    // One block is reason enough, and more would hide one another.
    if let Some(block) = objections.diagonals.iter().position(|bits| bits & 1 == 1) {
        let (down, right) = (block as i32 / 2, block as i32 % 2);
        let (first, second) = (wall.offset(2 * down - 1, 0), wall.offset(0, 2 * right - 1));
        story.tell(say!(reduce::RULE_DIAGONAL, first = first, second = second), None);
        story.marks.push(Mark {
            at: corner.offset(down, right),
            size: Size::new(2, 2),
            kind: MarkKind::Fault,
        });
    } else if objections.sealed & 1 == 1 {
        story.tell(say!(reduce::RULE_SEALED), None);
        story.marks.extend([fault(-1, 0), fault(0, -1), fault(0, 1), fault(1, 0)]);
    }
}

impl Maze {
    /// Why the answer is what it is, for a procedure that ends at `stop`.
    pub(super) fn why(&self, stop: u32) -> Story {
        let (least, most) = (self.least_distance(), self.first_distance);
        let mut story = Story::default();
        let Some(target) = self.target else {
            story.tell(self.no_target().cause.clone(), None);
            story.targets = vec![least, most];
            story.targets.dedup();
            return story;
        };
        let (reason, step, targets) = match target {
            _ if target < least => {
                (say!(reduce::TOO_SHORT, least = least), Some(stop), vec![least])
            }
            _ if target > most => (say!(reduce::TOO_LONG, most = most), Some(0), vec![most]),
            _ if self.possible_target().is_none() => {
                (say!(reduce::PARITY, most = most), None, vec![target - 1, target + 1])
            }
            _ => (say!(reduce::REACHED, most = most, count = stop), Some(stop), Vec::new()),
        };
        story.tell(reason.with("target", target), step);
        if !targets.is_empty() {
            story.tell(say!(reduce::NEAREST, targets = targets.clone()), None);
        }
        story.targets = targets;
        story
    }
}
