//! The thaw at any step, read from its history.

use std::cell::OnceCell;

use super::{
    Lake, PUZZLE,
    history::History,
    look,
    steps::{self, day_of, is_swim},
};
use crate::{
    grid::{Map, Plane, Pos},
    messages::{Message, swans as words},
    puzzle::{Chart, Coat, Ink, Moment, Narration, Numbers, Run, Scene, Series, Step, Story},
};

static MELTED: [&Ink; 1] = [&look::MELTED];
static REACHES: [&Ink; 3] = [&look::FIRST, &look::SECOND, &look::BOTH];

pub struct SwanRun {
    pub lake: Lake,
    meeting_day: u32,
    first_ice: u32,
    /// It takes many times as long as the answer, and step 0 can be drawn without it.
    history: OnceCell<History>,
}

impl SwanRun {
    pub fn new(lake: &Lake) -> Self {
        let (meeting_day, first_ice) = (lake.meeting_day(), Plane::of(&lake.map, b'X').count());
        Self { lake: lake.clone(), meeting_day, first_ice, history: OnceCell::new() }
    }

    pub fn history(&self) -> &History {
        self.history.get_or_init(|| History::new(&self.lake))
    }

    /// How many times the ice has melted by `step`.
    fn melted_by(&self, step: u32) -> u32 {
        (step / 2).min(self.meeting_day)
    }

    fn narrate(&self, step: u32) -> Narration {
        let (day, [first, second]) = (day_of(step), self.lake.swans);
        let narration = |caption: Message, line, frontier: &[u32], focus| Narration {
            caption: caption.with("day", day),
            line,
            frontier: say!(common::FRONTIER, count = frontier.len()),
            focus,
            last_layer: 0,
            lagging: false,
        };
        if step == 0 {
            let caption =
                say!(swans::START, first = first, second = second, count = self.first_ice);
            return narration(caption, 0, &[], first);
        }
        let History { melts, swum, owners, route } = self.history();
        let (swum, melted) = (swum.layer(day), melts.layer(day + 1));
        let (caption, line, frontier) = if step == self.last_step() {
            (say!(swans::ROUTE_FOUND, moves = route.len() - 1), 2, &[][..])
        } else if !is_swim(step) {
            (say!(swans::MELT, count = melted.len(), next = day + 1), 3, melted)
        } else if day == self.meeting_day {
            (say!(swans::MEET), 1, swum)
        } else {
            let first = swum.partition_point(|&cell| owners[cell as usize] == 1);
            (say!(swans::SWIM, first = first, second = swum.len() - first), 1, swum)
        };
        // The action is where the first swan's water ends on the route that they will take.
        let edge = route.iter().find(|&&cell| melts.time(cell) >= self.melted_by(step).max(1));
        narration(
            caption,
            line,
            frontier,
            edge.map_or(first, |&cell| self.lake.map.size().pos(cell)),
        )
    }
}

impl Run for SwanRun {
    fn last_step(&self) -> u32 {
        2 * (self.meeting_day + 1)
    }

    fn step(&mut self, index: u32) -> Option<Step> {
        let history = self.history();
        (1..=self.last_step()).contains(&index).then(|| {
            let mut owners = Vec::new();
            let cells = if is_swim(index) {
                let cells = history.swum.layer(day_of(index));
                owners.extend(cells.iter().map(|&cell| history.owners[cell as usize]));
                cells
            } else if index == self.last_step() {
                &history.route
            } else {
                history.melts.layer(day_of(index) + 1)
            };
            steps::step(index, Some(self.last_step()), cells.to_vec(), owners)
        })
    }

    fn last_round(&self) -> u32 {
        self.meeting_day
    }

    fn step_of_round(&self, round: u32) -> u32 {
        2 * round.min(self.last_round()) + 1
    }

    fn frame(&mut self, round: u32) -> (String, Map) {
        let round = round.min(self.last_round());
        let mut cells = self.lake.map.to_cells();
        for (cell, &melts) in cells.iter_mut().zip(self.history().melts.times()) {
            *cell = if (1..=round).contains(&melts) { b'.' } else { *cell };
        }
        (format!("day {round}"), Map::new(self.lake.map.size(), cells))
    }

    fn scene(&mut self, moment: Moment) -> (Scene<'_>, Narration) {
        let step = moment.step.min(self.last_step());
        let (span, ended, now) =
            (self.last_round(), step == self.last_step(), self.melted_by(step));
        let mut scene = Scene::new(&self.lake.map, PUZZLE.symbols);
        if step > 0 {
            let History { melts, swum, owners, .. } = self.history();
            let (times, fresh) = (melts.times(), !is_swim(step) && !ended);
            scene.coats.push(Coat {
                times,
                from: 1,
                now,
                span,
                fresh,
                inks: &MELTED,
                owners: None,
            });
            let (times, now, owners) = (swum.times(), day_of(step), Some(&owners[..]));
            scene.coats.push(Coat {
                times,
                from: 0,
                now,
                span,
                fresh: is_swim(step),
                inks: &REACHES,
                owners,
            });
        }
        if ended {
            scene.path = Some((&self.history().route, &look::ROUTE));
            scene.marks = self.ending_story().marks;
        }
        scene.pieces =
            vec![(self.lake.swans[0], &look::SWAN), (self.lake.swans[1], &look::OTHER_SWAN)];
        if moment.numbers {
            scene.numbers.push(Numbers {
                values: self.history().melts.times(),
                until: now,
                table: 0,
            });
        }
        (scene, self.narrate(step))
    }

    fn story(&mut self, _step: u32, cell: Pos) -> Story {
        self.cell_story(cell)
    }

    fn verdict(&mut self) -> Story {
        self.ending_story()
    }

    fn chart(&mut self) -> Chart {
        static SERIES: [Series; 1] = [Series { name: &words::ICE_LEFT, ink: &look::WATER }];
        Chart {
            steps: self.last_step(),
            least: 0,
            most: self.first_ice,
            series: &SERIES,
            target_spacing: None,
        }
    }

    fn sample(&mut self, step: u32) -> Vec<u32> {
        let water = self.history().melts.before(self.melted_by(step) + 1);
        vec![self.lake.map.size().area() as u32 - water]
    }

    fn table(&mut self, _table: usize, _step: u32) -> &[u32] {
        self.history().melts.times()
    }
}
