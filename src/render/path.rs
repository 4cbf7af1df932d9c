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

/// What will be written on a path.
#[derive(Clone, Copy)]
pub enum Load {
    Bare,
    /// A number of a digit or two.
    Short,
    /// A longer number, or two numbers.
    Long,
}

pub fn draw(picture: &mut Bitmap, scene: &Scene, place: &Placement, dark: bool) {
    let Some((cells, ink)) = scene.path else { return };
    let size = place.size;
    let load = match scene.numbers.len() {
        0 => Load::Bare,
        1 if cells.len() <= 100 => Load::Short,
        _ => Load::Long,
    };
    let mut sprites = vec![Bitmap::default(); PORTS.len() * PORTS.len()];
    for (index, &cell) in cells.iter().enumerate() {
        let Some(pos) = place.in_view(cell) else { continue };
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
            *sprite = piece(ports, colours, place.side(), load);
        }
        picture.overlay(place.cell(pos), sprite, FULL);
    }
}

/// The part of a path that crosses one cell, broad enough for its `load`.
pub fn piece([from, to]: [[u8; 2]; 2], colours: [Colour; 3], side: i32, load: Load) -> Bitmap {
    // A bare line is thinner in a large cell, but never under a couple of pixels.
    let bare = 15.0 + 200.0 / side as f32;
    let (mut line, widths) = match load {
        Load::Bare => (pen::curved(&[from, CENTRE, to], false), [bare * 1.6, bare]),
        Load::Short => (vec![pen::at(CENTRE)], [60.0, 52.0]),
        Load::Long => (vec![pen::at(CENTRE)], [96.0, 88.0]),
    };
    // It runs on out of the cell, so that its round ends do not show at the joins.
    let beyond = |end: [u8; 2]| point(pen::at(end).x * 2.0 - 50.0, pen::at(end).y * 2.0 - 50.0);
    line.insert(0, beyond(from));
    line.push(beyond(to));
    let mut pen = Pen::new(side);
    for (width, colour) in widths.into_iter().zip(colours) {
        pen.stroke(&line, width);
        pen.paint(colour);
    }
    pen.sprite
}
