//! Arithmetic on pixels. With a spare byte above each channel, one multiplication scales several
//! channels at once.

use bytemuck::cast;
use wide::{f32x4, i16x8, i32x4, u8x16, u16x8, u32x4};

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

/// The channels of an opaque `pixel`, to weigh and add up.
pub fn channels(pixel: Pixel) -> f32x4 {
    let [red, green, blue, _] = pixel.to_le_bytes();
    f32x4::from_array([red.into(), green.into(), blue.into(), 1.0])
}

/// The mean of a weighted `sum` of [`channels`], whose last lane is the total weight.
#[expect(clippy::inline_always, reason = "the page is built for size, and this is its inner loop")]
#[inline(always)]
pub fn mean(sum: f32x4) -> Pixel {
    // Added to 2^23, a number is rounded into the lowest bits.
    let offset = f32x4::splat(8_388_608.0);
    let mean = sum / f32x4::splat(sum.to_array()[3]) + offset;
    let mean = cast::<_, i32x4>(mean) - cast::<_, i32x4>(offset);
    let mean = i16x8::from_i32x8_saturate(cast([mean, mean]));
    cast::<_, [Pixel; 4]>(u8x16::narrow_i16x8(mean, mean))[0] | BLACK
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

/// Whether white text reads better on `pixel` than black.
pub const fn is_dark(pixel: Pixel) -> bool {
    let [red, green, blue, _] = pixel.to_le_bytes();
    red as u32 * 3 + green as u32 * 6 + (blue as u32) < 1280
}

/// The weighted sum of two sets of four pixels, made opaque.
#[expect(clippy::inline_always, reason = "the page is built for size, and this is its inner loop")]
#[inline(always)]
pub fn sum_of_four(a: u32x4, a_weights: u32x4, b: u32x4, b_weights: u32x4) -> u32x4 {
    let (a, b): (u16x8, u16x8) = (cast(a), cast(b));
    let a_weights: u16x8 = cast(a_weights | a_weights << 16_u32);
    let b_weights: u16x8 = cast(b_weights | b_weights << 16_u32);
    let low = u16x8::splat(0xff);
    let even = ((a & low) * a_weights + (b & low) * b_weights) >> 8_u32;
    let odd = ((a >> 8_u32) * a_weights + (b >> 8_u32) * b_weights) & !low;
    cast::<_, u32x4>(even | odd) | u32x4::splat(BLACK)
}

/// Lays `over` on the opaque row `under`, at `strength` / [`FULL`] of its own opacity.
pub fn blend(under: &mut [Pixel], over: &[Pixel], strength: u32) {
    let (fours, rest) = under.as_chunks_mut::<4>();
    let (over_fours, over_rest) = over.as_chunks::<4>();
    let strengths = u32x4::splat(strength);
    for (under, over) in fours.iter_mut().zip(over_fours) {
        let over = u32x4::from_array(*over);
        let alphas = (over >> 24_u32) + (over >> 31_u32);
        let kept = u32x4::splat(FULL) - ((alphas * strengths + u32x4::splat(255)) >> 8_u32);
        *under = sum_of_four(u32x4::from_array(*under), kept, over, strengths).to_array();
    }
    for (under, &over) in rest.iter_mut().zip(over_rest) {
        let kept = FULL - (alpha(over) * strength).div_ceil(FULL);
        let sum = spread(*under) * u64::from(kept) + spread(over) * u64::from(strength);
        *under = gather(sum >> 8) | BLACK;
    }
}
