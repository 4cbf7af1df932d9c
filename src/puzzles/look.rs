//! The inks and colours that more than one puzzle has.

use crate::{
    messages::common,
    puzzle::{Body, Colour, Icon, Ink, Shape::Fill},
};

pub const WHITE: Colour = 0xff_ffff;
/// What lies under a piece.
pub const SHADOW: Colour = 0xc000_0000;
/// The light and dark colours of a search from one cell.
pub const SEARCH_BLUES: [[Colour; 3]; 2] =
    [[0x2f_80ed, 0x93_c5fd, 0xe2_eefd], [0x5c_b0ff, 0x27_62ad, 0x19_2c49]];

/// Open ground.
pub static FLOOR: Ink = Ink::new(&common::FLOOR, [0xfc_fbf8; 3], [0x18_1e29; 3]);

/// A brick wall.
pub static WALL: Ink = Ink {
    texture: Some(&Icon {
        shapes: &[
            (Fill(&[[0, 0], [70, 0], [70, 48], [0, 48]]), 0xf6ff_ffff),
            (Fill(&[[0, 48], [100, 48], [100, 52], [0, 52]]), MORTAR),
            (Fill(&[[0, 96], [100, 96], [100, 100], [0, 100]]), MORTAR),
            (Fill(&[[70, 0], [74, 0], [74, 48], [70, 48]]), MORTAR),
            (Fill(&[[22, 52], [26, 52], [26, 96], [22, 96]]), MORTAR),
        ],
    }),
    body: Body::Crumbling,
    ..Ink::new(&common::WALL, [0x59_657b; 3], [0x4a_566c; 3])
};
const MORTAR: Colour = 0xd00a_1020;
