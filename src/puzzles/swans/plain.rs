//! The lake as three tables of days, the ice's and each swan's, with a place for each mistake. The
//! swans meet on the first day on which some cell is within reach of both.

use super::look;
use crate::{
    grid::NEVER,
    input::Question,
    puzzle::{Answer, Ink, Prediction, Simulation, Track, cells_of, latest, spread},
};

static MELTED: [&Ink; 1] = [&look::MELTED];
static FIRST: [&Ink; 1] = [&look::FIRST];
static SECOND: [&Ink; 1] = [&look::SECOND];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flaw {
    None,
    /// Melting starts only from `.`, but may still pass through a swan's cell.
    SwanIsDry {
        passes: bool,
    },
    MeltFirst,
    /// The swans may meet from neighbouring cells, and may move on day 0 too.
    Slow {
        touching: bool,
        early: bool,
    },
}

fn prints(day: u32) -> Prediction {
    Prediction::Prints(Answer { verdict: day.to_string(), map: None, numbered: false })
}

pub fn half_the_ice(Question { map, .. }: &Question) -> Simulation {
    let (cells, swans) = (map.to_cells(), cells_of(map, b'L'));
    let ice = spread(map.size(), &swans[..1], |cell, ice| ice + u32::from(cells[cell] == b'X'));
    Simulation {
        prediction: prints(ice[swans[1] as usize].div_ceil(2)),
        tracks: vec![],
        walk: Vec::new(),
        last: 0,
    }
}

pub fn simulate(Question { map, .. }: &Question, flaw: Flaw) -> Simulation {
    let (size, cells, swans) = (map.size(), map.to_cells(), cells_of(map, b'L'));
    let mut water = cells_of(map, b'.');
    if !matches!(flaw, Flaw::SwanIsDry { .. }) {
        water.extend(&swans);
    }
    let stopped = flaw == Flaw::SwanIsDry { passes: false };
    let mut melts =
        spread(
            size,
            &water,
            |cell, day| {
                if stopped && cells[cell] == b'L' { NEVER } else { day + 1 }
            },
        );
    for &swan in &swans {
        melts[swan as usize] = 0;
    }

    let (pace, touching, early) = match flaw {
        Flaw::Slow { touching, early } => (1, touching, u32::from(early)),
        _ => (0, false, 0),
    };
    let first_day = u32::from(flaw == Flaw::MeltFirst);
    let reach = |swan: u32| {
        let mut days =
            spread(size, &[swan], |cell, day| (day + pace).max(melts[cell].saturating_add(early)));
        for day in days.iter_mut().filter(|day| **day != NEVER) {
            *day = day.saturating_sub(early).max(first_day);
        }
        days
    };
    let (first, second) = (reach(swans[0]), reach(swans[1]));

    let mut meet = NEVER;
    for (cell, &day) in first.iter().enumerate() {
        meet = meet.min(day.max(second[cell]));
        if touching {
            for near in size.neighbours(size.pos(cell as u32)) {
                meet = meet.min(day.max(second[size.index(near) as usize]));
            }
        }
    }
    let (prediction, last) =
        if meet == NEVER { (Prediction::Hangs, latest(&melts) + 1) } else { (prints(meet), meet) };
    let tracks = vec![
        Track { times: melts, from: 1, ink: &MELTED, leads: true, table: Some(0) },
        Track { times: second, from: 0, ink: &SECOND, leads: false, table: None },
        Track { times: first, from: 0, ink: &FIRST, leads: false, table: None },
    ];
    Simulation { prediction, tracks, walk: Vec::new(), last }
}
