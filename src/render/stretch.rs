//! Scales a bitmap by a fraction. A pixel that straddles two sources takes its share of each, so
//! edges stay sharp and yet every source weighs the same.

use wide::u32x4;

use super::{
    bitmap::{Bitmap, Rect},
    pixel::{self, FULL},
};

/// The buffers of a scaling.
#[derive(Default)]
pub struct Stretch {
    /// For each four columns of the picture: the sources on their left, and the share of the next.
    columns: Vec<([u32; 4], [u32; 4])>,
    /// One row of the source, with its last pixel twice.
    source: Vec<u32>,
    /// The latest even and odd rows of the source, already stretched across.
    rows: [Vec<[u32; 4]>; 2],
}

impl Stretch {
    /// Fills `area` of `picture` from `source`, whose corner lies at `origin` and whose pixels are
    /// `scale` wide.
    pub fn draw(
        &mut self,
        picture: &mut Bitmap,
        area: Rect,
        source: &Bitmap,
        origin: [f64; 2],
        scale: f64,
    ) {
        let area = picture.clip(area);
        self.columns.resize((area.width as usize).div_ceil(4), Default::default());
        for x in 0..self.columns.len() * 4 {
            let (lefts, shares) = &mut self.columns[x / 4];
            let offset = f64::from(area.x + x as i32) - origin[0];
            (lefts[x % 4], shares[x % 4]) = straddle(offset, scale, source.width);
        }
        let mut held = [u32::MAX; 2];
        for y in area.y..area.y + area.height {
            let (upper, share) = straddle(f64::from(y) - origin[1], scale, source.height);
            let line = picture.run_mut(area.x, y, area.width);
            for row in upper..=upper + u32::from(share > 0) {
                let slot = row as usize & 1;
                if std::mem::replace(&mut held[slot], row) != row {
                    self.across(source.run(0, row as i32, source.width), slot);
                }
                let stretched = &self.rows[slot].as_flattened()[..line.len()];
                if row == upper {
                    line.copy_from_slice(stretched);
                } else {
                    pixel::blend(line, stretched, share);
                }
            }
        }
    }

    fn across(&mut self, row: &[u32], slot: usize) {
        self.source.clear();
        self.source.extend_from_slice(row);
        self.source.push(row[row.len() - 1]);
        let (here, next) = (&self.source[..row.len()], &self.source[1..][..row.len()]);
        self.rows[slot].resize(self.columns.len(), [0; 4]);
        for (four, &([a, b, c, d], shares)) in self.rows[slot].iter_mut().zip(&self.columns) {
            let (a, b, c, d) = (a as usize, b as usize, c as usize, d as usize);
            let lefts = u32x4::from_array([here[a], here[b], here[c], here[d]]);
            let rights = u32x4::from_array([next[a], next[b], next[c], next[d]]);
            let shares = u32x4::from_array(shares);
            *four =
                pixel::sum_of_four(lefts, u32x4::splat(FULL) - shares, rights, shares).to_array();
        }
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
