//! The mistakes that people make on the lake, each with a smallest lake that exposes it.

use super::plain::{Flaw, half_the_ice, simulate};
use crate::{
    messages::mistakes as words,
    puzzle::{Coach, Mistake},
};

pub static COACH: Coach = Coach {
    mistakes: &[
        Mistake {
            id: "swan-is-dry",
            title: &words::SWAN_IS_DRY,
            cure: &words::SWAN_IS_DRY_CURE,
            trap: "1 3\nLXL\n",
            forms: &[
                |case| simulate(case, Flaw::SwanIsDry { passes: false }),
                |case| simulate(case, Flaw::SwanIsDry { passes: true }),
            ],
        },
        Mistake {
            id: "half-the-ice",
            title: &words::HALF_THE_ICE,
            cure: &words::HALF_THE_ICE_CURE,
            trap: "1 6\nLX.XXL\n",
            forms: &[half_the_ice],
        },
        Mistake {
            id: "melt-first",
            title: &words::MELT_FIRST,
            cure: &words::MELT_FIRST_CURE,
            trap: "1 2\nLL\n",
            forms: &[|case| simulate(case, Flaw::MeltFirst)],
        },
        Mistake {
            id: "slow-swans",
            title: &words::SLOW_SWANS,
            cure: &words::SLOW_SWANS_CURE,
            trap: "1 3\nL.L\n",
            forms: &[
                |case| simulate(case, Flaw::Slow { touching: true, early: false }),
                |case| simulate(case, Flaw::Slow { touching: false, early: false }),
                |case| simulate(case, Flaw::Slow { touching: true, early: true }),
                |case| simulate(case, Flaw::Slow { touching: false, early: true }),
            ],
        },
    ],
    faultless: Some(|case| simulate(case, Flaw::None)),
    round: &words::DAY,
    #[cfg(not(target_arch = "wasm32"))]
    quarry: super::extremes::QUARRY,
    ..Coach::NONE
};
