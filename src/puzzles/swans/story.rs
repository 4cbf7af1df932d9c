//! When a cell melts and is reached, and which ice kept the swans apart the longest.
//!
//! No route existed the day before they meet, so theirs crosses a cell that melted on that day.

use super::{history::History, run::SwanRun, steps::BOTH};
use crate::{
    grid::{NEVER, Pos},
    puzzle::{Mark, MarkKind, Run, Story},
};

/// A long route may cross much of the last ice; a few cells make the point.
const LISTED_ICE: usize = 6;

impl SwanRun {
    pub fn cell_story(&self, cell: Pos) -> Story {
        let (index, meeting) = (self.lake.map.size().index(cell), self.last_round());
        let (History { melts, swum, owners, .. }, mut story) = (self.history(), Story::default());
        match melts.time(index) {
            0 if self.lake.swans.contains(&cell) => story.tell(say!(swans::SWAN_HERE), Some(0)),
            0 => story.tell(say!(swans::WATER_FIRST), Some(0)),
            day => {
                story.tell(say!(swans::MELTS_ON, day = day), (day <= meeting).then_some(2 * day));
            }
        }
        let first_day = swum.time(index);
        if first_day == NEVER {
            story.tell(say!(swans::NOT_REACHED), None);
            return story;
        }
        for swan in [1, 2] {
            // From the day that they meet, each swan can go wherever the other can.
            let day =
                if [swan, BOTH].contains(&owners[index as usize]) { first_day } else { meeting };
            story.tell(
                say!(swans::REACHED_ON, swan = u32::from(swan), day = day),
                Some(self.step_of_round(day)),
            );
        }
        if self.last_ice().any(|ice| ice == cell) {
            story.tell(say!(swans::IS_LAST_ICE), Some(2 * meeting - 1));
        }
        story
    }

    pub fn ending_story(&self) -> Story {
        let day = self.last_round();
        let mut story = Story::default();
        if day == 0 {
            story.tell(say!(swans::TOGETHER), Some(self.last_step()));
            return story;
        }
        let ice: Vec<Pos> = self.last_ice().take(LISTED_ICE).collect();
        story.marks.extend(ice.iter().map(|&cell| Mark::cell(cell, MarkKind::Note)));
        story.tell(say!(swans::LAST_ICE, cells = ice, day = day), Some(2 * day - 1));
        story
    }

    /// The cells of the route that melted on the day of the meeting.
    fn last_ice(&self) -> impl Iterator<Item = Pos> {
        let (History { melts, route, .. }, day) = (self.history(), self.last_round().max(1));
        let ice = route.iter().filter(move |&&cell| melts.time(cell) == day);
        ice.map(|&cell| self.lake.map.size().pos(cell))
    }
}
