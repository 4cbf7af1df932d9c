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
    [[0x2f_80ed, 0x93_c5fd, 0xd6_e8fd], [0x5c_b0ff, 0x2b_72cc, 0x1a_3866]];

/// Open ground.
pub static FLOOR: Ink = Ink::new(&common::FLOOR, [0xfc_fbf8; 3], [0x18_1e29; 3]);

/// A brick wall.
pub static WALL: Ink = Ink {
    texture: Some(&Icon {
        shapes: &[
            (Fill(&[[4, 4], [100, 4], [100, 49], [4, 49]]), 0xf4ff_ffff),
            (Fill(&[[0, 0], [100, 0], [100, 4], [4, 4], [4, 49], [0, 49]]), MORTAR),
            (Fill(&[[0, 49], [100, 49], [100, 53], [0, 53]]), MORTAR),
            (Fill(&[[50, 53], [54, 53], [54, 100], [50, 100]]), MORTAR),
        ],
    }),
    body: Body::Crumbling,
    ..Ink::new(&common::WALL, [0x27_3046, 0x59_657b, 0x59_657b], [0x1c_2333, 0x44_4f65, 0x44_4f65])
};
const MORTAR: Colour = 0xd00a_1020;
