//! From close by: which ink each cell gets, and what is drawn over it.

use gridlapse::{
    grid::{Map, NEVER, Plane, Pos, Size},
    messages::common::FLOOR,
    puzzle::{Coat, Ink, Mark, MarkKind, Moment, Scene, Symbol},
    puzzles::{fire, reduce, swans},
    render::{Renderer, View, labels},
};
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

use crate::{HALL, LAKE, LIGHT_BACKDROP, MAZE, Picture, apart, run};

const fn ink(frontier: u32, rest: u32) -> Ink {
    Ink::new(&FLOOR, [frontier, rest, rest], [0; 3])
}
static INKS: [Ink; 6] = [ink(0, 10), ink(0, 20), ink(31, 30), ink(41, 40), ink(51, 50), ink(0, 60)];
static SYMBOLS: [Symbol; 2] = [
    Symbol { byte: b'.', name: &FLOOR, ink: &INKS[0], icon: None, count: None },
    Symbol { byte: b'#', name: &FLOOR, ink: &INKS[1], icon: None, count: None },
];
static LOWER: [&Ink; 1] = [&INKS[2]];
static UPPER: [&Ink; 2] = [&INKS[3], &INKS[4]];

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn each_cell_has_the_ink_that_the_scene_defines(
        cols in 1_u32..50,
        skipped in 0_u32..20,
        scale in prop::sample::select(vec![2.0, 3.0, 5.5, 8.0, 13.3]),
        (from, now, span) in (0_u32..3, 0_u32..7, prop::sample::select(vec![6, 25_000_000])),
        cells in vec((any::<bool>(), 0_u32..9, 0_u32..9, 1_u8..3, 0_u8..8), 3 * 50),
    ) {
        let (size, skipped) = (Size::new(3, cols), skipped % cols);
        let cells = &cells[..size.area()];
        let time = |time| if time == 8 { NEVER } else { time };
        let map = Map::new(size, cells.iter().map(|cell| SYMBOLS[usize::from(cell.0)].byte).collect());
        let lower: Vec<u32> = cells.iter().map(|cell| time(cell.1)).collect();
        let upper: Vec<u32> = cells.iter().map(|cell| time(cell.2)).collect();
        let owners: Vec<u8> = cells.iter().map(|cell| cell.3).collect();
        let patch = Plane::of(&Map::new(size, cells.iter().map(|cell| cell.4).collect()), 0);
        let coat = |times, inks, owners| Coat { times, from, now, span, fresh: true, inks, owners };
        let mut scene = Scene::new(&map, &SYMBOLS);
        scene.coats = vec![coat(&lower, &LOWER, None), coat(&upper, &UPPER, Some(&owners[..]))];
        scene.patches.push((&patch, &INKS[5]));
        let left = -f64::from(skipped) * scale;
        let picture = Picture::of(&scene, View { left, ..View::of_map(size, scale) });

        for (index, &(wall, _, _, owner, patched)) in cells.iter().enumerate() {
            let covered = |time: u32, colour| (from..=now).contains(&time).then_some(colour + u32::from(time == now));
            let wanted = (patched == 0).then_some(60)
                .or(covered(upper[index], 30 + 10 * u32::from(owner)))
                .or(covered(lower[index], 30))
                .unwrap_or(if wall { 20 } else { 10 });
            let Pos { row, col } = size.pos(index as u32);
            if col >= skipped {
                prop_assert_eq!(picture.spot(f64::from(row) + 0.5, f64::from(col) + 0.5), wanted);
            }
        }
    }
}

#[test]
fn fire_darkens_with_age_behind_a_bright_frontier() {
    let (picture, fire) = (Picture::at(HALL, 5, 40.0, 1.0), fire::PUZZLE.symbol(b'*').ink);
    let colours = [1.1, 2.1, 3.1, 4.1].map(|col| picture.spot(1.2, col));
    assert_eq!(colours[3], fire.light[0]);
    let greens = colours.map(|colour| colour >> 8 & 0xff);
    assert!(greens.is_sorted_by(|older, newer| older < newer), "{greens:?}");
}

#[test]
fn the_backdrop_follows_the_theme() {
    let mut run = run(MAZE);
    let scene = run.scene(Moment::at(0)).0;
    for (dark, backdrop) in [(false, LIGHT_BACKDROP), (true, 0x0d_1117)] {
        let picture = Picture::of(&scene, View { dark, ..View::fit(scene.map.size(), 260, 260) });
        assert_eq!([picture.pixel(130, 5), picture.pixel(130, 255)], [backdrop; 2]);
        assert_eq!(picture.spot(1.5, 5.5), scene.symbols[0].ink.colours(dark)[2]);
    }
}

