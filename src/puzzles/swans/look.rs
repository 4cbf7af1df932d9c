//! How a melting lake looks.

use crate::{
    messages::swans as words,
    puzzle::{Icon, Ink, Shape},
};

pub static WATER: Ink =
    Ink { name: &words::WATER, light: [0x002b_6cb0; 3], dark: [0x002b_6cb0; 3], texture: None };
pub static ICE: Ink =
    Ink { name: &words::ICE, light: [0x00e3_f2fb; 3], dark: [0x00e3_f2fb; 3], texture: None };
pub static MELTED: Ink =
    Ink { name: &words::MELTED, light: [0x0063_b3ed; 3], dark: [0x0063_b3ed; 3], texture: None };
pub static FIRST: Ink =
    Ink { name: &words::FIRST, light: [0x0020_a39e; 3], dark: [0x0020_a39e; 3], texture: None };
pub static SECOND: Ink =
    Ink { name: &words::SECOND, light: [0x007c_6fd6; 3], dark: [0x007c_6fd6; 3], texture: None };
pub static BOTH: Ink =
    Ink { name: &words::BOTH, light: [0x00f2_c14e; 3], dark: [0x00f2_c14e; 3], texture: None };
pub static ROUTE: Ink =
    Ink { name: &words::ROUTE, light: [0x00ff_ffff; 3], dark: [0x00ff_ffff; 3], texture: None };
pub static SWAN: Icon = Icon { shapes: &[(Shape::Disc([50, 50], 35), 0x00ff_ffff)] };
pub static OTHER_SWAN: Icon = Icon { shapes: &[(Shape::Disc([50, 50], 35), 0x0022_2222)] };
