//! Scales a bitmap by a fraction. A pixel that straddles two sources takes its share of each, so
//! edges stay sharp and yet every source weighs the same.

use bytemuck::cast;
use wide::{u16x8, u32x4};

use super::{
    bitmap::{Bitmap, Rect},
    pixel::{self, FULL, Pixel, halves, sum_of_four},
};

/// For four columns of the picture: the source on the left of each, and the share of the next.
type Columns = ([u32; 4], [[u16; 2]; 4]);

/// Fills `area` of `picture` from `source`, whose corner lies at `origin` and whose pixels are
/// `scale` wide.
pub fn draw(picture: &mut Bitmap, area: Rect, source: &Bitmap, origin: [f64; 2], scale: f64) {
    let area = picture.clip(area);
    let mut columns = vec![Columns::default(); (area.width as usize).div_ceil(4)];
    for x in 0..columns.len() * 4 {
        let (left, share) = straddle(f64::from(area.x + x as i32) - origin[0], scale, source.width);
        let (lefts, shares) = &mut columns[x / 4];
        (lefts[x % 4], shares[x % 4]) = (left, [share as u16; 2]);
    }
    // A mixture of two rows of the source, then the latest even and odd ones, stretched across.
    let mut rows = vec![[0; 4]; 3 * columns.len()];
    let (mixed, rows) = rows.split_at_mut(columns.len());
    let mut held = [u32::MAX; 2];
    let mut padded = vec![0; source.width as usize + 1];
    for y in area.y..area.y + area.height {
        let (upper, share) = straddle(f64::from(y) - origin[1], scale, source.height);
        let slot = |row: u32| (row as usize & 1) * columns.len();
        for row in upper..=upper + u32::from(share > 0) {
            if std::mem::replace(&mut held[row as usize & 1], row) != row {
                let row_pixels = source.run(0, row as i32, source.width);
                padded[..row_pixels.len()].copy_from_slice(row_pixels);
                across(&padded, &columns, &mut rows[slot(row)..]);
            }
        }
        let mut line = &rows[slot(upper)..];
        if share > 0 {
            down(line, &rows[slot(upper + 1)..], share, mixed);
            line = mixed;
        }
        let line = &line.as_flattened()[..area.width as usize];
        picture.run_mut(area.x, y, area.width).copy_from_slice(line);
    }
}

#[inline(never)]
fn across(source: &[Pixel], columns: &[Columns], stretched: &mut [[Pixel; 4]]) {
    let (low, full) = (halves(0xff), halves(FULL));
    let (here, next) = (&source[..source.len() - 1], &source[1..]);
    for (four, &([a, b, c, d], shares)) in stretched.iter_mut().zip(columns) {
        let (a, b, c, d) = (a as usize, b as usize, c as usize, d as usize);
        let lefts = u32x4::from_array([here[a], here[b], here[c], here[d]]);
        let rights = u32x4::from_array([next[a], next[b], next[c], next[d]]);
        let shares: u16x8 = cast(shares);
        *four = sum_of_four([lefts, rights], [full - shares, shares], low).to_array();
    }
}

#[inline(never)]
fn down(upper: &[[Pixel; 4]], lower: &[[Pixel; 4]], share: u32, mixed: &mut [[Pixel; 4]]) {
    let (low, weights) = (halves(0xff), [halves(FULL - share), halves(share)]);
    for (four, (&upper, &lower)) in mixed.iter_mut().zip(upper.iter().zip(lower)) {
        *four = sum_of_four([cast(upper), cast(lower)], weights, low).to_array();
    }
}

/// The source under the start of the pixel at `offset`, and the share that the next source has.
fn straddle(offset: f64, scale: f64, count: i32) -> (u32, u32) {
    let centre = (offset + 0.5) / scale;
    let border = (centre + 0.5).floor();
    if border < 1.0 {
        return (0, 0);
    }
    if border >= f64::from(count) {
        return (count as u32 - 1, 0);
    }
    let sharpness = if scale > 1.0 { scale } else { 1.0 };
    match pixel::weight(((centre - border) * sharpness + 0.5) as f32) {
        FULL => (border as u32, 0),
        share => (border as u32 - 1, share),
    }
}
