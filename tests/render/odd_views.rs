//! No view panics, and each gives a whole, opaque picture.

use gridlapse::{
    grid::{Map, Pos, Size},
    puzzle::{Coat, Mark, MarkKind, Moment, Scene},
    puzzles::fire,
    render::{Renderer, View, labels, swatch},
};
use proptest::{prelude::*, sample::select, test_runner::RngSeed};

use crate::{HALL, LAKE, LIGHT_BACKDROP, MAZE, Picture, run};

fn offset() -> impl Strategy<Value = f64> {
    let odd = select(vec![f64::NAN, f64::INFINITY, -1e300, 1e18, -4e9, -0.5, 0.0]);
    prop_oneof![1 => odd, 4 => -90.0..60.0]
}

fn view() -> impl Strategy<Value = View> {
    let odd = select(vec![f64::NAN, -1.0, 0.0, 1e-300, 1e-8, 0.001, 1.0, 7.0, 130.0]);
    let scale = prop_oneof![odd, 0.01..2.0, 2.0..40.0];
    let phase = select(vec![f32::NAN, -1.0, 0.0, 0.5, 1.0, 9.0]);
    (0_u32..70, 0_u32..50, scale, offset(), offset(), any::<bool>(), phase).prop_map(
        |(width, height, scale, left, top, dark, phase)| View {
            width,
            height,
            scale,
            left,
            top,
            dark,
            phase,
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_view_of_a_run(text in select(vec![MAZE, HALL, LAKE]), step in 0_u32..9, view in view()) {
        let mut run = run(text);
        let mut scene = run.scene(Moment { numbers: true, ..Moment::at(step) }).0;
        let off_the_map = Mark::cell(Pos::new(u32::MAX, 3), MarkKind::Note);
        scene.marks.extend([off_the_map, Mark { at: Pos::new(0, 0), size: scene.map.size(), kind: MarkKind::Fault }]);
        Picture::of(&scene, view);
        prop_assert_eq!(labels(&scene, &view).len() % 5, 0);
    }
}

#[test]
fn the_thinnest_maps_show() {
    for size in [Size::new(1, 1), Size::new(1, 100_000), Size::new(100_000, 1)] {
        let (map, times) = (Map::new(size, vec![b'#'; size.area()]), vec![0; size.area()]);
        let inks = &fire::PUZZLE.inks[..1];
        let mut scene = Scene::new(&map, fire::PUZZLE.symbols);
        scene.coats.push(Coat {
            times: &times,
            from: 0,
            now: 0,
            span: 0,
            fresh: true,
            inks,
            owners: None,
        });
        for (width, height) in [(100, 80), (101, 81)] {
            let picture = Picture::of(&scene, View::fit(size, width, height));
            assert!(picture.count(inks[0].light[0]) >= 80, "{size:?}");
        }
    }
}

#[test]
fn a_senseless_view_shows_the_backdrop_and_a_vast_one_nothing() {
    let mut run = run(MAZE);
    let scene = run.scene(Moment::at(0)).0;
    let view = View::fit(scene.map.size(), 30, 20);
    for view in [View { scale: f64::NAN, ..view }, View { left: 1e15, ..view }] {
        assert_eq!(Picture::of(&scene, view).count(LIGHT_BACKDROP), 600);
    }
    let inside_a_wall = View { scale: f64::INFINITY, left: -500.0, top: -500.0, ..view };
    assert_eq!(Picture::of(&scene, inside_a_wall).count(LIGHT_BACKDROP), 0);
    for (width, height) in [(u32::MAX, u32::MAX), (9000, 9000), (0, 5)] {
        assert!(Renderer::default().draw(&scene, &View { width, height, ..view }).is_empty());
    }
}

#[test]
fn a_swatch_may_have_any_side() {
    let person = fire::PUZZLE.symbol(b'@');
    for side in [0, 1, 2, 33] {
        for ink in fire::PUZZLE.inks {
            assert_eq!(swatch(ink, person.icon, side, true).len() as u32, side * side * 4);
        }
    }
}
