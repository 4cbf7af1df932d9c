//! Shapes to anti-aliased sprites. Every shape becomes polygons that wind the same way, so the
//! rasteriser's coverage is their union.

use ab_glyph_rasterizer::{Point, Rasterizer, point};

use super::{
    bitmap::Bitmap,
    pixel::{self, opaque},
};
use crate::puzzle::{Colour, Icon, Shape};

/// Draws on a transparent square, in hundredths of its side.
pub struct Pen {
    pub sprite: Bitmap,
    coverage: Rasterizer,
    /// Shapes are scaled by this, and then moved by `shift`.
    pub zoom: f32,
    pub shift: [f32; 2],
}

impl Pen {
    pub fn new(side: i32) -> Self {
        let coverage = Rasterizer::new(side as usize, side as usize);
        Self { sprite: Bitmap::square(side, 0), coverage, zoom: 1.0, shift: [0.0; 2] }
    }

    /// `icon` as a sprite.
    pub fn icon(icon: &Icon, side: i32) -> Bitmap {
        let mut pen = Self::new(side);
        for (shape, colour) in icon.shapes {
            pen.trace(shape);
            pen.paint(*colour);
        }
        pen.sprite
    }

    /// Adds `shape` to what [`Pen::paint`] will fill.
    pub fn trace(&mut self, shape: &Shape) {
        match *shape {
            Shape::Disc(centre, radius) => self.disc(at(centre), f32::from(radius)),
            Shape::Stroke(points, width) => self.stroke(&straight(points), f32::from(width)),
            Shape::Arc(points, width) => self.stroke(&curved(points, false), f32::from(width)),
            Shape::Fill(points) => self.polygon(&straight(points)),
            Shape::Blob(points) => self.polygon(&curved(points, true)),
        }
    }

    /// Fills what has been traced since the last time.
    pub fn paint(&mut self, colour: Colour) {
        let opacity = f32::from(!(colour >> 24) as u8) / 255.0;
        let pixels = &mut self.sprite.pixels;
        self.coverage.for_each_pixel(|index, covered| {
            if covered > 0.004 {
                let weight = pixel::weight(if covered < 1.0 { covered * opacity } else { opacity });
                pixels[index] = pixel::mix(pixels[index], opaque(colour), weight);
            }
        });
        self.coverage.clear();
    }

    pub fn stroke(&mut self, points: &[Point], width: f32) {
        let Some(&(mut from)) = points.first() else { return };
        let radius = width / 2.0;
        // From the line to its edge, where the last stretch ended.
        let mut last = point(0.0, 0.0);
        for &to in points {
            let (right, down) = (to.x - from.x, to.y - from.y);
            let reach = radius / (right * right + down * down).sqrt();
            if !reach.is_finite() {
                continue;
            }
            let out = point(down * reach, -right * reach);
            // Round a gentle bend the stretches share an end: overlaps would roughen the edge.
            if last.x * out.x + last.y * out.y < 0.85 * radius * radius {
                self.disc(from, radius);
                last = out;
            }
            let edges = |end: Point, out: Point| {
                (point(end.x + out.x, end.y + out.y), point(end.x - out.x, end.y - out.y))
            };
            let (start, end) = (edges(from, last), edges(to, out));
            self.polygon(&[start.0, end.0, end.1, start.1]);
            (from, last) = (to, out);
        }
        self.disc(from, radius);
    }

    fn disc(&mut self, centre: Point, radius: f32) {
        // The cosine and sine of a 48th of a turn.
        const TURN: (f32, f32) = (0.991_444_9, 0.130_526_2);
        let (mut x, mut y) = (radius, 0.0);
        let mut corners = [centre; 48];
        for corner in &mut corners {
            *corner = point(centre.x + x, centre.y + y);
            (x, y) = (x * TURN.0 - y * TURN.1, x * TURN.1 + y * TURN.0);
        }
        self.polygon(&corners);
    }

    fn polygon(&mut self, corners: &[Point]) {
        let side = self.sprite.width as f32;
        let place = |value: f32, shift: f32| {
            ((value * self.zoom + shift) / 100.0).clamp(0.0, 0.9999) * side
        };
        let mut last = None;
        for corner in corners.iter().chain(corners.first()) {
            let next = point(place(corner.x, self.shift[0]), place(corner.y, self.shift[1]));
            if let Some(last) = last.replace(next) {
                self.coverage.draw_line(last, next);
            }
        }
    }
}

pub fn at([x, y]: [u8; 2]) -> Point {
    point(f32::from(x), f32::from(y))
}

fn straight(points: &[[u8; 2]]) -> Vec<Point> {
    points.iter().map(|&given| at(given)).collect()
}

/// A quadratic spline: from the middle of each side it bends past the corner to the next.
pub fn curved(points: &[[u8; 2]], closed: bool) -> Vec<Point> {
    let between = |a: Point, b: Point, share: f32| {
        point(a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share)
    };
    let count = points.len();
    let mut line = Vec::new();
    for index in 0..if closed { count } else { count.saturating_sub(2) } {
        let corner = at(points[(index + 1) % count]);
        // An open line runs right out to its two ends.
        let out = |end: bool| if end && !closed { 1.0 } else { 0.5 };
        let from = between(corner, at(points[index]), out(index == 0));
        let to = between(corner, at(points[(index + 2) % count]), out(index + 3 == count));
        for eighth in 0..=8_u8 {
            let share = f32::from(eighth) / 8.0;
            line.push(between(between(from, corner, share), between(corner, to, share), share));
        }
    }
    line
}

/// Icons drawn at the size last asked for.
#[derive(Default)]
pub struct Sprites(Vec<(&'static Icon, Bitmap)>);

impl Sprites {
    pub fn get(&mut self, icon: &'static Icon, side: i32) -> &Bitmap {
        let known = self.0.iter().position(|(known, _)| std::ptr::eq(*known, icon));
        let index = known.unwrap_or_else(|| {
            self.0.push((icon, Bitmap::default()));
            self.0.len() - 1
        });
        let sprite = &mut self.0[index].1;
        if sprite.width != side {
            *sprite = Pen::icon(icon, side);
        }
        sprite
    }
}
