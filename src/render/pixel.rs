//! Arithmetic on pixels. With a spare byte above each channel, one multiplication scales several
//! channels at once.

use bytemuck::cast;
use wide::{u16x8, u32x4};

use super::lanes::four;
use crate::puzzle::Colour;

/// Red, green, blue and alpha from the lowest byte up, the colours already multiplied by alpha.
pub type Pixel = u32;

/// The weight that takes all of a thing.
pub const FULL: u32 = 256;
pub const BLACK: Pixel = 0xff00_0000;
pub const WHITE: Pixel = 0xffff_ffff;

const LOW_BYTES: u64 = 0x00ff_00ff_00ff_00ff;

/// `colour` without its transparency.
pub const fn opaque(colour: Colour) -> Pixel {
    (colour << 8 | 0xff).swap_bytes()
}

/// The four channels, sixteen bits each.
#[inline]
fn spread(pixel: Pixel) -> u64 {
    (u64::from(pixel) | u64::from(pixel) << 24) & LOW_BYTES
}

/// Undoes [`spread`], dropping whatever is in the spare bytes.
#[inline]
const fn gather(channels: u64) -> Pixel {
    let channels = channels & LOW_BYTES;
    (channels | channels >> 24) as u32
}

/// The colour `weight` / [`FULL`] of the way from `from` to `to`.
#[inline]
pub fn mix(from: Pixel, to: Pixel, weight: u32) -> Pixel {
    gather((spread(from) * u64::from(FULL - weight) + spread(to) * u64::from(weight)) >> 8)
}

/// A share from 0 to 1 as a weight.
#[inline]
pub fn weight(share: f32) -> u32 {
    ((share * 256.0 + 0.5) as u32).min(FULL)
}

/// The alpha of `pixel` as a weight.
#[inline]
pub const fn alpha(pixel: Pixel) -> u32 {
    (pixel >> 24) + (pixel >> 31)
}

/// How different two colours look, as a sum of squares.
pub fn distance(a: Pixel, b: Pixel) -> u32 {
    let apart = |shift: u32| (a >> shift & 0xff).abs_diff(b >> shift & 0xff).pow(2);
    apart(0) + 2 * apart(8) + apart(16)
}

/// Whether white text reads better on `pixel` than black.
pub const fn is_dark(pixel: Pixel) -> bool {
    let [red, green, blue, _] = pixel.to_le_bytes();
    red as u32 * 3 + green as u32 * 6 + (blue as u32) < 1280
}

/// The weighted sum of two sets of four pixels. A weight is in both halves of its lane, and `low`
/// is 0xff in every half.
#[expect(clippy::inline_always, reason = "the page is built for size, and this is its inner loop")]
#[inline(always)]
pub fn sum_of_four([a, b]: [u32x4; 2], [of_a, of_b]: [u16x8; 2], low: u16x8) -> u32x4 {
    let (a, b): (u16x8, u16x8) = (cast(a), cast(b));
    let even = ((a & low) * of_a + (b & low) * of_b) >> 8_u32;
    let odd = (a >> 8_u32) * of_a + (b >> 8_u32) * of_b;
    cast(even | odd & !low)
}

/// `value` in each half of four lanes.
pub fn halves(value: u32) -> u16x8 {
    cast(four(value * 0x1_0001))
}

/// Lays `over` on the opaque row `under`, at `strength` / [`FULL`] of its own opacity.
#[inline(never)]
pub fn blend(under: &mut [Pixel], over: &[Pixel], strength: u32) {
    let (fours, rest) = under.as_chunks_mut::<4>();
    let (over_fours, over_rest) = over.as_chunks::<4>();
    let (low, strengths, solid) = (halves(0xff), halves(strength), four(BLACK));
    let (full, round_up) = (four(FULL), four(FULL - 1));
    for (under, over) in fours.iter_mut().zip(over_fours) {
        let over = u32x4::from_array(*over);
        let alphas = (over >> 24_u32) + (over >> 31_u32);
        let kept = full - ((alphas * (cast::<_, u32x4>(strengths) >> 16_u32) + round_up) >> 8_u32);
        let weights = [cast(kept | kept << 16_u32), strengths];
        *under = (sum_of_four([cast(*under), over], weights, low) | solid).to_array();
    }
    for (under, &over) in rest.iter_mut().zip(over_rest) {
        let kept = FULL - (alpha(over) * strength).div_ceil(FULL);
        let sum = spread(*under) * u64::from(kept) + spread(over) * u64::from(strength);
        *under = gather(sum >> 8) | BLACK;
    }
}
