//! A run as a GIF, one frame a call, so that a door can show progress and stop at any time.
//!
//! A frame holds only the rectangle that changed, and is transparent where nothing did.

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

use super::{
    Renderer, View,
    bitmap::Bitmap,
    palette::{Palette, UNCHANGED},
    pixel,
};
use crate::{
    problem::Problem,
    puzzle::{Moment, Run},
};

/// A longer run is sampled down to this many frames after the first.
const MOST_FRAMES: u32 = 160;
/// The frames of a step whose animation is shown.
const PHASES: u32 = 4;

/// A [`pixel::distance`] that goes unnoticed for a moment.
const SLIGHT: u32 = 600;

// Times are in GIF's hundredths of a second.
const PHASE_TIME: u32 = 4;
const STEP_TIME: (u32, u32) = (6, 70);
const RUN_TIME: u32 = 800;
const OPENING_TIME: u32 = 80;
const CLOSING_TIME: u32 = 250;

/// An animation being encoded.
///
/// Call [`Film::advance`] until it returns 1, and then [`Film::finish`].
pub struct Film {
    view: View,
    last_step: u32,
    /// How many steps are shown after step 0, and in how many frames each.
    stops: u32,
    phases: u32,
    /// Frames done.
    done: u32,
    renderer: Renderer,
    shown: Bitmap,
    encoder: Encoder<Vec<u8>>,
}

impl Film {
    /// A film of steps 0 to `last_step`.
    ///
    /// # Errors
    /// As [`View::check`].
    pub fn new(view: View, last_step: u32) -> Result<Self, Problem> {
        view.check()?;
        let mut encoder =
            written(Encoder::new(Vec::new(), view.width as u16, view.height as u16, &[]));
        written(encoder.set_repeat(Repeat::Infinite));
        let animated = last_step <= MOST_FRAMES / 3 && view.scale >= super::NEAR;
        Ok(Self {
            view,
            last_step,
            stops: last_step.min(MOST_FRAMES),
            phases: if animated { PHASES } else { 1 },
            done: 0,
            renderer: Renderer::default(),
            shown: Bitmap::default(),
            encoder,
        })
    }

    /// How many frames it has in all.
    pub const fn frames(&self) -> u32 {
        self.stops * self.phases + 1
    }

    /// Encodes the next frame of `run`, if there is one, and returns the share of frames done.
    pub fn advance(&mut self, run: &mut dyn Run) -> f64 {
        if self.done < self.frames() {
            let reached = self.done.div_ceil(self.phases);
            let step =
                u64::from(reached) * u64::from(self.last_step) / u64::from(self.stops.max(1));
            let to_come = reached * self.phases - self.done;
            let phase = 1.0 - to_come as f32 / self.phases as f32;
            self.renderer.draw(&run.scene(Moment::at(step as u32)).0, &View { phase, ..self.view });

            self.done += 1;
            let time = if self.done == self.frames() {
                CLOSING_TIME
            } else if reached == 0 {
                OPENING_TIME
            } else if to_come > 0 {
                PHASE_TIME
            } else {
                let step_time = (RUN_TIME / self.stops).clamp(STEP_TIME.0, STEP_TIME.1);
                step_time.saturating_sub((self.phases - 1) * PHASE_TIME).max(STEP_TIME.0)
            };
            let fleeting = self.phases == 1 && reached > 0 && reached < self.stops;
            self.write(time as u16, to_come > 0 || fleeting);
        }
        f64::from(self.done) / f64::from(self.frames())
    }

    /// The GIF of the frames encoded so far.
    pub fn finish(self) -> Vec<u8> {
        written(self.encoder.into_inner())
    }

    /// Encodes how the picture just drawn differs from the one shown. In a `passing` frame slight
    /// changes wait for a later one, or each would hold every cell that is ageing.
    fn write(&mut self, delay: u16, passing: bool) {
        let picture = &mut self.renderer.picture;
        // At first this is all transparent, which no pixel of a picture is.
        self.shown.resize(picture.width, picture.height);
        let mut palette = Palette::new();
        let (mut left, mut top, mut right, mut bottom) =
            (picture.width - 1, picture.height - 1, 0, 0);
        for y in 0..picture.height {
            let new = picture.run_mut(0, y, picture.width);
            for (x, (new, &old)) in
                (0..).zip(new.iter_mut().zip(self.shown.run(0, y, self.shown.width)))
            {
                if passing && *new != old && pixel::distance(*new, old) < SLIGHT {
                    *new = old;
                } else if *new != old {
                    palette.count(*new);
                    (left, top, right, bottom) = (left.min(x), top.min(y), right.max(x), y);
                }
            }
        }
        // If nothing changed, one transparent pixel keeps the time.
        let (width, height) = ((right - left).max(0) + 1, (bottom - top).max(0) + 1);
        let colours = palette.choose();
        let mut indices = Vec::new();
        for y in top..top + height {
            for (&new, &old) in
                picture.run(left, y, width).iter().zip(self.shown.run(left, y, width))
            {
                indices.push(if new == old { UNCHANGED } else { palette.index(new) });
            }
        }
        std::mem::swap(picture, &mut self.shown);
        let frame = Frame {
            delay,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            left: left as u16,
            top: top as u16,
            width: width as u16,
            height: height as u16,
            palette: Some(colours),
            buffer: indices.into(),
            ..Frame::default()
        };
        written(self.encoder.write_frame(&frame));
    }
}

/// Unlike `unwrap`, this brings no formatting of errors into the page.
fn written<T>(result: Result<T, EncodingError>) -> T {
    result.unwrap_or_else(|_| unreachable!("a frame of a checked size is written to memory"))
}
