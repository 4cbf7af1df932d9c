//! The race, one step at a time: odd steps are the fire's, even ones the person's.

use std::iter::FusedIterator;

use super::{
    Building,
    race::{Turn, WatchedRace},
};
use crate::{grid::Layers, puzzle::Step};

/// The steps of a [`Building`].
#[derive(Debug)]
pub struct FireSteps {
    /// `None` once the person is out or trapped.
    race: Option<WatchedRace>,
    fire: Layers,
    index: u32,
}

impl FireSteps {
    pub(super) fn new(building: &Building) -> Self {
        let mut fire = building.fire();
        fire.next(); // What burns from the start is no step.
        Self { race: Some(WatchedRace::new(building)), fire, index: 0 }
    }
}

/// The second that step `index` belongs to.
pub const fn second_of(index: u32) -> u32 {
    index.div_ceil(2)
}

pub const fn is_burn(index: u32) -> bool {
    index % 2 == 1
}

pub const fn burn(index: u32, cells: Vec<u32>) -> Step {
    Step::new(index, "burn", second_of(index), cells)
}

pub fn person(index: u32, turn: &Turn, reached: Vec<u32>) -> Step {
    let (kind, cells) = match turn {
        Turn::Moved => ("move", reached),
        Turn::Escaped(route) => ("escape", route.clone()),
        Turn::Trapped => ("trapped", Vec::new()),
    };
    Step::new(index, kind, second_of(index), cells)
}

impl Iterator for FireSteps {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        let race = self.race.as_mut()?;
        self.index += 1;
        if is_burn(self.index) {
            return Some(burn(self.index, self.fire.next().unwrap_or_default()));
        }
        let (turn, mut reached) = (race.turn(), Vec::new());
        race.unpack(&mut reached);
        if turn != Turn::Moved {
            self.race = None;
        }
        Some(person(self.index, &turn, reached))
    }
}

impl FusedIterator for FireSteps {}
