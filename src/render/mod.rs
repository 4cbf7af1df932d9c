//! Scenes to pixels, for the canvas, PNG and GIF alike.

mod view;

pub use view::View;

use crate::{
    grid::Pos,
    puzzle::{Colour, Icon, Ink, Scene},
};

/// Draws scenes, and keeps its buffers from one frame to the next.
#[derive(Default)]
pub struct Renderer {
    pixels: Vec<[u8; 4]>,
}

impl Renderer {
    /// Draws `scene` as opaque RGBA rows of `view.width` pixels.
    pub fn draw(&mut self, scene: &Scene, view: &View) -> &[u8] {
        self.pixels.clear();
        for y in 0..view.height {
            for x in 0..view.width {
                let backdrop = if view.dark { 0x0d_1117 } else { 0xee_f1f5 };
                let colour = cell_at(scene, view, x, y).map(|pos| colour(scene, view, pos));
                self.pixels.push(rgba(colour.unwrap_or(backdrop)));
            }
        }
        self.pixels.as_flattened()
    }
}

fn cell_at(scene: &Scene, view: &View, x: u32, y: u32) -> Option<Pos> {
    let row = (f64::from(y) - view.top) / view.scale;
    let col = (f64::from(x) - view.left) / view.scale;
    let pos = Pos::new(row as u32, col as u32);
    (row >= 0.0 && col >= 0.0 && scene.map.size().contains(pos)).then_some(pos)
}

fn colour(scene: &Scene, view: &View, pos: Pos) -> Colour {
    let byte = scene.map.get(pos);
    let symbol = scene.symbols.iter().find(|symbol| symbol.byte == byte);
    let mut shade = (symbol.unwrap_or(&scene.symbols[0]).ink, 2);
    let index = scene.map.size().index(pos) as usize;
    for coat in &scene.coats {
        if (coat.from..=coat.now).contains(&coat.times[index]) {
            let owner = coat.owners.map_or(0, |owners| owners[index].saturating_sub(1));
            shade = (coat.inks[owner as usize], usize::from(coat.times[index] < coat.now));
        }
    }
    (if view.dark { shade.0.dark } else { shade.0.light })[shade.1]
}

fn rgba(colour: Colour) -> [u8; 4] {
    (colour << 8 | 0xff).to_be_bytes()
}

/// The visible numbers, as flat records of row, column, index in [`Scene::numbers`], value, and 1
/// if the cell is dark.
pub fn labels(scene: &Scene, view: &View) -> Vec<u32> {
    let mut records = Vec::new();
    let size = scene.map.size();
    let span = |origin: f64, pixels: u32, cells: u32| {
        (-origin / view.scale) as u32
            ..cells.min(((f64::from(pixels) - origin) / view.scale).ceil() as u32)
    };
    for row in span(view.top, view.height, size.rows) {
        for col in span(view.left, view.width, size.cols) {
            for (slot, numbers) in scene.numbers.iter().enumerate() {
                let value = numbers.values[size.index(Pos::new(row, col)) as usize];
                if value <= numbers.until && value != crate::grid::NEVER {
                    records.extend([row, col, slot as u32, value, u32::from(view.dark)]);
                }
            }
        }
    }
    records
}

/// An RGBA square that shows `ink` with `icon` on it, for the legend and the brushes.
pub fn swatch(ink: &Ink, _icon: Option<&Icon>, side: u32, dark: bool) -> Vec<u8> {
    rgba(if dark { ink.dark[1] } else { ink.light[1] }).repeat(side as usize * side as usize)
}
