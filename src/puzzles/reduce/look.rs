//! How a maze looks.

use crate::{
    messages::{common, reduce as words},
    puzzle::{Icon, Ink, Shape},
};

pub static FLOOR: Ink =
    Ink { name: &common::FLOOR, light: [0x00fa_f7f0; 3], dark: [0x00fa_f7f0; 3], texture: None };
pub static WALL: Ink =
    Ink { name: &common::WALL, light: [0x003b_4252; 3], dark: [0x003b_4252; 3], texture: None };
pub static REMOVABLE: Ink =
    Ink { name: &words::REMOVABLE, light: [0x008a_6d3b; 3], dark: [0x008a_6d3b; 3], texture: None };
pub static REMOVED: Ink =
    Ink { name: &words::REMOVED, light: [0x00f5_d9a8; 3], dark: [0x00f5_d9a8; 3], texture: None };
pub static SEARCH: Ink =
    Ink { name: &words::SEARCH, light: [0x009c_c7f0; 3], dark: [0x009c_c7f0; 3], texture: None };
pub static PATH: Ink =
    Ink { name: &words::PATH, light: [0x00d6_336c; 3], dark: [0x00d6_336c; 3], texture: None };
pub static START: Icon = Icon { shapes: &[(Shape::Disc([50, 50], 35), 0x002f_9e44)] };
pub static FINISH: Icon = Icon { shapes: &[(Shape::Disc([50, 50], 35), 0x00e0_3131)] };
