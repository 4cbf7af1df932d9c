//! The numbers to write in cells. No font is shipped, so a door writes them over the picture.

use super::{NEAR, View, pixel, shades::Shades};
use crate::{
    grid::{NEVER, Pos},
    puzzle::{Numbers, Scene},
};

/// The numbers in view, as flat records of five: row, column, index in [`Scene::numbers`], value,
/// and 1 if the cell's colour is dark or else 0. A number under a piece is left out.
pub fn labels(scene: &Scene, view: &View) -> Vec<u32> {
    let mut records = Vec::new();
    let size = scene.map.size();
    let Some(place) = view
        .place(size)
        .filter(|place| place.scale >= NEAR && !scene.numbers.is_empty() && view.check().is_ok())
    else {
        return records;
    };
    let (shades, rows, cols) =
        (Shades::new(scene, view.dark), &place.rows.cells, &place.cols.cells);
    let index =
        |row: u32, col: u32| (row - rows.start) as usize * cols.len() + (col - cols.start) as usize;
    // The path's colour in each cell that it crosses, since the numbers are written on it.
    let mut crossed = vec![0; rows.len() * cols.len()];
    if let Some((cells, ink)) = scene.path {
        for &cell in cells {
            if let Some(Pos { row, col }) = place.in_view(cell) {
                crossed[index(row, col)] = pixel::opaque(ink.colours(view.dark)[1]);
            }
        }
    }
    let mut line = vec![[0; 16]; cols.len().div_ceil(16)];
    for row in rows.clone() {
        shades.row(row, cols.start, false, &mut line);
        for (col, &shade) in cols.clone().zip(line.as_flattened()) {
            let dark = u32::from(pixel::is_dark(match crossed[index(row, col)] {
                0 => shades.colours[usize::from(shade)],
                path => path,
            }));
            if scene.pieces.iter().any(|piece| piece.0 == Pos::new(row, col)) {
                continue;
            }
            for (slot, table) in scene.numbers.iter().enumerate() {
                if let Some(value) = number(table, size.index(Pos::new(row, col))) {
                    records.extend_from_slice(&[row, col, slot as u32, value, dark]);
                }
            }
        }
    }
    records
}

/// What `table` shows in the cell numbered `cell`.
pub(super) fn number(table: &Numbers, cell: u32) -> Option<u32> {
    Some(table.values[cell as usize]).filter(|&value| value <= table.until && value != NEVER)
}
