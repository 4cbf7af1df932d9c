//! Outlines. Each is the band at a fixed distance from a rounded rectangle, cut up in its own way,
//! and cased in the opposite tone so that it shows on any ink.

use super::{
    View,
    bitmap::{Bitmap, Rect},
    pixel::{self, opaque},
    view::Placement,
};
use crate::puzzle::{Mark, MarkKind};

pub fn draw(picture: &mut Bitmap, marks: &[Mark], place: &Placement, view: &View) {
    let mut last = None;
    for mark in marks {
        let rect = place.rect(mark.at, mark.size).at_least(10 + 6 * view.hairline());
        // From afar, a row of marks would be drawn over itself many times.
        let spot = (rect.x >> 3, rect.y >> 3, mark.size, mark.kind);
        if last.replace(spot) != Some(spot) {
            let width = (place.side() / 14).clamp(1 + view.hairline(), 10);
            outline(picture, rect, mark.kind, width, view.dark);
        }
    }
}

fn outline(picture: &mut Bitmap, rect: Rect, kind: MarkKind, width: i32, dark: bool) {
    let colour = opaque(
        match kind {
            MarkKind::Next => [0xf0_5a00, 0xff_b020],
            MarkKind::Cursor => [0x11_1827, 0xff_ffff],
            MarkKind::Fault => [0xd6_1f45, 0xff_6b81],
            MarkKind::Note => [0x6d_3be0, 0xc4_adff],
        }[usize::from(dark)],
    );
    let casing = opaque(if dark { 0x0d_1117 } else { 0xff_ffff });

    let width = if kind == MarkKind::Next { width * 4 / 3 } else { width };
    let stroke = width as f32;
    let half = [rect.width as f32 / 2.0, rect.height as f32 / 2.0];
    let radius = 2.0 * stroke;
    let arm = rect.width.min(rect.height) as f32 * 0.3;
    let shown = picture.clip(rect.grown(width + 1));
    // A fault is hatched inside. In the other kinds, the middle of a long row is passed over.
    let hollow = rect.grown(-2 * width - 2);
    for y in shown.y..shown.y + shown.height {
        let mut x = shown.x;
        while x < shown.x + shown.width {
            let inside = (hollow.x..hollow.x + hollow.width).contains(&x)
                && (hollow.y..hollow.y + hollow.height).contains(&y);
            if inside && kind != MarkKind::Fault {
                x = hollow.x + hollow.width;
                continue;
            }
            // Folded into one quarter: how far in from the nearest side, each way.
            let across = ((x - rect.x) as f32 + 0.5 - half[0]).abs();
            let down = ((y - rect.y) as f32 + 0.5 - half[1]).abs();
            let (from_side, from_end) = (half[0] - across, half[1] - down);
            let (a, b) = (radius - from_side, radius - from_end);
            let beyond = if a > 0.0 && b > 0.0 { (a * a + b * b).sqrt() } else { larger(a, b) };
            let outside = beyond - radius;
            let gap = match kind {
                MarkKind::Next => larger(from_side, from_end) - arm,
                MarkKind::Note => {
                    stripes(if from_side < from_end { down } else { across }, 3.0 * stroke) - stroke
                }
                MarkKind::Cursor | MarkKind::Fault => -stroke,
            };
            let band = outside.abs() - stroke / 2.0;
            let distance = larger(band, gap);
            let cased = if kind == MarkKind::Note { band } else { distance };

            let pixel = &mut picture.run_mut(x, y, 1)[0];
            if kind == MarkKind::Fault && outside < 0.0 {
                let hatch = stripes((x - rect.x + y - rect.y) as f32, 5.0 * stroke);
                *pixel = pixel::mix(*pixel, colour, pixel::weight(stroke * 0.7 - hatch) * 2 / 5);
            }
            *pixel = pixel::mix(*pixel, casing, pixel::weight(0.9 + stroke / 4.0 - cased));
            *pixel = pixel::mix(*pixel, colour, pixel::weight(0.5 - distance));
            x += 1;
        }
    }
}

/// The distance from `value` to the nearest multiple of `period`.
fn stripes(value: f32, period: f32) -> f32 {
    (value - (value / period + 0.5).floor() * period).abs()
}

/// As `f32::max`, which in wasm is a call.
fn larger(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}
