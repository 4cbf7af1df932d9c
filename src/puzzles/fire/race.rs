//! The fire and the person as two waves on one plane, the fire first.
//!
//! Sharing the plane lets the person's cells stop the fire. That never changes where the person
//! can go: a fire that came through such a cell would only follow the person. So each cell is
//! taken once, by whoever gets there first.

use super::Building;
use crate::grid::{Dash, NEVER, Plane, Pos, Trail, Wave, corridors};

#[derive(Debug)]
pub struct Race {
    /// Cells that neither has reached.
    open: Plane,
    exits: Plane,
    fire: Wave,
    person: Wave,
}

impl Race {
    pub fn new(building: &Building) -> Self {
        let mut open = Plane::of(&building.map, b'.');
        Self {
            exits: Plane::border(open.size()),
            fire: Wave::new(&Plane::of(&building.map, b'*')),
            person: Wave::at(building.person, &mut open),
            open,
        }
    }

    /// Plays to the end, and returns the seconds that getting out takes.
    pub fn finish(self) -> Option<u32> {
        let Self { mut open, exits, fire, person } = self;
        let corridors = corridors(&open, &[&fire, &person]).without(&exits);
        let (mut fire, mut person, mut now) = (Dash::new(fire), Dash::new(person), 0);
        while !person.wave().touches(&exits) {
            if person.next_time(now) == NEVER {
                return None;
            }
            now = person.next_time(now).min(fire.next_time(now));
            fire.advance(now, &mut open, &corridors);
            person.advance(now, &mut open, &corridors);
            if fire.wave().is_empty() {
                let stops = |tile: usize| exits.tiles[tile] | corridors.tiles[tile];
                now = person.glide(now, fire.next_time(now), &mut open, stops);
            }
        }
        Some(now + 1)
    }
}

/// How the person's part of a second went.
#[derive(Debug, PartialEq, Eq)]
pub enum Turn {
    Moved,
    /// Stepped off the map at the end of this route.
    Escaped(Vec<u32>),
    Trapped,
}

/// A race watched second by second, with what it takes to draw the route.
#[derive(Debug)]
pub struct WatchedRace {
    race: Race,
    trail: Trail,
}

impl WatchedRace {
    pub fn new(building: &Building) -> Self {
        let race = Race::new(building);
        let mut trail = Trail::new(building.map.size());
        trail.record(0, &race.person);
        Self { race, trail }
    }

    /// Appends the cells that the person has just reached.
    pub fn unpack(&self, cells: &mut Vec<u32>) {
        self.race.person.unpack(&self.race.open, cells);
    }

    pub fn turn(&mut self) -> Turn {
        if self.race.person.touches(&self.race.exits) {
            return Turn::Escaped(self.trail.route_to(self.first_exit()));
        }
        self.race.fire.advance(&mut self.race.open);
        self.race.person.advance(&mut self.race.open);
        if self.race.person.is_empty() {
            return Turn::Trapped;
        }
        self.trail.record(self.trail.last_layer() + 1, &self.race.person);
        Turn::Moved
    }

    /// The way to `cell`, which is one of the last that the person reached.
    pub fn route_to(&self, cell: Pos) -> Vec<u32> {
        self.trail.route_to(cell)
    }

    fn first_exit(&self) -> Pos {
        let size = self.race.open.size();
        let reached =
            self.race.person.cells(&self.race.open).into_iter().map(|cell| size.pos(cell));
        reached.filter(|&pos| size.on_border(pos)).min().unwrap_or_default()
    }
}
