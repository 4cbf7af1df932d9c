//! What most rows of a run agree on. The odd one out is then the error, or the border of a map.

use super::token::Row;

/// The width that most of `rows` have; the first's if there is no majority.
pub fn usual_width(rows: &[Row]) -> u32 {
    let (mut width, mut lead) = (0, 0);
    for row in rows.iter().rev().filter(|row| !row.broken) {
        if lead == 0 {
            width = row.width;
        }
        lead += if row.width == width { 1 } else { -1 };
    }
    if lead == 0 { rows.iter().find(|row| !row.broken).unwrap_or(&rows[0]).width } else { width }
}

/// How many lines apart the closest rows are.
pub fn usual_gap(rows: &[Row]) -> u32 {
    rows.windows(2).map(|pair| pair[1].below(&pair[0])).min().unwrap_or(1)
}

/// How many rows come before the first gap wider than `gap` that follows a piece.
pub fn first_part(rows: &[Row], gap: u32) -> usize {
    let mut has_key = false;
    let goes_on = |pair: &&[Row]| {
        has_key |= pair[0].has_key();
        !has_key || pair[1].below(&pair[0]) <= gap
    };
    rows.windows(2).take_while(goes_on).count() + 1
}
