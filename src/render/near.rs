//! The map from close by: a tile for each cell, and then relief. Walls and ice get a lit top edge,
//! a dark front, round corners and a shadow, all from which of their neighbours are raised too.

use super::{
    View,
    bitmap::{Bitmap, Rect},
    labels::number,
    pen::{Pen, Sprites},
    pixel::{self, BLACK, FULL, Pixel, WHITE},
    shades::Shades,
    tiles::{Look, Tiles},
    view::Placement,
};
use crate::{
    grid::Pos,
    puzzle::{Body, Icon, Shape},
};

/// In a smaller cell there is no room for relief.
const RELIEF: i32 = 10;

pub fn draw(
    picture: &mut Bitmap,
    shades: &Shades,
    place: &Placement,
    view: &View,
    sprites: &mut Sprites,
) {
    static DISC: Icon = Icon { shapes: &[(Shape::Disc([50, 50], 50), 0)] };
    let (side, cols) = (place.side(), &place.cols.cells);
    let disc = Pen::icon(&DISC, side / 6 * 2);
    let mut tiles = Tiles::new(shades, view, sprites, side);

    // One more cell on each side, to know the neighbours. Off the map a cell is its own neighbour.
    let first = cols.start.saturating_sub(1);
    let last = (cols.end.min(place.size.cols - 1) - first) as usize;
    let chunks = last / 16 + 1;
    let mut lines = vec![[0; 16]; 4 * chunks];
    for row in place.rows.cells.clone() {
        let rows = [row.saturating_sub(1), row, (row + 1).min(place.size.rows - 1), row];
        for (index, line) in lines.chunks_mut(chunks).enumerate() {
            shades.row(rows[index], first, index == 3 && view.phase < 1.0, line);
        }
        let shade = |line: usize, index: usize| lines.as_flattened()[line * chunks * 16 + index];
        let raised = |shade: u8| shades.inks[usize::from(shade)].body != Body::Flat;

        for col in cols.clone() {
            let (cell, index) = (Pos::new(row, col), (col - first) as usize);
            let rect = place.cell(cell);
            let tables = &shades.scene.numbers;
            let numbered =
                tables.iter().any(|table| number(table, place.size.index(cell)).is_some());
            let look = Look { shade: shade(1, index), before: shade(3, index), numbered };
            picture.copy(rect, tiles.get(look));
            if side < RELIEF {
                continue;
            }

            let (above, below) = (shade(0, index), shade(2, index));
            let edge = |y: i32, height: i32| Rect { y: rect.y + y, height, ..rect };
            if !raised(look.shade) {
                if raised(above) {
                    picture.tint(edge(0, side / 10), BLACK, 22);
                }
                continue;
            }
            if !raised(above) {
                picture.tint(edge(0, side / 24 + 1), WHITE, 56);
            }
            if !raised(below) {
                let front = shades.inks[usize::from(look.shade)].colours(view.dark)[0];
                picture.tint(edge(rect.height - side / 7, side / 7), pixel::opaque(front), 128);
            }
            let beside = [shade(1, index.saturating_sub(1)), shade(1, last.min(index + 1))];
            for corner in 0..4 {
                let (right, low) = (corner & 1, corner >> 1);
                if !raised(beside[right]) && !raised([above, below][low]) {
                    let ground = shades.colours[usize::from(beside[right])];
                    round(picture, rect, &disc, [right as i32, low as i32], ground);
                }
            }
        }
    }
}

/// Paints `ground` over what a quarter of `disc` leaves out of one corner of `cell`.
fn round(picture: &mut Bitmap, cell: Rect, disc: &Bitmap, [right, low]: [i32; 2], ground: Pixel) {
    let radius = disc.width / 2;
    let (left, top) =
        (cell.x + right * (cell.width - radius), cell.y + low * (cell.height - radius));
    let shown = picture.clip(Rect { x: left, y: top, width: radius, height: radius });
    for y in shown.y..shown.y + shown.height {
        let kept = disc.run(shown.x - left + right * radius, y - top + low * radius, shown.width);
        for (pixel, &kept) in picture.run_mut(shown.x, y, shown.width).iter_mut().zip(kept) {
            *pixel = pixel::mix(*pixel, ground, FULL - pixel::alpha(kept));
        }
    }
}
