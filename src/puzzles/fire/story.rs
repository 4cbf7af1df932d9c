//! Why a cell is or is not reached, and why there is no way out.
//!
//! A fire that cuts a shortest route also reaches its end no later than the person would. So an
//! exit is usable exactly when the person, ignoring the fire, would get there first.

use super::{race::Turn, run::FireRun};
use crate::{
    grid::{Arrivals, Layers, NEVER, Pos},
    puzzle::{Mark, MarkKind, Run, Story},
};

/// Exits listed in the verdict. Each of the others tells the same in its own story.
const LISTED_EXITS: usize = 8;
/// All the exits of the judge's largest map can be marked.
const MARKED_EXITS: usize = 4000;

impl FireRun {
    pub fn cell_story(&mut self, cell: Pos) -> Story {
        let size = self.building.map.size();
        let mut story = Story::default();
        if self.building.map.get(cell) == b'#' {
            story.tell(say!(fire::WALL), None);
            return story;
        }
        self.burn_until(NEVER);
        let (burns, reached) =
            (self.fire.time(size.index(cell)), self.person.time(size.index(cell)));
        match burns {
            NEVER => story.tell(say!(fire::NEVER_BURNS), None),
            0 => story.tell(say!(fire::BURNS_FIRST), Some(0)),
            _ => story.tell(say!(fire::BURNS_AT, second = burns), self.burn_step(burns)),
        }
        let beside =
            size.neighbours(cell).map(|near| (self.person.time(size.index(near)), near)).min();
        match (reached, beside) {
            (0, _) => story.tell(say!(fire::STARTS_HERE), Some(0)),
            _ if reached != NEVER => {
                story.tell(say!(fire::REACHED_AT, second = reached), Some(2 * reached));
            }
            (_, Some((waits, from))) if waits != NEVER && burns <= waits + 1 => {
                let second = waits + 1;
                let refusal = if burns == second {
                    say!(fire::BOTH_ARRIVE)
                } else {
                    say!(fire::ALREADY_BURNING)
                };
                story.tell(refusal.with("cell", from).with("second", second), Some(2 * second));
                story.marks.push(Mark::cell(from, MarkKind::Note));
            }
            _ => match self.unhindered().time(size.index(cell)) {
                NEVER => story.tell(say!(fire::WALLED_OFF), None),
                second if burns <= second => {
                    story.tell(say!(fire::TOO_LATE, second = second), None);
                }
                _ => story.tell(say!(fire::OUT_BEFORE), None),
            },
        }
        if size.on_border(cell) {
            story.tell(say!(fire::IS_EXIT), None);
        }
        story
    }

    pub fn ending_story(&mut self) -> Story {
        let size = self.building.map.size();
        let mut story = Story::default();
        if let Turn::Escaped(route) = &self.ending {
            let exit = size.pos(route[route.len() - 1]);
            let why =
                say!(fire::WHY_ESCAPE, cell = exit, moves = route.len() - 1, seconds = route.len());
            story.tell(why, Some(self.last_step()));
            story.marks.push(Mark::cell(exit, MarkKind::Note));
            return story;
        }
        self.burn_until(NEVER);
        let unhindered = self.unhindered();
        let mut exits: Vec<(Pos, u32)> =
            size.border().map(|exit| (exit, unhindered.time(size.index(exit)))).collect();
        exits.retain(|&(_, second)| second != NEVER);
        if exits.is_empty() {
            story.tell(say!(fire::WALLED_IN), None);
            return story;
        }
        story.tell(say!(fire::EXITS_BURN, count = exits.len()), Some(self.last_step()));
        story.marks.extend(
            exits.iter().take(MARKED_EXITS).map(|&(exit, _)| Mark::cell(exit, MarkKind::Fault)),
        );
        let burns = |exit| self.fire.time(size.index(exit));
        let late = |(exit, second): (Pos, u32)| second + 1 - burns(exit);
        for _ in 0..LISTED_EXITS {
            let Some(closest) = (0..exits.len()).min_by_key(|&at| late(exits[at])) else { break };
            let (exit, second) = exits.remove(closest);
            let line = say!(
                fire::EXIT_LATE,
                cell = exit,
                fire = burns(exit),
                person = second,
                late = late((exit, second))
            );
            story.tell(line, self.burn_step(burns(exit)));
        }
        if !exits.is_empty() {
            story.tell(say!(fire::MORE_EXITS, count = exits.len()), None);
        }
        story
    }

    /// The step in which the fire's layer `second` appears, if the run gets that far.
    fn burn_step(&self, second: u32) -> Option<u32> {
        (second <= self.last_second()).then(|| (2 * second).saturating_sub(1))
    }

    fn unhindered(&mut self) -> &Arrivals {
        let building = &self.building;
        self.unhindered
            .get_or_insert_with(|| Layers::at(building.person, building.floor()).arrivals())
    }
}
