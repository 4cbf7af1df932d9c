//! How a burning building looks.

use crate::{
    messages::{common, fire as words},
    puzzle::{Icon, Ink, Shape},
};

pub static FLOOR: Ink =
    Ink { name: &common::FLOOR, light: [0x00fa_f7f0; 3], dark: [0x00fa_f7f0; 3], texture: None };
pub static WALL: Ink =
    Ink { name: &common::WALL, light: [0x003b_4252; 3], dark: [0x003b_4252; 3], texture: None };
pub static FIRE: Ink =
    Ink { name: &words::FIRE, light: [0x00f7_6707; 3], dark: [0x00f7_6707; 3], texture: None };
pub static REACH: Ink =
    Ink { name: &words::REACH, light: [0x008c_e0c0; 3], dark: [0x008c_e0c0; 3], texture: None };
pub static ROUTE: Ink =
    Ink { name: &words::ROUTE, light: [0x0018_64ab; 3], dark: [0x0018_64ab; 3], texture: None };
pub static PERSON: Icon = Icon { shapes: &[(Shape::Disc([50, 50], 35), 0x0018_64ab)] };
