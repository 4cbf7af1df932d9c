//! Scenes to pixels, for the canvas, PNG and GIF alike.
//!
//! Only what is in view is painted. A scene first becomes one byte a cell (`shades`). From close
//! by each byte picks a tile (`near`); from afar the bytes are averaged (`far`).

mod average;
mod bitmap;
mod far;
mod film;
mod labels;
mod lanes;
mod marks;
mod near;
mod palette;
mod path;
mod pen;
mod pixel;
mod shades;
mod stretch;
mod swatch;
mod tiles;
mod view;

pub use film::Film;
pub use labels::labels;
pub use swatch::swatch;
pub use view::View;

use crate::puzzle::Scene;
use bitmap::{Bitmap, Rect};
use far::Far;
use pen::Sprites;
use pixel::{FULL, Pixel, opaque};
use shades::Shades;
use view::Placement;

/// From this many pixels a cell, cells are drawn one by one.
const NEAR: f64 = 7.0;

/// Draws scenes, and keeps its buffers from one frame to the next.
#[derive(Default)]
pub struct Renderer {
    picture: Bitmap,
    far: Far,
    textures: Sprites,
    icons: Sprites,
}

impl Renderer {
    /// Draws `scene` as opaque RGBA rows of `view.width` pixels. A view that makes no sense shows
    /// only the backdrop, and one that fails [`View::check`] gives no pixels.
    pub fn draw(&mut self, scene: &Scene, view: &View) -> &[u8] {
        if view.check().is_err() {
            return &[];
        }
        self.picture.resize(view.width as i32, view.height as i32);
        let place = view.place(scene.map.size());
        let shown = place.as_ref().filter(|place| place.is_in_view());
        let covered = shown.map_or_else(Rect::default, |place| self.picture.clip(place.whole()));
        self.picture.frame(self.picture.bounds(), covered, backdrop(view.dark));
        if let Some(place) = shown {
            self.map(scene, place, view);
        }
        if let Some(place) = &place {
            self.pieces(scene, place, view);
            marks::draw(&mut self.picture, &scene.marks, place, view);
        }
        bytemuck::cast_slice(&self.picture.pixels)
    }

    fn map(&mut self, scene: &Scene, place: &Placement, view: &View) {
        let (picture, shades) = (&mut self.picture, Shades::new(scene, view.dark));
        // A rim, so that the map ends somewhere even where it is as pale as the backdrop.
        let rim = opaque(if view.dark { 0x30_3a4a } else { 0xc3_cbd8 });
        picture.frame(place.whole().grown(view.hairline()), place.whole(), rim);
        if place.scale >= NEAR {
            near::draw(picture, &shades, place, view, &mut self.textures);
            path::draw(picture, scene, place, view.dark);
        } else {
            self.far.draw(picture, &shades, place, view);
        }
    }

    /// Draws the icons, never so small that they are lost.
    fn pieces(&mut self, scene: &Scene, place: &Placement, view: &View) {
        // Once cells can be made out, an icon gives way so as to hide fewer of them.
        let least = (view.width.min(view.height) / 23).clamp(22, 56) as i32 - place.side() * 2 / 3;
        for &(at, icon) in &scene.pieces {
            let cell = place.cell(at);
            let side = place.side().max(least);
            let mut rect = cell.at_least(side);
            if side > place.side() && self.picture.clip(cell) == cell {
                // A piece by the edge of the picture moves in far enough to be whole.
                rect.x = rect.x.min(self.picture.width - side).max(0);
                rect.y = rect.y.min(self.picture.height - side).max(0);
            }
            if self.picture.clip(rect).height > 0 {
                let rect = Rect { width: side, height: side, ..rect };
                self.picture.overlay(rect, self.icons.get(icon, side), FULL);
            }
        }
    }
}

/// What lies around the map.
const fn backdrop(dark: bool) -> Pixel {
    opaque(if dark { 0x0d_1117 } else { 0xee_f1f5 })
}
