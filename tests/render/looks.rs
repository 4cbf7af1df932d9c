//! Every puzzle's legend can be told apart, with or without colour.

use gridlapse::{puzzles, render::swatch};

/// Where a swatch is lighter or darker than the pixel above. That ignores its colour and its
/// gradient, and leaves its figure.
fn figure(rgba: &[u8]) -> Vec<bool> {
    let grey = |pixel: &[u8; 4]| pixel[..3].iter().map(|&channel| u32::from(channel)).sum::<u32>();
    let pixels = rgba.as_chunks().0;
    pixels
        .iter()
        .zip(&pixels[32..])
        .map(|(above, below)| grey(above).abs_diff(grey(below)) > 15)
        .collect()
}

#[test]
fn every_state_has_a_figure_of_its_own() {
    for (puzzle, dark) in puzzles::ALL.iter().flat_map(|puzzle| [(puzzle, false), (puzzle, true)]) {
        let symbols = puzzle.symbols.iter().map(|symbol| (symbol.name, symbol.ink, symbol.icon));
        let entries: Vec<_> = symbols
            .chain(puzzle.inks.iter().map(|&ink| (ink.name, ink, None)))
            .map(|(name, ink, icon)| (name.key, figure(&swatch(ink, icon, 32, dark))))
            .collect();
        for (index, (name, figure)) in entries.iter().enumerate() {
            for (other, others) in &entries[..index] {
                let differences = figure.iter().zip(others).filter(|(a, b)| a != b).count();
                assert!(differences >= 16, "{name} and {other} differ in {differences} pixels");
            }
        }
    }
}
