//! A finished thaw as two tables of days: when each cell melts, and when a swan first reaches it.

use super::{
    Lake, PUZZLE, look,
    steps::{self, day_of, is_swim},
};
use crate::{
    grid::{Arrivals, Map, NEVER, Pos},
    messages::swans as words,
    puzzle::{Chart, Coat, Ink, Moment, Narration, Numbers, Run, Scene, Series, Step, Story},
};

static MELTED: [&Ink; 1] = [&look::MELTED];
static REACHES: [&Ink; 3] = [&look::FIRST, &look::SECOND, &look::BOTH];

pub struct SwanRun {
    pub lake: Lake,
    /// Day 0 is the water. It runs until no ice is left, which may be long after the last step.
    pub melts: Arrivals,
    pub swum: Arrivals,
    /// For each cell that is swum, which swan reached it first.
    pub owners: Vec<u8>,
    pub route: Vec<u32>,
}

impl SwanRun {
    pub fn new(lake: &Lake) -> Self {
        let size = lake.map.size();
        let (mut melts, mut swum) = (Arrivals::new(size), Arrivals::new(size));
        let (mut owners, mut route) = (vec![0; size.area()], Vec::new());
        let mut steps = lake.days();
        melts.push(|cells| steps.first.unpack_melted(cells));
        for step in &mut steps {
            match step.kind {
                "melt" => melts.push(|cells| cells.extend(&step.cells)),
                "swim" => swum.push(|cells| cells.extend(&step.cells)),
                _ => route.clone_from(&step.cells),
            }
            for (&cell, &owner) in step.cells.iter().zip(&step.owners) {
                owners[cell as usize] = owner;
            }
        }
        while (melts.before(NEVER) as usize) < size.area() {
            steps.first.melt();
            melts.push(|cells| steps.first.unpack_melted(cells));
        }
        Self { lake: lake.clone(), melts, swum, owners, route }
    }

    /// How many times the ice has melted by `step`.
    fn melted_by(&self, step: u32) -> u32 {
        (step / 2).min(self.last_round())
    }

    fn ice_left(&self, step: u32) -> u32 {
        self.melts.before(NEVER) - self.melts.before(self.melted_by(step) + 1)
    }

    fn narrate(&self, step: u32) -> Narration {
        let (size, day) = (self.lake.map.size(), day_of(step));
        let (swum, melted) = (self.swum.layer(day), self.melts.layer(day + 1));
        let (caption, line, frontier) = if step == 0 {
            let [first, second] = self.lake.swans;
            (
                say!(swans::START, first = first, second = second, count = self.ice_left(0)),
                0,
                &[][..],
            )
        } else if step == self.last_step() {
            (say!(swans::ROUTE_FOUND, moves = self.route.len() - 1), 2, &[][..])
        } else if !is_swim(step) {
            (say!(swans::MELT, count = melted.len(), next = day + 1), 3, melted)
        } else if day == self.last_round() {
            (say!(swans::MEET), 1, swum)
        } else {
            let first = swum.partition_point(|&cell| self.owners[cell as usize] == 1);
            (say!(swans::SWIM, first = first, second = swum.len() - first), 1, swum)
        };
        // The action is where the first swan's water ends on the route that they will take.
        let edge =
            self.route.iter().find(|&&cell| self.melts.time(cell) >= self.melted_by(step).max(1));
        Narration {
            caption: caption.with("day", day),
            line,
            frontier: say!(common::FRONTIER, count = frontier.len()),
            focus: edge.map_or(self.lake.swans[0], |&cell| size.pos(cell)),
            last_layer: 0,
            lagging: false,
        }
    }
}

impl Run for SwanRun {
    fn last_step(&self) -> u32 {
        2 * self.swum.layers()
    }

    fn step(&self, index: u32) -> Option<Step> {
        (1..=self.last_step()).contains(&index).then(|| {
            let mut owners = Vec::new();
            let cells = if is_swim(index) {
                let cells = self.swum.layer(day_of(index));
                owners.extend(cells.iter().map(|&cell| self.owners[cell as usize]));
                cells
            } else if index == self.last_step() {
                &self.route
            } else {
                self.melts.layer(day_of(index) + 1)
            };
            steps::step(index, Some(self.last_step()), cells.to_vec(), owners)
        })
    }

    fn last_round(&self) -> u32 {
        self.swum.layers() - 1
    }

    fn step_of_round(&self, round: u32) -> u32 {
        2 * round.min(self.last_round()) + 1
    }

    fn frame(&mut self, round: u32) -> (String, Map) {
        let round = round.min(self.last_round());
        let mut cells = self.lake.map.to_cells();
        for (cell, &melts) in cells.iter_mut().zip(self.melts.times()) {
            *cell = if (1..=round).contains(&melts) { b'.' } else { *cell };
        }
        (format!("day {round}"), Map::new(self.lake.map.size(), cells))
    }

    fn scene(&mut self, moment: Moment) -> (Scene<'_>, Narration) {
        let step = moment.step.min(self.last_step());
        let (span, ended, now) =
            (self.last_round(), step == self.last_step(), self.melted_by(step));
        let mut scene = Scene::new(&self.lake.map, PUZZLE.symbols);
        let (times, fresh) = (self.melts.times(), !is_swim(step) && !ended);
        scene.coats.push(Coat { times, from: 1, now, span, fresh, inks: &MELTED, owners: None });
        if step > 0 {
            let (times, now, owners) = (self.swum.times(), day_of(step), Some(&self.owners[..]));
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
            scene.path = Some((&self.route, &look::ROUTE));
            scene.marks = self.ending_story().marks;
        }
        scene.pieces =
            vec![(self.lake.swans[0], &look::SWAN), (self.lake.swans[1], &look::OTHER_SWAN)];
        if moment.numbers {
            scene.numbers.push(Numbers { values: self.melts.times(), until: now, table: 0 });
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
            most: self.ice_left(0),
            series: &SERIES,
            target_spacing: None,
        }
    }

    fn sample(&mut self, step: u32) -> Vec<u32> {
        vec![self.ice_left(step)]
    }

    fn table(&mut self, _table: usize, _step: u32) -> &[u32] {
        self.melts.times()
    }
}
