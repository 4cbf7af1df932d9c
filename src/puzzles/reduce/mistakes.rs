//! The mistakes that people make in Map Reduce, each with a smallest map that exposes it.

use super::{
    plain::{Flaw, Jump, simulate},
    review::review,
};
use crate::{
    messages::mistakes as words,
    puzzle::{Coach, Mistake},
};

pub static COACH: Coach = Coach {
    mistakes: &[
        Mistake {
            id: "any-parity",
            title: &words::ANY_PARITY,
            cure: &words::ANY_PARITY_CURE,
            trap: "1\n4 5 3\n#####\n#S#F#\n#...#\n#####\n",
            forms: &[|case| simulate(case, Flaw::AnyParity, Jump::Stops)],
        },
        Mistake {
            id: "sweeps",
            title: &words::SWEEPS,
            cure: &words::SWEEPS_CURE,
            trap: "1\n4 7 2\n#######\n###S#F#\n##....#\n#######\n",
            forms: &[|case| simulate(case, Flaw::Sweeps, Jump::Stops)],
        },
        Mistake {
            id: "no-rule-three",
            title: &words::NO_RULE_THREE,
            cure: &words::NO_RULE_THREE_CURE,
            trap: "1\n5 5 2\n#####\n#S#F#\n#.#.#\n#...#\n#####\n",
            forms: &[
                |case| simulate(case, Flaw::NoRuleThree, Jump::Stops),
                |case| simulate(case, Flaw::NoRuleThree, Jump::GivesUp),
            ],
        },
        Mistake {
            id: "stale-queue",
            title: &words::STALE_QUEUE,
            cure: &words::STALE_QUEUE_CURE,
            trap: "1\n5 6 3\n######\n#S##F#\n#.##.#\n#....#\n######\n",
            forms: &[
                |case| simulate(case, Flaw::StaleQueue, Jump::Stops),
                |case| simulate(case, Flaw::StaleQueue, Jump::GivesUp),
            ],
        },
    ],
    faultless: Some(|case| simulate(case, Flaw::None, Jump::Stops)),
    round: &words::REMOVAL,
    review: Some(review),
    #[cfg(not(target_arch = "wasm32"))]
    quarry: super::extremes::QUARRY,
    ..Coach::NONE
};
