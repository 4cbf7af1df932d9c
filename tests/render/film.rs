//! A GIF, decoded, shows the pictures that the renderer draws.

use gridlapse::{
    grid::Size,
    render::{Film, View},
};

use crate::{MAZE, Picture, apart, run};

/// A frame as a viewer shows it.
pub struct Shown {
    pub colours: Vec<u32>,
    delay: u16,
    /// How many pixels were encoded.
    area: usize,
}

pub fn play(gif: &[u8]) -> Vec<Shown> {
    let mut decoder = gif::DecodeOptions::new().read_info(gif).unwrap();
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    let width = usize::from(decoder.width());
    let mut colours = vec![u32::MAX; width * usize::from(decoder.height())];
    let mut frames = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        assert_eq!(frame.dispose, gif::DisposalMethod::Keep);
        let palette = frame.palette.as_ref().unwrap().as_chunks().0;
        for (y, row) in (usize::from(frame.top)..).zip(frame.buffer.chunks(frame.width.into())) {
            for (x, &index) in (usize::from(frame.left)..).zip(row) {
                if frame.transparent != Some(index) {
                    let [red, green, blue] = palette[usize::from(index)];
                    colours[y * width + x] = u32::from_be_bytes([0, red, green, blue]);
                }
            }
        }
        frames.push(Shown {
            colours: colours.clone(),
            delay: frame.delay,
            area: frame.buffer.len(),
        });
    }
    frames
}

fn film(text: &str, view: View) -> Vec<Shown> {
    let mut run = run(text);
    let mut film = Film::new(view, run.last_step()).unwrap();
    let shares: Vec<f64> = (0..film.frames()).map(|_| film.advance(&mut *run)).collect();
    assert!(
        shares.is_sorted_by(|earlier, later| earlier < later) && shares[shares.len() - 1] >= 1.0
    );
    assert!(film.advance(&mut *run) >= 1.0);
    let frames = play(&film.finish());
    assert_eq!(frames.len(), shares.len());
    frames
}

pub fn assert_shows(frame: &Shown, picture: &Picture) {
    assert_eq!(frame.colours.len(), picture.colours.len());
    let errors = || frame.colours.iter().zip(&picture.colours).map(|(&a, &b)| apart(a, b));
    assert!(errors().all(|error| error < 40), "a pixel is {:?} off", errors().max());
    assert!(errors().filter(|&error| error == 0).count() * 100 > picture.colours.len() * 85);
}

#[test]
fn a_short_run_shows_each_step_in_motion_and_holds_the_last() {
    let frames = film(MAZE, View::of_map(Size::new(6, 13), 24.0));
    assert_eq!(frames.len(), 1 + 5 * 4);
    for (index, frame) in (0_u8..).zip(&frames) {
        let phase = f32::from((index + 3) % 4 + 1) / 4.0;
        assert_shows(frame, &Picture::at(MAZE, index.div_ceil(4).into(), 24.0, phase));
    }
    assert!(frames[..20].iter().all(|frame| frame.delay < frames[20].delay / 2));
    assert!(frames[2].area <= 24 * 24, "only the crumbling wall is encoded again");
}

#[test]
fn a_long_run_is_sampled_from_first_step_to_last() {
    let lake = format!("1 900\nL{}L\n", "X".repeat(898));
    let frames = film(&lake, View::of_map(Size::new(1, 900), 2.0));
    assert_eq!(frames.len(), 161);
    assert_shows(&frames[0], &Picture::at(&lake, 0, 2.0, 1.0));
    assert_shows(&frames[160], &Picture::at(&lake, u32::MAX, 2.0, 1.0));
}

#[test]
fn a_frame_in_which_nothing_changes_keeps_its_time() {
    let frames = film(MAZE, View { left: 500.0, ..View::of_map(Size::new(6, 13), 2.0) });
    assert!(
        frames.len() == 6 && frames[1..].iter().all(|frame| frame.area == 1 && frame.delay > 0)
    );
}
