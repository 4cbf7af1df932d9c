//! One step of a run.

use std::iter::FusedIterator;

/// What one step changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// Its number, from 1. A search's layers count from 0, so this is their distance.
    pub index: u32,
    /// What happened, as a word that each puzzle lists: `remove`, `burn`, `swim`…
    pub kind: &'static str,
    /// The removal, second or day that it belongs to.
    pub round: u32,
    /// The cells that it changed, as `row * cols + col`. A route's are in order of travel.
    pub cells: Vec<u32>,
    /// Where two share a step, whose each cell is: 1, 2, or 3 for both. Otherwise empty.
    pub owners: Vec<u8>,
}

impl Step {
    /// A step whose cells have no owners.
    pub const fn new(index: u32, kind: &'static str, round: u32, cells: Vec<u32>) -> Self {
        Self { index, kind, round, cells, owners: Vec::new() }
    }
}

/// A lazy iterator of any puzzle's steps. It borrows nothing.
pub type Steps = Box<dyn FusedIterator<Item = Step>>;
