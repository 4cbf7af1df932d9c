//! How a burning building looks: warm for the fire and cool for the person.

pub use crate::puzzles::look::{FLOOR, WALL};
use crate::{
    messages::fire as words,
    puzzle::{
        Body, Colour, Icon, Ink,
        Shape::{self, Blob, Disc, Stroke},
    },
    puzzles::look::{SEARCH_BLUES, SHADOW, WHITE},
};

const FLAME: Shape = Blob(&[
    [53, 8],
    [53, 8],
    [56, 28],
    [80, 48],
    [80, 76],
    [62, 90],
    [38, 90],
    [20, 76],
    [21, 54],
    [32, 36],
    [32, 36],
    [35, 47],
    [40, 50],
    [40, 50],
    [36, 26],
]);
const CORE: Shape =
    Blob(&[[52, 48], [52, 48], [55, 60], [66, 70], [61, 87], [39, 87], [35, 70], [47, 60]]);

/// Fire: brightest where it has just caught, and dying to embers behind.
pub static FIRE: Ink = Ink {
    texture: Some(&Icon { shapes: &[(FLAME, 0x78ff_c23d), (CORE, 0x60ff_f0b0)] }),
    crest: Some(&Icon { shapes: &[(FLAME, 0xf2_5c12), (CORE, 0xff_f3c2)] }),
    ..Ink::new(&words::FIRE, [0xff_cd38, 0xff_8214, 0xa8_1d22], [0xff_d449, 0xf9_7316, 0x82_1420])
};

const FOOTPRINTS: [Shape; 4] = [
    Blob(&[[31, 38], [45, 38], [45, 64], [33, 64]]),
    Disc([40, 71], 5),
    Blob(&[[55, 24], [69, 24], [67, 50], [55, 50]]),
    Disc([60, 57], 5),
];

const fn footprints(colour: Colour) -> [(Shape, Colour); 4] {
    let [a, b, c, d] = FOOTPRINTS;
    [(a, colour), (b, colour), (c, colour), (d, colour)]
}

/// Where the person could have got to.
pub static REACH: Ink = Ink {
    texture: Some(&Icon { shapes: &footprints(0x2059_a2f7) }),
    crest: Some(&Icon { shapes: &footprints(WHITE) }),
    ..Ink::new(&words::REACH, SEARCH_BLUES[0], SEARCH_BLUES[1])
};

/// The way out.
pub static ROUTE: Ink = Ink {
    body: Body::Line,
    ..Ink::new(&words::ROUTE, [0xff_ffff, 0x07_8a66, 0x1d_5fe0], [0x0d_1117, 0x5e_f0c0, 0x5c_c8ff])
};

/// The runner of an exit sign.
pub static PERSON: Icon = Icon {
    shapes: &[
        (Disc([50, 53], 46), SHADOW),
        (Disc([50, 50], 45), WHITE),
        (Disc([50, 50], 40), 0x07_8a66),
        (Disc([59, 26], 7), WHITE),
        (Stroke(&[[54, 40], [47, 55]], 11), WHITE),
        (Stroke(&[[32, 46], [40, 37], [54, 38], [62, 48], [73, 47]], 6), WHITE),
        (Stroke(&[[47, 55], [59, 63], [56, 78]], 7), WHITE),
        (Stroke(&[[47, 55], [41, 67], [27, 68]], 7), WHITE),
    ],
};
