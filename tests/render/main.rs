//! The renderer and its pictures, judged by their pixels.

mod cells;
#[cfg(feature = "cli")]
mod command;
mod distance;
mod film;
mod looks;
mod odd_views;

use gridlapse::{
    Document,
    puzzle::{Colour, Moment, Run, Scene},
    render::{Renderer, View},
};

const MAZE: &str = "1\n6 13 15
#############
#S..#..##...#
###.##..#.#F#
#...##.##.###
#.#.........#
#############
";
const HALL: &str = "1\n9 3\n#########\n#*...@...\n#########\n";
const LAKE: &str = "2 9\nL.XXXXX.L\n..XXXXX..\n";

const LIGHT_BACKDROP: Colour = 0xee_f1f5;

fn run(text: &str) -> Box<dyn Run> {
    Document::read(text.to_owned(), None).unwrap().board(0).unwrap().run()
}

#[derive(Clone, PartialEq)]
struct Picture {
    view: View,
    colours: Vec<Colour>,
}

impl Picture {
    fn new(view: View, rgba: &[u8]) -> Self {
        assert_eq!(rgba.len(), view.width as usize * view.height as usize * 4);
        let colours = rgba.as_chunks().0.iter().map(|&pixel| {
            assert_eq!(pixel[3], 255, "a picture is opaque");
            u32::from_be_bytes(pixel) >> 8
        });
        Self { view, colours: colours.collect() }
    }

    fn of(scene: &Scene, view: View) -> Self {
        Self::new(view, Renderer::default().draw(scene, &view))
    }

    /// A whole map at `step`, `scale` pixels a cell.
    fn at(text: &str, step: u32, scale: f64, phase: f32) -> Self {
        let mut run = run(text);
        let scene = run.scene(Moment::at(step)).0;
        Self::of(&scene, View { phase, ..View::of_map(scene.map.size(), scale) })
    }

    fn pixel(&self, x: u32, y: u32) -> Colour {
        self.colours[(y * self.view.width + x) as usize]
    }

    /// The colour at a place given in cells.
    fn spot(&self, row: f64, col: f64) -> Colour {
        let View { left, top, scale, .. } = self.view;
        self.pixel((left + col * scale) as u32, (top + row * scale) as u32)
    }

    fn count(&self, colour: Colour) -> usize {
        self.colours.iter().filter(|&&found| found == colour).count()
    }
}

/// The largest difference in any channel.
fn apart(a: Colour, b: Colour) -> u8 {
    a.to_be_bytes().into_iter().zip(b.to_be_bytes()).map(|(a, b)| a.abs_diff(b)).max().unwrap()
}
