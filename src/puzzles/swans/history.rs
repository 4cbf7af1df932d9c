//! A finished thaw as two tables of days: when each cell melts, and when a swan first reaches it.

use super::Lake;
use crate::grid::{Arrivals, NEVER};

pub struct History {
    /// Day 0 is the water. It runs until no ice is left, which may be long after the last step.
    pub melts: Arrivals,
    pub swum: Arrivals,
    /// For each cell that is swum, which swan reached it first.
    pub owners: Vec<u8>,
    pub route: Vec<u32>,
}

impl History {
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
        Self { melts, swum, owners, route }
    }
}
