//! The inner loops that turn symbols, times and sets into shades, sixteen cells at a time.
//!
//! They are written for a build that favours size. Each loop is a function of its own with no call
//! in it and its constants made beforehand, since a browser otherwise keeps nothing in registers.

use std::hint::black_box;

use bytemuck::cast;
use wide::{f32x4, i16x8, i32x4, u8x16, u32x4};

use crate::puzzle::Coat;

/// The shades of a coat's ink: the frontier, then ever older cells.
pub const AGES: u8 = 32;

/// The shades of sixteen cells.
pub type Sixteen = [u8; 16];

/// Four of `value`. The library's `splat` becomes a loop, and a visible constant is made anew at
/// each use.
#[inline]
pub fn four(value: u32) -> u32x4 {
    black_box(u32x4::from_array([value, value, value, value]))
}

fn sixteen(value: u8) -> u8x16 {
    cast(four(u32::from(value) * 0x0101_0101))
}

/// The first `count` sixteens of `values`: the whole ones, and then what is left, padded.
fn split<T: Copy + Default>(values: &[T], count: usize) -> (&[[T; 16]], [[T; 16]; 1]) {
    let (whole, rest) = values[..values.len().min(count * 16)].as_chunks();
    let mut padded = [T::default(); 16];
    padded[..rest.len()].copy_from_slice(rest);
    (whole, [padded])
}

/// Gives `shade` to each cell whose byte has `wanted` in the bits of `mask`.
pub fn pick(bytes: &[u8], mask: u8, wanted: u8, shade: u8, shades: &mut [Sixteen]) {
    #[inline(never)]
    fn each(bytes: &[Sixteen], [mask, wanted, shade]: [u8x16; 3], shades: &mut [Sixteen]) {
        for (shades, bytes) in shades.iter_mut().zip(bytes) {
            let found = (u8x16::from_array(*bytes) & mask).simd_eq(wanted);
            *shades = found.select(shade, cast(*shades)).to_array();
        }
    }
    let constants = [sixteen(mask), sixteen(wanted), sixteen(shade)];
    let (whole, rest) = split(bytes, shades.len());
    each(whole, constants, shades);
    each(&rest, constants, &mut shades[whole.len()..]);
}

/// A coat at one time.
///
/// The bits of a float are nearly its logarithm. Ages are scaled to run from 1 to 16, and those
/// four octaves give eight shades each: close together behind the frontier, far apart later.
pub struct Spread<'a> {
    coat: &'a Coat<'a>,
    now: u32x4,
    oldest: u32x4,
    rate: f32x4,
    one: f32x4,
    /// Taken from a scaled age, it leaves 1 at bit 20 for the frontier and more for any other cell.
    bias: u32x4,
    ages: u8x16,
    /// One less than the first ink's first shade, and the number of inks.
    base: u8x16,
    inks: u8x16,
}

impl<'a> Spread<'a> {
    /// `coat` at the time `now`, in the shades from `frontier` up; nothing before it begins.
    pub fn new(coat: &'a Coat, now: u32, frontier: u8) -> Option<Self> {
        /// A short run fades no faster than one of this length.
        const SHORTEST: u32 = 8;
        let rate = 15.0 / coat.span.saturating_sub(coat.from).max(SHORTEST) as f32;
        Some(Self {
            coat,
            now: four(now),
            oldest: four(now.checked_sub(coat.from)?),
            rate: cast(four(rate.to_bits())),
            one: cast(four(1_f32.to_bits())),
            bias: four(1_f32.to_bits() - (2 << 20) + 1),
            ages: sixteen(AGES),
            base: sixteen(frontier.wrapping_sub(1)),
            inks: sixteen(coat.inks.len() as u8),
        })
    }

    /// Covers what it has reached of the cells from number `start`.
    pub fn cover(&self, start: usize, shades: &mut [Sixteen]) {
        let times = split(&self.coat.times[start..], shades.len());
        let owners = split(self.coat.owners.map_or(&[], |owners| &owners[start..]), shades.len());
        self.each(times.0, owners.0, shades);
        if times.0.len() < shades.len() {
            self.each(&times.1, &owners.1, &mut shades[times.0.len()..]);
        }
    }

    #[inline(never)]
    fn each(&self, times: &[[u32; 16]], owners: &[Sixteen], shades: &mut [Sixteen]) {
        let Self { now, oldest, rate, one, bias, ages, base, inks, .. } = *self;
        let within = |age: u32x4| age.min(oldest).simd_eq(age);
        let scaled = |age: u32x4| {
            let bits: u32x4 = cast(f32x4::from_i32x4(cast(age)) * rate + one);
            cast::<_, i32x4>((bits - bias) & within(age)) >> 15_u32
        };
        for (index, (shades, times)) in shades.iter_mut().zip(times).enumerate() {
            let [a, b, c, d]: [u32x4; 4] = cast(*times);
            let (a, b, c, d) = (now - a, now - b, now - c, now - d);
            if within(a.min(b).min(c.min(d))).none() {
                continue;
            }
            let left = i16x8::from_i32x8_saturate(cast([scaled(a), scaled(b)])) >> 5_u32;
            let right = i16x8::from_i32x8_saturate(cast([scaled(c), scaled(d)])) >> 5_u32;
            // 0 outside the coat, 1 on the frontier, and up to `AGES` behind it.
            let levels = u8x16::narrow_i16x8(left, right).min(ages);
            let mut shade = levels + base;
            if let Some(&owners) = owners.get(index) {
                let owners: u32x4 = cast(u8x16::from_array(owners).min(inks));
                shade += cast::<_, u8x16>(owners << AGES.ilog2()).saturating_sub(ages);
            }
            *shades = levels.simd_eq(u8x16::ZERO).select(cast(*shades), shade).to_array();
        }
    }
}
