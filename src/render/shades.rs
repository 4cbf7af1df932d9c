//! A scene as one byte a cell. The byte, a *shade*, names an ink and an age, so all the
//! comparisons are done sixteen cells at a time and colour is one look-up.

use std::ptr;

use super::{
    lanes::{self, AGES, Sixteen, Spread},
    pixel::{self, FULL, Pixel, opaque},
};
use crate::puzzle::{Ink, Scene};

/// From here up, shades belong to symbols and patches, which do not age.
const STILL: u8 = 7 * AGES;

/// What each shade of a scene stands for. It has room for seven inks of coats and 32 of symbols
/// and patches; any more are left out of the picture.
pub struct Shades<'a> {
    pub scene: &'a Scene<'a>,
    pub colours: [Pixel; 256],
    pub inks: [&'static Ink; 256],
    /// The shade of the frontier of each ink of each coat, and whether that coat is fresh.
    pub frontiers: Vec<(u8, bool)>,
    /// The coats as they are, and as they were before this step.
    spreads: [Vec<Spread<'a>>; 2],
}

/// How old a cell of `shade` is, from 0 on the frontier; nothing if it is in no coat.
pub fn age(shade: u8) -> Option<u8> {
    (shade < STILL).then_some(shade % AGES)
}

impl<'a> Shades<'a> {
    pub fn new(scene: &'a Scene<'a>, dark: bool) -> Self {
        let inks = [scene.symbols[0].ink; 256];
        let (frontiers, spreads) = Default::default();
        let mut shades = Self { scene, colours: [0; 256], inks, frontiers, spreads };
        for coat in &scene.coats {
            let taken = shades.frontiers.len();
            if taken + coat.inks.len() > usize::from(STILL / AGES) {
                break;
            }
            for (spreads, ago) in shades.spreads.iter_mut().zip([0, u32::from(coat.fresh)]) {
                let now = coat.now.checked_sub(ago);
                if let Some(spread) = now.and_then(|now| Spread::new(coat, now, taken as u8 * AGES))
                {
                    spreads.push(spread);
                }
            }
            for &ink in coat.inks {
                let first = shades.frontiers.len() * usize::from(AGES);
                shades.frontiers.push((first as u8, coat.fresh));
                shades.inks[first..][..usize::from(AGES)].fill(ink);
            }
        }
        let symbols = scene.symbols.iter().map(|symbol| symbol.ink);
        let still = symbols.chain(scene.patches.iter().map(|patch| patch.1));
        for (slot, ink) in shades.inks[usize::from(STILL)..].iter_mut().zip(still) {
            *slot = ink;
        }
        for (shade, colour) in shades.colours.iter_mut().enumerate() {
            let [frontier, young, old] = shades.inks[shade].colours(dark);
            *colour = match age(shade as u8).map(u32::from) {
                Some(0) => opaque(frontier),
                Some(age) => {
                    pixel::mix(opaque(young), opaque(old), (age - 1) * FULL / u32::from(AGES - 2))
                }
                None => opaque(old),
            };
        }
        shades
    }

    /// Fills `shades` for the cells of `row` from column `first`, as they are or as they were
    /// `before` this step. Past the map's edge they are arbitrary.
    pub fn row(&self, row: u32, first: u32, before: bool, shades: &mut [Sixteen]) {
        let (scene, mut still) = (self.scene, STILL + 1..=u8::MAX);
        shades.as_flattened_mut().fill(STILL);
        let cells = &scene.map.row(row)[first as usize..];
        for (symbol, shade) in scene.symbols[1..].iter().zip(&mut still) {
            // A piece's cell is usually plain ground, which is there already.
            if !ptr::eq(symbol.ink, scene.symbols[0].ink) {
                lanes::pick(cells, u8::MAX, symbol.byte, shade, shades);
            }
        }
        for spread in &self.spreads[usize::from(before)] {
            spread.cover((row * scene.map.size().cols + first) as usize, shades);
        }
        for ((plane, _), shade) in scene.patches.iter().zip(still) {
            let (columns, bit) = plane.row(row);
            lanes::pick(&columns[first as usize..], bit, bit, shade, shades);
        }
    }
}
