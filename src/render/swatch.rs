//! An ink by itself, for the legend and the brushes.

use super::{
    backdrop,
    bitmap::{Bitmap, Rect},
    path::{self, Load, PORTS},
    pen::Pen,
    pixel::{self, FULL, opaque},
};
use crate::puzzle::{Body, Icon, Ink};

/// An RGBA square of `side` pixels that shows `ink`, old at the left and young at the right, with
/// `icon` on it.
pub fn swatch(ink: &Ink, icon: Option<&Icon>, side: u32, dark: bool) -> Vec<u8> {
    let (side, colours) = (side as i32, ink.colours(dark));
    let mut square = Bitmap::square(side, backdrop(dark));
    let whole = square.bounds();
    if ink.body == Body::Line {
        square.overlay(whole, &path::piece([PORTS[1], PORTS[2]], colours, side, Load::Bare), FULL);
    } else {
        for x in 0..side {
            let youth = x as u32 * FULL / side as u32;
            let colour = pixel::mix(opaque(colours[2]), opaque(colours[1]), youth);
            square.fill(Rect { x, width: 1, ..whole }, colour);
        }
    }
    for figure in [ink.texture, icon].into_iter().flatten() {
        square.overlay(whole, &Pen::icon(figure, side), FULL);
    }
    bytemuck::cast_slice(&square.pixels).to_vec()
}
