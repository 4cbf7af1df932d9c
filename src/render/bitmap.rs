//! A rectangle of pixels. Everything drawn on it is clipped here, so no caller checks bounds.

use super::{
    lanes::four,
    pixel::{self, Pixel},
};

/// Some pixels, on the picture or off it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    /// This with `margin` more pixels on every side.
    pub const fn grown(self, margin: i32) -> Self {
        let (width, height) = (self.width + 2 * margin, self.height + 2 * margin);
        Self { x: self.x - margin, y: self.y - margin, width, height }
    }

    /// This, grown about its centre until neither side is less than `least`.
    pub fn at_least(self, least: i32) -> Self {
        let (width, height) = (self.width.max(least), self.height.max(least));
        let (x, y) = (self.x - (width - self.width) / 2, self.y - (height - self.height) / 2);
        Self { x, y, width, height }
    }
}

/// Pixels in reading order.
#[derive(Clone, Default)]
pub struct Bitmap {
    pub width: i32,
    pub height: i32,
    pub pixels: Vec<Pixel>,
}

impl Bitmap {
    /// A square of one colour.
    pub fn square(side: i32, colour: Pixel) -> Self {
        let mut square = Self::default();
        square.resize(side, side);
        square.fill(square.bounds(), colour);
        square
    }

    /// Changes the size and keeps the memory. What the pixels then hold is arbitrary.
    pub fn resize(&mut self, width: i32, height: i32) {
        (self.width, self.height) = (width, height);
        self.pixels.resize(width as usize * height as usize, 0);
    }

    pub const fn bounds(&self) -> Rect {
        Rect { x: 0, y: 0, width: self.width, height: self.height }
    }

    /// The part of `rect` that is on the bitmap; if none is, a rectangle without rows.
    pub fn clip(&self, rect: Rect) -> Rect {
        let (x, y) = (rect.x.max(0), rect.y.max(0));
        let width = (rect.x + rect.width).min(self.width) - x;
        let height = (rect.y + rect.height).min(self.height) - y;
        if width > 0 && height > 0 { Rect { x, y, width, height } } else { Rect::default() }
    }

    /// `length` pixels from (`x`, `y`) rightwards.
    #[inline]
    pub fn run(&self, x: i32, y: i32, length: i32) -> &[Pixel] {
        &self.pixels[(y * self.width + x) as usize..][..length as usize]
    }

    /// The same, to write to.
    #[inline]
    pub fn run_mut(&mut self, x: i32, y: i32, length: i32) -> &mut [Pixel] {
        &mut self.pixels[(y * self.width + x) as usize..][..length as usize]
    }

    pub fn fill(&mut self, rect: Rect, colour: Pixel) {
        let (rect, colours) = (self.clip(rect), four(colour).to_array());
        for y in rect.y..rect.y + rect.height {
            let (fours, tail) = self.run_mut(rect.x, y, rect.width).as_chunks_mut::<4>();
            fours.fill(colours);
            tail.fill(colour);
        }
    }

    /// Fills what is in `outer` but not in `inner`, which lies within it.
    pub fn frame(&mut self, outer: Rect, inner: Rect, colour: Pixel) {
        let (right, bottom) = (inner.x + inner.width, inner.y + inner.height);
        self.fill(Rect { height: inner.y - outer.y, ..outer }, colour);
        self.fill(Rect { x: outer.x, width: inner.x - outer.x, ..inner }, colour);
        self.fill(Rect { x: right, width: outer.x + outer.width - right, ..inner }, colour);
        self.fill(Rect { y: bottom, height: outer.y + outer.height - bottom, ..outer }, colour);
    }

    /// Moves the pixels of `rect` towards `colour`.
    pub fn tint(&mut self, rect: Rect, colour: Pixel, weight: u32) {
        let rect = self.clip(rect);
        for y in rect.y..rect.y + rect.height {
            for pixel in self.run_mut(rect.x, y, rect.width) {
                *pixel = pixel::mix(*pixel, colour, weight);
            }
        }
    }

    /// Replaces `rect` with the top left of the opaque `sprite`.
    pub fn copy(&mut self, rect: Rect, sprite: &Self) {
        let shown = self.clip(rect);
        for y in shown.y..shown.y + shown.height {
            let from = sprite.run(shown.x - rect.x, y - rect.y, shown.width);
            let to = self.run_mut(shown.x, y, shown.width);
            // In wasm a call to copy a short row costs more than the copying.
            for (to, from) in to.as_chunks_mut::<4>().0.iter_mut().zip(from.as_chunks().0) {
                *to = *from;
            }
            match (to.last_chunk_mut::<4>(), from.last_chunk()) {
                (Some(to), Some(from)) => *to = *from,
                _ => to.copy_from_slice(from),
            }
        }
    }

    /// Lays the top left of `sprite` over `rect`, faded to `strength`.
    pub fn overlay(&mut self, rect: Rect, sprite: &Self, strength: u32) {
        let shown = self.clip(rect);
        for y in shown.y..shown.y + shown.height {
            let over = sprite.run(shown.x - rect.x, y - rect.y, shown.width);
            pixel::blend(self.run_mut(shown.x, y, shown.width), over, strength);
        }
    }

    /// Moves each pixel towards that of `other` by the alpha of `mask`. All are of one size.
    pub fn reveal(&mut self, other: &Self, mask: &Self) {
        for ((pixel, &other), &mask) in self.pixels.iter_mut().zip(&other.pixels).zip(&mask.pixels)
        {
            *pixel = pixel::mix(*pixel, other, pixel::alpha(mask));
        }
    }
}
