//! Pictures to save: a step as `ImageData`, and the run as a GIF.

use wasm_bindgen::prelude::*;
use web_sys::ImageData;

use super::board::Board;
use crate::{
    puzzle::{Moment, Run},
    render::{Film, Renderer, View},
};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "{ dark?: boolean }")]
    pub type Options;
    #[wasm_bindgen(method, getter)]
    fn dark(this: &Options) -> bool;
}

fn themed(view: View, options: Option<Options>) -> View {
    View { dark: options.is_some_and(|options| options.dark()), ..view }
}

/// A GIF being made. Call `advance()` until it returns 1 and then `finish()`, or `free()` to
/// cancel. It has its own copy of the run, so the board may be used or freed meanwhile.
#[wasm_bindgen]
pub struct GifJob {
    film: Film,
    run: Box<dyn Run>,
}

#[wasm_bindgen]
impl GifJob {
    /// Encodes one frame, and returns the share that is done: 1 when all are.
    pub fn advance(&mut self) -> f64 {
        self.film.advance(&mut *self.run)
    }

    /// The file, with the frames encoded so far. This frees the job.
    #[wasm_bindgen(unchecked_return_type = "Uint8Array<ArrayBuffer>")]
    pub fn finish(self) -> Vec<u8> {
        self.film.finish()
    }
}

#[wasm_bindgen]
impl Board {
    /// The whole map at `step`, at most 2048 pixels either way. It needs a browser's `ImageData`.
    pub fn picture(&mut self, step: u32, options: Option<Options>) -> Result<ImageData, JsValue> {
        let view = themed(View::for_picture(self.size), options);
        let mut renderer = Renderer::default();
        let pixels = renderer.draw(&self.run().scene(Moment::at(step)).0, &view);
        // `ImageData` keeps the array that it is given, so that must not be wasm's own memory.
        let pixels = js_sys::Uint8ClampedArray::from(pixels);
        ImageData::new_with_js_u8_clamped_array(&pixels, view.width)
    }

    /// Starts a GIF of the whole run, sampled if it is long.
    pub fn gif(&self, options: Option<Options>) -> GifJob {
        let run = self.rules.run();
        let film = Film::new(themed(View::for_film(self.size), options), run.last_step());
        GifJob {
            film: film.unwrap_or_else(|_| unreachable!("a film's own size is within limits")),
            run,
        }
    }
}
