//! How a maze looks: slate walls that must stay, sandstone ones that may go, and blue for the way.

pub use crate::puzzles::look::{FLOOR, WALL};
use crate::{
    messages::reduce as words,
    puzzle::{
        Body, Colour, Icon, Ink,
        Shape::{Arc, Disc, Fill, Stroke},
    },
    puzzles::look::{SEARCH_BLUES, SHADOW, WHITE},
};

/// A wall that may go: cracked sandstone.
pub static REMOVABLE: Ink = Ink {
    texture: Some(&Icon {
        shapes: &[
            (Stroke(&[[60, 8], [44, 32], [58, 50], [42, 78]], 5), CRACK),
            (Stroke(&[[58, 50], [80, 58]], 4), CRACK),
            (Stroke(&[[44, 32], [24, 38]], 4), CRACK),
        ],
    }),
    body: Body::Crumbling,
    ..Ink::new(
        &words::REMOVABLE,
        [0x6b_4423, 0xc2_966a, 0xc2_966a],
        [0x4d_3118, 0x9a_7350, 0x9a_7350],
    )
};
const CRACK: Colour = 0x904a_2a10;

/// Where a wall was: rubble.
pub static REMOVED: Ink = Ink {
    texture: Some(&Icon {
        shapes: &[
            (Fill(&[[16, 72], [24, 62], [36, 67], [35, 81], [21, 83]]), RUBBLE),
            (Fill(&[[64, 22], [74, 17], [82, 26], [72, 33]]), RUBBLE),
            (Fill(&[[68, 72], [78, 70], [79, 80], [70, 81]]), RUBBLE),
            (Disc([27, 27], 4), RUBBLE),
        ],
    }),
    replaces: Some(&REMOVABLE),
    ..Ink::new(
        &words::REMOVED,
        [0xff_c551, 0xff_e0a3, 0xf6_ecd9],
        [0xe0_9a2b, 0x6b_4d22, 0x2e_2a26],
    )
};
const RUBBLE: Colour = 0x60b0_7c40;

/// The search from S.
pub static SEARCH: Ink = Ink {
    texture: Some(&Icon { shapes: &[(Disc([50, 50], 9), 0x2059_a2f7)] }),
    crest: Some(&Icon {
        shapes: &[(Disc([50, 50], 22), 0xb0ff_ffff), (Disc([50, 50], 12), 0xff_ffff)],
    }),
    ..Ink::new(&words::SEARCH, SEARCH_BLUES[0], SEARCH_BLUES[1])
};

/// A shortest path.
pub static PATH: Ink = Ink {
    body: Body::Line,
    ..Ink::new(&words::PATH, [0xff_ffff, 0x0a_68f5, 0xd9_2d72], [0x0d_1117, 0x5c_c8ff, 0xff_6fa5])
};

/// S, on a disc.
pub static START: Icon = Icon {
    shapes: &[
        (Disc([50, 53], 44), SHADOW),
        (Disc([50, 50], 43), WHITE),
        (Disc([50, 50], 37), 0x0b_9470),
        (
            Arc(
                &[[62, 35], [56, 29], [39, 29], [36, 46], [64, 53], [62, 71], [44, 71], [37, 64]],
                9,
            ),
            WHITE,
        ),
    ],
};

/// F, on a square.
pub static FINISH: Icon = Icon {
    shapes: &[
        (Stroke(&[[28, 31], [72, 31], [72, 75], [28, 75], [28, 31]], 40), SHADOW),
        (Stroke(&[[28, 28], [72, 28], [72, 72], [28, 72], [28, 28]], 38), WHITE),
        (
            Stroke(
                &[
                    [28, 28],
                    [72, 28],
                    [72, 72],
                    [28, 72],
                    [28, 28],
                    [72, 72],
                    [50, 50],
                    [28, 72],
                    [72, 28],
                ],
                26,
            ),
            0xd9_2d72,
        ),
        (Stroke(&[[41, 70], [41, 31], [63, 31]], 9), WHITE),
        (Stroke(&[[41, 50], [59, 50]], 9), WHITE),
    ],
};
