//! From afar: patterns average out, and what matters does not.

use gridlapse::{
    grid::{Map, NEVER, Pos, Size},
    puzzle::{Coat, Mark, MarkKind, Scene},
    puzzles::{fire, reduce},
    render::View,
};

use crate::{Picture, apart};

const SIZE: Size = Size::new(600, 600);
const SCALES: [f64; 6] = [0.021, 0.13, 0.37, 0.47, 0.7, 1.05];

fn map(is_wall: fn(Pos) -> bool) -> Map {
    let symbol = |cell| if is_wall(SIZE.pos(cell)) { b'#' } else { b'.' };
    Map::new(SIZE, (0..SIZE.area() as u32).map(symbol).collect())
}

/// How many pixels `add` changes markedly on an empty map, at each scale.
fn stands_out<'a>(map: &'a Map, add: impl Fn(&mut Scene<'a>)) -> [usize; 6] {
    let mut scene = Scene::new(map, reduce::PUZZLE.symbols);
    add(&mut scene);
    let floor = scene.symbols[0].ink.light[2];
    SCALES.map(|scale| {
        let picture = Picture::of(&scene, View::of_map(SIZE, scale));
        picture.colours.iter().filter(|&&colour| apart(colour, floor) > 100).count()
    })
}

#[test]
fn stripes_and_pillars_make_no_moire() {
    let patterns: [fn(Pos) -> bool; 3] =
        [|pos| pos.row % 2 == 0, |pos| pos.col % 2 == 1, |pos| pos.row & pos.col & 1 == 1];
    for map in patterns.map(map) {
        for scale in SCALES {
            let scene = Scene::new(&map, reduce::PUZZLE.symbols);
            let picture = Picture::of(&scene, View::of_map(SIZE, scale));
            let (middle, side) = (picture.spot(300.0, 300.0), picture.view.width - 2);
            assert!(scene.symbols.iter().all(|symbol| apart(middle, symbol.ink.light[2]) > 30));
            // The last blocks overhang the map.
            let even = (0..side * side).all(|at| picture.pixel(at % side, at / side) == middle);
            assert!(even, "at {scale}");
        }
    }
}

#[test]
fn a_frontier_of_one_cell_shows() {
    let (map, mut times) = (map(|_| false), vec![NEVER; SIZE.area()]);
    times[SIZE.index(Pos::new(301, 277)) as usize] = 5;
    let inks = &fire::PUZZLE.inks[..1];
    let coat = || Coat { times: &times, from: 0, now: 5, span: 9, fresh: true, inks, owners: None };
    let shown = stands_out(&map, |scene| scene.coats.push(coat()));
    assert!(shown.iter().all(|count| (9..64).contains(count)), "{shown:?}");
}

#[test]
fn a_path_shows_along_its_whole_length() {
    let (map, cells): (_, Vec<u32>) =
        (map(|_| false), (0..600).map(|row| row * 600 + 311).collect());
    let shown = stands_out(&map, |scene| scene.path = Some((&cells, reduce::PUZZLE.inks[3])));
    for (count, scale) in shown.into_iter().zip(SCALES) {
        assert!(count >= (600.0 * scale) as usize, "{count} pixels at {scale}");
    }
}

#[test]
fn a_mark_and_a_piece_keep_a_least_size() {
    let (map, middle) = (map(|_| false), Pos::new(300, 300));
    let marked = stands_out(&map, |scene| scene.marks.push(Mark::cell(middle, MarkKind::Cursor)));
    assert!(marked[1..].iter().all(|&count| count > 60), "{marked:?}");
    let icon = reduce::PUZZLE.symbol(b'S').icon.unwrap();
    let in_a_corner = stands_out(&map, |scene| scene.pieces.push((Pos::new(2, 2), icon)));
    assert!(in_a_corner[1..].iter().all(|&count| count > 120), "{in_a_corner:?}");
}