#[test]
fn fire_grows_in_while_ice_and_walls_dwindle() {
    let phases = [0.0, 0.3, 0.6, 1.0];
    let count =
        |text, step, colour| phases.map(|phase| Picture::at(text, step, 40.0, phase).count(colour));
    let floor = count(HALL, 1, fire::PUZZLE.symbols[0].ink.light[2]);
    let ice = count(LAKE, 2, swans::PUZZLE.symbol(b'X').ink.light[2]);
    let wall = count(MAZE, 1, reduce::PUZZLE.inks[0].light[2]);
    for left in [floor, ice, wall] {
        assert!(left.is_sorted_by(|earlier, later| earlier > later), "{left:?}");
    }
}

#[test]
fn the_path_is_unbroken_and_rounds_its_corners() {
    let colour = reduce::PUZZLE.inks[3].light[1];
    for scale in [17.3, 40.0, 77.7] {
        let picture = Picture::at(MAZE, 0, scale, 1.0);
        let y = (4.5 * scale) as u32;
        let along = (4.0 * scale) as u32..(9.0 * scale) as u32;
        assert!(along.into_iter().all(|x| apart(picture.pixel(x, y), colour) < 4), "at {scale}");
        // It turns in (4, 3), from above to the right.
        assert_eq!(picture.spot(4.375, 3.625), colour);
        assert!(apart(picture.spot(4.58, 3.42), colour) > 100);
    }
}

#[test]
fn marks_differ_in_shape_and_leave_the_cell_readable() {
    let map = Map::new(Size::new(3, 3), vec![b'.'; 9]);
    let view = View::of_map(map.size(), 60.0);
    let mut scene = Scene::new(&map, &SYMBOLS);
    let bare = Picture::of(&scene, view);
    let mut outlines: Vec<Vec<(bool, bool)>> = Vec::new();
    for kind in [MarkKind::Next, MarkKind::Cursor, MarkKind::Fault, MarkKind::Note] {
        scene.marks = vec![Mark::cell(Pos::new(1, 1), kind)];
        let marked = Picture::of(&scene, view);
        // Each pixel is untouched, or in the colour of the outline's corner, or neither.
        let colour = marked.pixel(62, 62);
        let pixels = marked.colours.iter().zip(&bare.colours);
        let outline: Vec<_> = pixels.map(|(&now, &was)| (now != was, now == colour)).collect();
        let changed = outline.iter().filter(|pixel| pixel.0).count();
        assert!((400..2800).contains(&changed), "{kind:?} changes {changed} pixels");
        for other in &outlines {
            let differences = outline.iter().zip(other).filter(|(a, b)| a != b).count();
            assert!(differences > 150, "{kind:?} is like another");
        }
        outlines.push(outline);
    }
}

#[test]
fn labels_are_the_numbers_in_view_that_have_happened() {
    let mut run = run(HALL);
    let scene = run.scene(Moment { numbers: true, ..Moment::at(2) }).0;
    let view = View { left: -80.0, width: 200, ..View::of_map(scene.map.size(), 40.0) };
    let wanted = [[1, 2, 0, 1, 0], [1, 4, 1, 1, 1], [1, 5, 1, 0, 0]];
    assert_eq!(labels(&scene, &view), wanted.as_flattened());
}

#[test]
fn a_number_on_the_path_is_told_the_paths_tone() {
    let mut run = run(MAZE);
    let scene = run.scene(Moment { numbers: true, ..Moment::at(0) }).0;
    let view = View::of_map(scene.map.size(), 40.0);
    let (picture, labels) = (Picture::of(&scene, view), labels(&scene, &view));
    let labels = labels.as_chunks::<5>().0;
    assert!(labels.contains(&[4, 4, 0, 6, 1]) && labels.contains(&[4, 11, 0, 13, 0]));
    assert_eq!(picture.spot(4.3, 4.5), reduce::PUZZLE.inks[3].light[1]);
}

#[test]
fn a_texture_fades_under_a_number() {
    let mut run = run(HALL);
    let [plain, numbered] = [false, true].map(|numbers| {
        let scene = run.scene(Moment { numbers, ..Moment::at(1) }).0;
        let picture = Picture::of(&scene, View::of_map(scene.map.size(), 40.0));
        apart(picture.spot(1.4, 2.5), picture.spot(1.2, 2.1))
    });
    assert!(plain > 3 * numbered && numbered > 0, "{plain} and {numbered}");
}

#[test]
fn a_frame_owes_nothing_to_the_one_before() {
    let mut renderer = Renderer::default();
    for (text, scale, left) in [
        (MAZE, 30.0, 0.0),
        (LAKE, 2.5, 7.3),
        (HALL, 30.0, -40.6),
        (MAZE, 0.6, 50.5),
        (LAKE, 12.0, 0.4),
    ] {
        let mut run = run(text);
        let scene = run.scene(Moment::at(2)).0;
        let view = View { scale, left, top: left / 3.0, ..View::fit(scene.map.size(), 120, 90) };
        assert!(Picture::new(view, renderer.draw(&scene, &view)) == Picture::of(&scene, view));
    }
}
