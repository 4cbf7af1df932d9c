//! How a melting lake looks. The two swans' waters are one lighter and one darker than the lake, so
//! they can be told apart without their hues.

use crate::{
    messages::swans as words,
    puzzle::{
        Body, Colour, Icon, Ink,
        Shape::{self, Arc, Blob, Disc, Fill, Stroke},
    },
    puzzles::look::WHITE,
};

const NAVY: Colour = 0x1b_2a55;
const FOAM: Colour = 0xa0ff_ffff;
const SPRAY: Colour = 0x70ff_ffff;

const UPPER_WAVE: Shape = Arc(&[[16, 36], [25, 27], [37, 42], [47, 32]], 4);
const LOWER_WAVE: Shape = Arc(&[[52, 70], [61, 61], [73, 76], [83, 66]], 4);

/// Open water.
pub static WATER: Ink = Ink {
    texture: Some(&Icon { shapes: &[(UPPER_WAVE, FOAM), (LOWER_WAVE, FOAM)] }),
    ..Ink::new(&words::WATER, [0x35_8bd8; 3], [0x12_3a68; 3])
};

/// Ice, with a facet and a glint.
pub static ICE: Ink = Ink {
    texture: Some(&Icon {
        shapes: &[
            (Fill(&[[100, 0], [100, 100], [0, 100]]), 0xec5a_a9dc),
            (Stroke(&[[18, 42], [42, 18]], 5), 0x20ff_ffff),
            (Stroke(&[[30, 48], [40, 38]], 4), 0x40ff_ffff),
        ],
    }),
    body: Body::Melting,
    ..Ink::new(&words::ICE, [0x74_b4e0, 0xe8_f6fe, 0xe8_f6fe], [0x4f_82b0, 0xb9_d6ea, 0xb9_d6ea])
};

/// Ice that has melted: slush at first, and then water with a few bubbles.
pub static MELTED: Ink = Ink {
    texture: Some(&Icon {
        shapes: &[(UPPER_WAVE, FOAM), (Disc([62, 70], 5), FOAM), (Disc([76, 60], 3), FOAM)],
    }),
    crest: Some(&Icon {
        shapes: &[
            (Fill(&[[18, 28], [34, 18], [46, 30], [38, 44], [22, 42]]), FLOE),
            (Fill(&[[56, 60], [72, 54], [82, 68], [68, 80], [56, 74]]), FLOE),
            (Disc([72, 28], 5), FLOE),
            (Disc([30, 72], 4), FLOE),
        ],
    }),
    ..Ink::new(&words::MELTED, [0x86_d6f7, 0x5f_b8ee, 0x35_8bd8], [0x4f_b4e8, 0x28_77b8, 0x12_3a68])
};
const FLOE: Colour = 0x30ff_ffff;

/// The first swan's water: turquoise, with a ripple.
pub static FIRST: Ink = Ink {
    texture: Some(&Icon {
        shapes: &[
            (Arc(&[[33, 23], [51, 23], [51, 43], [15, 43], [15, 23], [33, 23]], 4), SPRAY),
            (LOWER_WAVE, SPRAY),
        ],
    }),
    ..Ink::new(&words::FIRST, [0x7d_e6d3, 0x45_cfc0, 0x1b_a9ab], [0x55_dcc6, 0x22_b3a8, 0x0e_757f])
};

/// The second swan's water: indigo, with a wake.
pub static SECOND: Ink = Ink {
    texture: Some(&Icon {
        shapes: &[(UPPER_WAVE, SPRAY), (Stroke(&[[54, 61], [67, 73], [80, 61]], 4), SPRAY)],
    }),
    ..Ink::new(&words::SECOND, [0x9b_97f5, 0x5e_55d2, 0x3d_339c], [0x93_8df5, 0x64_5cd6, 0x3d_3596])
};

/// The water that joins them, with the sun on it.
pub static BOTH: Ink = Ink {
    texture: Some(&Icon {
        shapes: &[
            (
                Fill(&[
                    [33, 15],
                    [37, 29],
                    [51, 33],
                    [37, 37],
                    [33, 51],
                    [29, 37],
                    [15, 33],
                    [29, 29],
                ]),
                0xff_f2b0,
            ),
            (LOWER_WAVE, SPRAY),
        ],
    }),
    ..Ink::new(&words::BOTH, [0x3f_b0f5; 3], [0x25_8fe0; 3])
};

/// The way from one swan to the other.
pub static ROUTE: Ink = Ink { body: Body::Line, ..Ink::new(&words::ROUTE, GOLD, GOLD) };
const GOLD: [Colour; 3] = [NAVY, 0xff_d23f, 0xff_7a45];

const BODY: &[[u8; 2]] = &[
    [10, 46],
    [10, 46],
    [26, 56],
    [48, 50],
    [66, 58],
    [80, 62],
    [78, 86],
    [46, 86],
    [18, 84],
    [10, 46],
    [10, 46],
];
const NECK: &[[u8; 2]] = &[[69, 70], [76, 58], [52, 34], [57, 16], [72, 21]];
const BEAK: &[[u8; 2]] = &[[77, 17], [90, 32], [72, 28]];

/// A swan, outlined so that it shows on ice too.
const fn swan(
    feathers: Colour,
    outline: Colour,
    wing: Colour,
    beak: Colour,
) -> [(Shape, Colour); 8] {
    [
        (Arc(BODY, 7), outline),
        (Arc(NECK, 19), outline),
        (Stroke(BEAK, 6), outline),
        (Fill(BEAK), beak),
        (Blob(BODY), feathers),
        (Arc(NECK, 12), feathers),
        (Arc(&[[29, 64], [38, 78], [58, 70]], 4), wing),
        (Disc([70, 20], 2), outline),
    ]
}

/// The first swan, a white one.
pub static SWAN: Icon = Icon { shapes: &swan(WHITE, NAVY, 0xb5_c8e0, 0xff_8a1f) };
/// The second, a black one.
pub static OTHER_SWAN: Icon = Icon { shapes: &swan(0x1a_1d2e, WHITE, 0x7a_82a3, 0xf0_3e3e) };
