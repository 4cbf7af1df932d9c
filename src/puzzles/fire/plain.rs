//! The fire as most people write it, a table of the fire's seconds and then the person's search,
//! with a place for each mistake.

use super::look;
use crate::{
    grid::{NEVER, Size},
    input::Question,
    puzzle::{Answer, Ink, Prediction, Simulation, Track, cells_of, latest, spread},
};

static REACH: [&Ink; 1] = [&look::REACH];
static FIRE: [&Ink; 1] = [&look::FIRE];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flaw {
    None,
    NeverIsZero,
    PersonFirst,
    /// The fires that do not spread may still stop the one that does, and the person.
    OneFire {
        stops_fire: bool,
        stops_person: bool,
    },
    ExitAfterMove,
    LastStepUncounted,
}

/// The fire's seconds and the person's, each carried to its end.
pub fn seconds(Question { map, .. }: &Question, flaw: Flaw) -> [Vec<u32>; 2] {
    let (size, cells, fires) = (map.size(), map.to_cells(), cells_of(map, b'*'));
    let (fires, stops_fire, stops_person) = match flaw {
        Flaw::OneFire { stops_fire, stops_person } => {
            (&fires[fires.len().saturating_sub(1)..], stops_fire, stops_person)
        }
        _ => (&fires[..], false, false),
    };
    let is_closed = |cell: usize, stops: bool| cells[cell] == b'#' || stops && cells[cell] == b'*';
    let fire =
        spread(size, fires, |cell, now| if is_closed(cell, stops_fire) { NEVER } else { now + 1 });
    let person = spread(size, &cells_of(map, b'@'), |cell, now| {
        let burns = match flaw {
            Flaw::NeverIsZero if fire[cell] == NEVER => 0,
            Flaw::PersonFirst => fire[cell].saturating_add(1),
            _ => fire[cell],
        };
        if is_closed(cell, stops_person) || burns <= now + 1 { NEVER } else { now + 1 }
    });
    [fire, person]
}

/// The cells from the start to one of the last that the person reached, an exit if possible.
fn walk(size: Size, person: &[u32]) -> Vec<u32> {
    let last = latest(person);
    let exits = size.border().map(|pos| size.index(pos));
    let mut at = exits.chain(0..size.area() as u32).find(|&cell| person[cell as usize] == last);
    let mut walk = Vec::new();
    while let Some(cell) = at {
        walk.push(cell);
        let mut around = size.neighbours(size.pos(cell)).map(|near| size.index(near));
        at = around.find(|&near| person[near as usize] < person[cell as usize]);
    }
    walk.reverse();
    walk
}

pub fn simulate(question: &Question, flaw: Flaw) -> Simulation {
    let size = question.map.size();
    let [fire, mut person] = seconds(question, flaw);
    let mut at_exit = NEVER;
    for exit in size.border() {
        let second = person[size.index(exit) as usize];
        if second > 0 || flaw != Flaw::ExitAfterMove {
            at_exit = at_exit.min(second);
        }
    }
    for second in &mut person {
        *second = if *second > at_exit { NEVER } else { *second };
    }
    let escapes = at_exit != NEVER;
    let last = latest(&person) + u32::from(!escapes || flaw != Flaw::LastStepUncounted);
    let verdict = if escapes { last.to_string() } else { "IMPOSSIBLE".into() };
    Simulation {
        prediction: Prediction::Prints(Answer { verdict, map: None, numbered: false }),
        walk: walk(size, &person),
        tracks: vec![
            Track { times: person, from: 0, ink: &REACH, leads: false, table: Some(1) },
            Track { times: fire, from: 0, ink: &FIRE, leads: true, table: Some(0) },
        ],
        last,
    }
}
