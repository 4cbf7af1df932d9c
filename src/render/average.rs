//! The mean colours of square blocks of cells.
//!
//! A shade's channels lie side by side in one vector with its weight, so one addition adds a cell
//! and one division gives a block's mean.

use bytemuck::cast;
use wide::{f32x4, i16x8, i32x4, u8x16};

use super::{
    lanes::four,
    pixel::{BLACK, Pixel},
    shades::{self, Shades},
};

/// Adds up rows of shades into one row of blocks.
pub struct Average {
    /// For each shade: red, green, blue and 1, all times its weight.
    weighted: [f32x4; 256],
    sums: Vec<f32x4>,
    means: Vec<[Pixel; 4]>,
}

impl Average {
    pub fn new(shades: &Shades, blocks: usize) -> Self {
        let mut weighted = [f32x4::ZERO; 256];
        for (shade, weighted) in weighted.iter_mut().enumerate() {
            // A coat counts for more than the walls that it runs between, or it would look grey.
            let weight = if shades::age(shade as u8).is_some() { 3.0 } else { 1.0 };
            let [red, green, blue, _] = shades.colours[shade].to_le_bytes();
            let channel = |value: u8| f32::from(value) * weight;
            *weighted = f32x4::from_array([channel(red), channel(green), channel(blue), weight]);
        }
        let fours = blocks.div_ceil(4);
        Self { weighted, sums: vec![f32x4::ZERO; 4 * fours], means: vec![[0; 4]; fours] }
    }

    /// Adds two rows, of which 2 to the power `shift` columns go to each block.
    #[inline(never)]
    pub fn add(&mut self, upper: &[u8], lower: &[u8], shift: u32) {
        let quads = upper.as_chunks::<2>().0.iter().zip(lower.as_chunks::<2>().0);
        let (weighted, sums) = (&self.weighted, &mut self.sums[..]);
        let colour = |shade: u8| weighted[usize::from(shade)];
        for (index, (&[a, b], &[c, d])) in quads.enumerate() {
            sums[index >> (shift - 1)] += (colour(a) + colour(b)) + (colour(c) + colour(d));
        }
    }

    /// The means of what has been added since the last time, and up to three pixels more.
    #[inline(never)]
    pub fn take(&mut self) -> &[Pixel] {
        // Added to 2^23, a number is rounded into the lowest bits.
        let (offset, solid) = (four(8_388_608_f32.to_bits()), four(BLACK));
        let mean = |sum: &mut f32x4| {
            let sum = std::mem::replace(sum, f32x4::ZERO);
            let weight = sum.to_array()[3];
            let mean = sum / f32x4::from_array([weight, weight, weight, weight]);
            cast::<_, i32x4>(mean + cast::<_, f32x4>(offset)) - cast::<_, i32x4>(offset)
        };
        for (means, [a, b, c, d]) in self.means.iter_mut().zip(self.sums.as_chunks_mut().0) {
            let left = i16x8::from_i32x8_saturate(cast([mean(a), mean(b)]));
            let right = i16x8::from_i32x8_saturate(cast([mean(c), mean(d)]));
            *means = cast(u8x16::narrow_i16x8(left, right) | cast::<_, u8x16>(solid));
        }
        self.means.as_flattened()
    }
}
