//! A path from close by. Within a cell it only joins two of the four sides, or one to the centre,
//! so a handful of sprites draw any length of it.

use ab_glyph_rasterizer::point;

use super::{
    bitmap::Bitmap,
    pen::{self, Pen},
    pixel::FULL,
    view::Placement,
};
use crate::puzzle::{Colour, Scene};

/// Where a path can meet a cell: the middles of its sides, and its centre.
pub const PORTS: [[u8; 2]; 5] = [[50, 0], [0, 50], [100, 50], [50, 100], CENTRE];
const CENTRE: [u8; 2] = [50, 50];

pub fn draw(picture: &mut Bitmap, scene: &Scene, place: &Placement, dark: bool) {
    let Some((cells, ink)) = scene.path else { return };
    let (size, rows) = (place.size, &place.rows.cells);
    let in_rows = rows.start * size.cols..rows.end * size.cols;
    let mut sprites = vec![Bitmap::default(); PORTS.len() * PORTS.len()];
    for (index, &cell) in cells.iter().enumerate() {
        if !in_rows.contains(&cell) || !place.cols.cells.contains(&(cell % size.cols)) {
            continue;
        }
        let port = |other: usize| match cells.get(other) {
            Some(&other) if other + size.cols == cell => 0,
            Some(&other) if other == cell + size.cols => 3,
            Some(&other) => 1 + usize::from(other > cell),
            None => 4,
        };
        let (from, to) = (port(index.wrapping_sub(1)), port(index + 1));
        let sprite = &mut sprites[from.min(to) * PORTS.len() + from.max(to)];
        if sprite.width == 0 {
            let (ports, colours) = ([PORTS[from], PORTS[to]], ink.colours(dark));
            *sprite = piece(ports, colours, place.side(), !scene.numbers.is_empty());
        }
        picture.overlay(place.cell(size.pos(cell)), sprite, FULL);
    }
}

/// The part of a path that crosses one cell. One that will be `written_on` is a broad, pale band.
pub fn piece(
    [from, to]: [[u8; 2]; 2],
    colours: [Colour; 3],
    side: i32,
    written_on: bool,
) -> Bitmap {
    let [casing, colour, _] = colours;
    // Thinner in a large cell, but never under a couple of pixels.
    let width = 15.0 + 200.0 / side as f32;
    let strokes = if written_on {
        [(62.0, casing | 0x6000_0000), (54.0, colour | 0x9000_0000)]
    } else {
        [(width * 1.6, casing), (width, colour)]
    };
    // It runs on out of the cell, so that its round ends do not show at the joins.
    let beyond = |[x, y]: [u8; 2]| point(f32::from(x) * 2.0 - 50.0, f32::from(y) * 2.0 - 50.0);
    let line =
        [&[beyond(from)], &pen::curved(&[from, CENTRE, to], false)[..], &[beyond(to)]].concat();
    let mut pen = Pen::new(side);
    for (width, colour) in strokes {
        pen.stroke(&line, width);
        pen.paint(colour);
    }
    pen.sprite
}
