//! The mistakes that people make in the fire, each with a smallest building that exposes it.

use super::plain::{Flaw, seconds, simulate};
use crate::{
    messages::mistakes as words,
    puzzle::{Coach, Mistake, Walker},
};

pub static COACH: Coach = Coach {
    mistakes: &[
        Mistake {
            id: "never-is-zero",
            title: &words::NEVER_IS_ZERO,
            cure: &words::NEVER_IS_ZERO_CURE,
            trap: "1\n3 3\n###\n#@.\n###\n",
            forms: &[|case| simulate(case, Flaw::NeverIsZero)],
        },
        Mistake {
            id: "person-first",
            title: &words::PERSON_FIRST,
            cure: &words::PERSON_FIRST_CURE,
            trap: "1\n3 3\n##*\n#@.\n###\n",
            forms: &[|case| simulate(case, Flaw::PersonFirst)],
        },
        Mistake {
            id: "one-fire",
            title: &words::ONE_FIRE,
            cure: &words::ONE_FIRE_CURE,
            trap: "1\n3 3\n*.#\n#@#\n##*\n",
            forms: &[
                |case| simulate(case, Flaw::OneFire { stops_fire: true, stops_person: true }),
                |case| simulate(case, Flaw::OneFire { stops_fire: false, stops_person: true }),
                |case| simulate(case, Flaw::OneFire { stops_fire: false, stops_person: false }),
            ],
        },
        Mistake {
            id: "exit-after-move",
            title: &words::EXIT_AFTER_MOVE,
            cure: &words::EXIT_AFTER_MOVE_CURE,
            trap: "1\n1 1\n@\n",
            forms: &[|case| simulate(case, Flaw::ExitAfterMove)],
        },
        Mistake {
            id: "last-step-uncounted",
            title: &words::LAST_STEP,
            cure: &words::LAST_STEP_CURE,
            trap: "1\n1 1\n@\n",
            forms: &[|case| simulate(case, Flaw::LastStepUncounted)],
        },
        Mistake {
            id: "sides-swapped",
            title: &words::SIDES_SWAPPED,
            cure: &words::SIDES_SWAPPED_CURE,
            // In a thinner map every cell is an exit, however it is misread.
            trap: "1\n4 3\n####\n#@..\n####\n",
            forms: &[],
        },
    ],
    faultless: Some(|case| simulate(case, Flaw::None)),
    round: &words::SECOND,
    walker: Some(Walker {
        table: 1,
        times: |case| {
            let [_, person] = seconds(case, Flaw::None);
            person
        },
    }),
    #[cfg(not(target_arch = "wasm32"))]
    quarry: super::extremes::QUARRY,
    ..Coach::NONE
};
