//! A finished race as two tables of seconds: the fire's and the person's.

use super::{
    Building, PUZZLE, look,
    race::{Turn, WatchedRace},
    steps::{self, is_burn, second_of},
};
use crate::{
    grid::{Arrivals, Layers, Map, NEVER, Pos},
    messages::fire as words,
    puzzle::{Chart, Coat, Ink, Moment, Narration, Numbers, Run, Scene, Series, Step, Story},
};

static REACH: [&Ink; 1] = [&look::REACH];
static FIRE: [&Ink; 1] = [&look::FIRE];

pub struct FireRun {
    pub building: Building,
    /// As far as [`FireRun::burn_until`] has taken it. It may go on long after the last step.
    pub fire: Arrivals,
    spreading: Layers,
    pub person: Arrivals,
    pub ending: Turn,
    /// Where the icon is in each second: on the way out, or on the way that holds out longest.
    walk: Vec<u32>,
    /// The person's seconds if there were no fire. Only explanations need them.
    pub unhindered: Option<Arrivals>,
    /// By second, how many of the person's cells the fire has taken so far.
    overtaken: Vec<u32>,
}

impl FireRun {
    pub fn new(building: &Building) -> Self {
        let mut race = WatchedRace::new(building);
        let mut person = Arrivals::new(building.map.size());
        let mut ending = Turn::Moved;
        while ending == Turn::Moved {
            person.push(|cells| race.unpack(cells));
            ending = race.turn();
        }
        let walk = match &ending {
            Turn::Escaped(route) => route.clone(),
            _ => race.route_to(building.map.size().pos(person.layer(person.layers() - 1)[0])),
        };

        Self {
            building: building.clone(),
            fire: Arrivals::new(building.map.size()),
            spreading: building.fire(),
            person,
            ending,
            walk,
            unhindered: None,
            overtaken: Vec::new(),
        }
    }

    /// The second in which the person steps off the map, or finds no new cell.
    pub fn last_second(&self) -> u32 {
        self.person.layers()
    }

    /// Fills in the fire's table up to `second`.
    pub fn burn_until(&mut self, second: u32) {
        self.spreading.record_until(second, &mut self.fire);
    }

    fn narrate(&self, step: u32) -> Narration {
        let (size, second) = (self.building.map.size(), second_of(step));
        let (burnt, reached) = (self.fire.layer(second), self.person.layer(step / 2));
        let moves = (step / 2).min(self.last_round());
        let focus = size.pos(self.walk[moves as usize]);
        let (caption, line, frontier) = match &self.ending {
            _ if step == 0 => (say!(fire::START, cell = focus, count = burnt.len()), 0, reached),
            _ if is_burn(step) && burnt.is_empty() => (say!(fire::NO_SPREAD), 1, burnt),
            _ if is_burn(step) => (say!(fire::SPREAD, count = burnt.len()), 1, burnt),
            _ if step < self.last_step() => (say!(fire::MOVE, count = reached.len()), 3, reached),
            Turn::Escaped(_) => (say!(fire::ESCAPE, cell = focus), 2, self.person.layer(moves)),
            _ => (say!(fire::TRAPPED), 4, reached),
        };
        Narration {
            caption: caption.with("second", second),
            line,
            frontier: say!(common::FRONTIER, count = frontier.len()),
            focus,
            last_layer: 0,
            lagging: false,
        }
    }
}

impl Run for FireRun {
    fn last_step(&self) -> u32 {
        2 * self.last_second()
    }

    fn step(&mut self, index: u32) -> Option<Step> {
        let second = second_of(index);
        self.burn_until(second);
        (1..=self.last_step()).contains(&index).then(|| {
            if is_burn(index) {
                return steps::burn(index, self.fire.layer(second).to_vec());
            }
            let turn = if index == self.last_step() { &self.ending } else { &Turn::Moved };
            steps::person(index, turn, self.person.layer(second).to_vec())
        })
    }

    fn last_round(&self) -> u32 {
        self.last_second() - 1
    }

    fn step_of_round(&self, round: u32) -> u32 {
        2 * round.min(self.last_second())
    }

    fn frame(&mut self, round: u32) -> (String, Map) {
        self.burn_until(round);
        let (map, round) = (&self.building.map, round.min(self.last_round()));
        let mut cells = map.to_cells();
        cells[map.size().index(self.building.person) as usize] = b'.';
        for (cell, &burns) in cells.iter_mut().zip(self.fire.times()) {
            *cell = if burns <= round { b'*' } else { *cell };
        }
        self.person.layer(round).iter().for_each(|&cell| cells[cell as usize] = b'@');
        (format!("second {round}"), Map::new(map.size(), cells))
    }

    fn scene(&mut self, moment: Moment) -> (Scene<'_>, Narration) {
        let step = moment.step.min(self.last_step());
        self.burn_until(second_of(step));
        let narration = self.narrate(step);
        let coat = |times, now, fresh, inks| Coat {
            times,
            from: 0,
            now,
            span: self.last_second(),
            fresh,
            inks,
            owners: None,
        };
        let mut scene = Scene::new(&self.building.map, PUZZLE.symbols);
        scene.coats = vec![
            coat(self.person.times(), step / 2, step > 0 && !is_burn(step), &REACH),
            coat(self.fire.times(), second_of(step), is_burn(step), &FIRE),
        ];

        if let (Turn::Escaped(route), true) = (&self.ending, step == self.last_step()) {
            scene.path = Some((route, &look::ROUTE));
        }
        scene.pieces.push((narration.focus, &look::PERSON));
        if moment.numbers {
            scene.numbers = vec![
                Numbers { values: self.fire.times(), until: second_of(step), table: 0 },
                Numbers { values: self.person.times(), until: step / 2, table: 1 },
            ];
        }
        (scene, narration)
    }

    fn story(&mut self, _step: u32, cell: Pos) -> Story {
        self.cell_story(cell)
    }

    fn verdict(&mut self) -> Story {
        self.ending_story()
    }

    fn chart(&mut self) -> Chart {
        static SERIES: [Series; 2] = [
            Series { name: &words::BURNING, ink: &look::FIRE },
            Series { name: &words::REACH, ink: &look::REACH },
        ];
        self.burn_until(self.last_second());
        let most = self.fire.before(self.last_second() + 1).max(self.person.before(NEVER));
        Chart { steps: self.last_step(), least: 0, most, series: &SERIES, target_spacing: None }
    }

    fn sample(&mut self, step: u32) -> Vec<u32> {
        if self.overtaken.is_empty() {
            self.burn_until(self.last_second());
            let mut total = 0;
            for second in 0..=self.last_second() {
                let burnt = self.fire.layer(second).iter();
                total += burnt.filter(|&&cell| self.person.time(cell) != NEVER).count() as u32;
                self.overtaken.push(total);
            }
        }
        let step = step.min(self.last_step());
        let second = second_of(step);
        vec![
            self.fire.before(second + 1),
            self.person.before(step / 2 + 1) - self.overtaken[second as usize],
        ]
    }

    fn table(&mut self, table: usize, _step: u32) -> &[u32] {
        self.burn_until(NEVER);
        if table == 0 { self.fire.times() } else { self.person.times() }
    }
}
