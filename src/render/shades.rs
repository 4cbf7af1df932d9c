//! A scene as one byte a cell. The byte, a *shade*, names an ink and an age, so all the
//! comparisons are done sixteen cells at a time and colour is one look-up.

use bytemuck::cast;
use wide::{f32x4, i16x8, i32x4, u8x16, u32x4};

use super::pixel::{self, FULL, Pixel, opaque};
use crate::puzzle::{Coat, Ink, Scene};

/// The shades of a coat's ink: the frontier, then ever older cells.
pub const AGES: u8 = 32;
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
}

/// How old a cell of `shade` is, from 0 on the frontier; nothing if it is in no coat.
pub fn age(shade: u8) -> Option<u8> {
    (shade < STILL).then_some(shade % AGES)
}

impl<'a> Shades<'a> {
    pub fn new(scene: &'a Scene<'a>, dark: bool) -> Self {
        let inks = [scene.symbols[0].ink; 256];
        let mut shades = Self { scene, colours: [0; 256], inks, frontiers: Vec::new() };
        for coat in &scene.coats {
            for &ink in coat.inks.iter().take(usize::from(STILL / AGES) - shades.frontiers.len()) {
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
    pub fn row(&self, row: u32, first: u32, before: bool, shades: &mut [[u8; 16]]) {
        let scene = self.scene;
        let cells = &scene.map.row(row)[first as usize..];
        let ground = u8x16::splat(STILL);
        for (index, sixteen) in shades.iter_mut().enumerate() {
            let cells = load(cells, index);
            let (mut found, mut shade) = (ground, ground);
            for symbol in &scene.symbols[1..] {
                shade += u8x16::splat(1);
                found = cells.simd_eq(u8x16::splat(symbol.byte)).select(shade, found);
            }
            *sixteen = found.to_array();
        }

        let start = (row * scene.map.size().cols + first) as usize;
        let mut frontier = 0;
        for coat in &scene.coats {
            if frontier + coat.inks.len() * usize::from(AGES) > usize::from(STILL) {
                break;
            }
            if let Some(now) = coat.now.checked_sub(u32::from(before && coat.fresh)) {
                spread(coat, now, start, frontier as u8, shades);
            }
            frontier += coat.inks.len() * usize::from(AGES);
        }

        for (patch, shade) in
            scene.patches.iter().zip(usize::from(STILL) + scene.symbols.len()..256)
        {
            let (columns, bit) = patch.0.row(row);
            let (columns, bit) = (&columns[first as usize..], u8x16::splat(bit));
            for (index, sixteen) in shades.iter_mut().enumerate() {
                let inside = (load(columns, index) & bit).simd_eq(bit);
                *sixteen = inside.select(u8x16::splat(shade as u8), cast(*sixteen)).to_array();
            }
        }
    }
}

/// Covers the cells from number `start` that `coat` has reached by `now`.
///
/// The bits of a float are nearly its logarithm. Ages are scaled to run from 1 to 16, and those
/// four octaves give eight shades each: close together behind the frontier, far apart later.
fn spread(coat: &Coat, now: u32, start: usize, frontier: u8, shades: &mut [[u8; 16]]) {
    /// A short run fades no faster than one of this length.
    const SHORTEST: u32 = 8;
    let Some(oldest) = now.checked_sub(coat.from) else { return };
    let rate = f32x4::splat(15.0 / coat.span.saturating_sub(coat.from).max(SHORTEST) as f32);
    let (now, oldest) = (u32x4::splat(now), u32x4::splat(oldest));
    // Gives 1 for the frontier, at least 2 for any other cell, and 0 outside the coat.
    let level = |age: u32x4| {
        let scaled: u32x4 = cast(f32x4::from_i32x4(cast(age)) * rate + f32x4::splat(1.0));
        let level = (scaled - u32x4::splat(1_f32.to_bits() - (2 << 20) + 1)) >> 20_u32;
        cast::<_, i32x4>(level & age.min(oldest).simd_eq(age))
    };
    let times = &coat.times[start..];
    let mut spare = [0; 16];
    for (index, sixteen) in shades.iter_mut().enumerate() {
        let [a, b, c, d]: [u32x4; 4] = cast(*chunk(times, index, &mut spare));
        let (a, b, c, d) = (now - a, now - b, now - c, now - d);
        if a.min(b).min(c.min(d)).simd_gt(oldest).all() {
            continue;
        }
        let left = i16x8::from_i32x8_saturate(cast([level(a), level(b)]));
        let right = i16x8::from_i32x8_saturate(cast([level(c), level(d)]));
        let levels = u8x16::narrow_i16x8(left, right);
        let mut shade = levels.min(u8x16::splat(AGES)) + u8x16::splat(frontier.wrapping_sub(1));
        if let Some(owners) = coat.owners {
            let owners = load(&owners[start..], index).saturating_sub(u8x16::splat(1));
            let owners: u32x4 = cast(owners.min(u8x16::splat(coat.inks.len() as u8 - 1)));
            shade += cast::<_, u8x16>(owners << AGES.ilog2());
        }
        *sixteen = levels.simd_eq(u8x16::splat(0)).select(cast(*sixteen), shade).to_array();
    }
}

#[inline]
fn load(bytes: &[u8], index: usize) -> u8x16 {
    u8x16::from_array(*chunk(bytes, index, &mut [0; 16]))
}

/// The `index`th sixteen of `values`, or as many as are left, copied to `spare`.
#[expect(clippy::inline_always, reason = "the page is built for size, and this is its inner loop")]
#[inline(always)]
fn chunk<'a, T: Copy>(values: &'a [T], index: usize, spare: &'a mut [T; 16]) -> &'a [T; 16] {
    let (whole, rest) = values.as_chunks();
    if let Some(chunk) = whole.get(index) {
        return chunk;
    }
    spare[..rest.len()].copy_from_slice(rest);
    spare
}
