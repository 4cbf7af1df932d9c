//! The picture of one cell. Cells of the same shade look the same, so each look is painted once a
//! frame and then copied.

use std::ptr;

use super::{
    View,
    bitmap::{Bitmap, Rect},
    lanes::AGES,
    pen::{Pen, Sprites},
    pixel::{self, BLACK, FULL, Pixel, WHITE},
    shades::{self, Shades},
};
use crate::puzzle::{Body, Shape};

/// In a smaller cell a texture is only noise.
const TEXTURED: i32 = 12;

/// All that decides how a cell looks.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Look {
    pub shade: u8,
    /// The shade that it is changing from.
    pub before: u8,
    /// Whether a number will be written on it.
    pub numbered: bool,
}

/// The tiles of one frame.
pub struct Tiles<'a> {
    shades: &'a Shades<'a>,
    view: &'a View,
    sprites: &'a mut Sprites,
    side: i32,
    /// For each shade, the looks painted so far.
    painted: Vec<Vec<(Look, Bitmap)>>,
    /// How much is left of each kind of [`Body`] at this phase, once it is needed.
    masks: [Option<Bitmap>; 4],
}

impl<'a> Tiles<'a> {
    pub fn new(shades: &'a Shades, view: &'a View, sprites: &'a mut Sprites, side: i32) -> Self {
        let painted = vec![Vec::new(); 256];
        Self { shades, view, sprites, side, painted, masks: Default::default() }
    }

    pub fn get(&mut self, look: Look) -> &Bitmap {
        let shade = usize::from(look.shade);
        let known = self.painted[shade].iter().position(|(known, _)| *known == look);
        let index = known.unwrap_or_else(|| {
            let tile = self.paint(look);
            self.painted[shade].push((look, tile));
            self.painted[shade].len() - 1
        });
        &self.painted[shade][index].1
    }

    fn paint(&mut self, look: Look) -> Bitmap {
        let mut tile = self.at_rest(look.shade, look.numbered);
        if look.before == look.shade {
            return tile;
        }
        let (inks, phase) = (&self.shades.inks, self.view.phase.clamp(0.0, 1.0));
        let arriving = self.shades.frontiers.contains(&(look.shade, true));
        let replaced = inks[usize::from(look.shade)].replaces.filter(|_| arriving);
        let patch = replaced.and_then(|patch| inks.iter().position(|&ink| ptr::eq(ink, patch)));
        let earlier = patch.map_or(look.before, |shade| shade as u8);
        let mut before = self.at_rest(earlier, look.numbered);
        if !arriving {
            before.overlay(tile.bounds(), &tile, pixel::weight(phase));
            return before;
        }
        let body = inks[usize::from(earlier)].body;
        let mask = self.masks[body as usize].get_or_insert_with(|| mask(body, phase, self.side));
        if body == Body::Flat {
            before.reveal(&tile, mask);
            return before;
        }
        tile.reveal(&before, mask);
        tile
    }

    fn at_rest(&mut self, shade: u8, numbered: bool) -> Bitmap {
        let (side, ink) = (self.side, self.shades.inks[usize::from(shade)]);
        let colour = self.shades.colours[usize::from(shade)];
        let mut tile = Bitmap::square(side, colour);
        let (figure, strength) = match shades::age(shade) {
            Some(0) => (ink.crest.or(ink.texture), FULL),
            Some(age) => (ink.texture, FULL - u32::from(age) * 150 / u32::from(AGES)),
            None => (ink.texture, FULL),
        };
        if let Some(figure) = figure.filter(|_| side >= TEXTURED) {
            let strength = if numbered { strength * 2 / 7 } else { strength };
            tile.overlay(tile.bounds(), self.sprites.get(figure, side), strength);
        }
        if ink.body == Body::Flat {
            // The grid fades in as the cells grow.
            let (line, weight) = (1 + side / 96, side.min(20) as u32);
            tile.tint(Rect { height: line, ..tile.bounds() }, contrast(colour), weight);
            tile.tint(Rect { x: 0, y: line, width: line, height: side }, contrast(colour), weight);
        }
        tile
    }
}

const fn contrast(colour: Pixel) -> Pixel {
    if pixel::is_dark(colour) { WHITE } else { BLACK }
}

/// At `phase`, what is left of a raised `body`, or how much of a flat one has been covered.
fn mask(body: Body, phase: f32, side: i32) -> Bitmap {
    /// The pieces of a cell, each with the point that it shrinks to.
    static SHARDS: [(Shape, [u8; 2]); 6] = [
        (Shape::Fill(&[[0, 0], [42, 0], [50, 34], [30, 50], [0, 40]]), [16, 38]),
        (Shape::Fill(&[[42, 0], [100, 0], [100, 28], [66, 44], [50, 34]]), [78, 34]),
        (Shape::Fill(&[[50, 34], [66, 44], [64, 68], [38, 70], [30, 50]]), [50, 72]),
        (Shape::Fill(&[[100, 28], [100, 100], [78, 100], [64, 68], [66, 44]]), [88, 88]),
        (Shape::Fill(&[[38, 70], [64, 68], [78, 100], [24, 100]]), [52, 98]),
        (Shape::Fill(&[[0, 40], [30, 50], [38, 70], [24, 100], [0, 100]]), [12, 92]),
    ];
    /// A rounded square, which at this zoom covers the cell.
    const PEBBLE: (Shape, f32) = (
        Shape::Blob(&[
            [0, 0],
            [50, 0],
            [100, 0],
            [100, 50],
            [100, 100],
            [50, 100],
            [0, 100],
            [0, 50],
        ]),
        1.15,
    );
    let mut pen = Pen::new(side);
    let mut trace = |shape: &Shape, zoom: f32, [x, y]: [u8; 2]| {
        (pen.zoom, pen.shift) = (zoom, [f32::from(x) * (1.0 - zoom), f32::from(y) * (1.0 - zoom)]);
        pen.trace(shape);
    };
    match body {
        Body::Crumbling => {
            for (shard, centre) in &SHARDS {
                trace(shard, 1.0 - phase * (0.6 + 0.4 * phase), *centre);
            }
        }
        Body::Melting => trace(&PEBBLE.0, PEBBLE.1 * (1.0 - phase), [50, 56]),
        Body::Flat | Body::Line => trace(&PEBBLE.0, PEBBLE.1 * phase * (2.0 - phase), [50, 50]),
    }
    pen.paint(0);
    pen.sprite
}
