//! `gridlapse render`: a step as a PNG, or the run as a GIF.

use std::{
    fs, io,
    path::{Path, PathBuf},
    process::{self, ExitCode},
};

use gridlapse::{
    grid::Size,
    puzzle::{Moment, Run},
    render::{Film, Renderer, View},
    say,
};
use indicatif::{ProgressBar, ProgressFinish};

use crate::{
    failure::{Failure, Outcome},
    report,
    source::{Case, Source},
};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    /// The file to write: a .png of one step, or a .gif of the run
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[command(flatten)]
    case: Case,
    /// The step that a PNG shows or a GIF ends on; 0 is the map as given [default: the last]
    #[arg(long, value_name = "N")]
    step: Option<u32>,
    /// Pixels along the longer side (800), or a width and height to centre the map in (800x600)
    #[arg(long, value_name = "PIXELS", value_parser = size)]
    size: Option<(u32, Option<u32>)>,
    /// Pixels a cell, which may be a fraction
    #[arg(long, value_name = "PIXELS", value_parser = scale, conflicts_with = "size")]
    scale: Option<f64>,
    /// Use the dark theme
    #[arg(long)]
    dark: bool,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let file = &*arguments.output.to_string_lossy();
    let is = |kind| arguments.output.extension().is_some_and(|end| end.eq_ignore_ascii_case(kind));
    if !is("png") && !is("gif") {
        return Err(say!(cli::PICTURE_KIND, file = file).into());
    }
    let document = arguments.source.open()?;
    let (index, failure) = (arguments.case.index(), Failure::within(&document));
    let size = document.question(index).map_err(&failure)?.map.size();
    let view = View { dark: arguments.dark, ..arguments.view(size, is("gif")) };
    view.check().map_err(&failure)?;

    let mut run = document.board(index).map_err(&failure)?.run();
    let last = run.last_step();
    let step = arguments.step.unwrap_or(last);
    if step > last {
        return Err(say!(cli::NO_SUCH_STEP, step = step, last = last).into());
    }
    let bytes = if is("gif") {
        Ok(gif(&mut *run, Film::new(view, step).map_err(&failure)?))
    } else {
        png(&mut *run, &view, step)
    };
    bytes
        .and_then(|bytes| save(&arguments.output, &bytes))
        .map_err(|error| say!(cli::CANNOT_SAVE, file = file, reason = error.to_string()))?;
    Ok(ExitCode::SUCCESS)
}

impl Arguments {
    fn view(&self, size: Size, moving: bool) -> View {
        match (self.size, self.scale) {
            (Some((width, Some(height))), _) => View::fit(size, width, height),
            (Some((longer, None)), _) => View::of_map(size, View::fit(size, longer, longer).scale),
            (None, Some(scale)) => View::of_map(size, scale),
            (None, None) if moving => View::for_film(size),
            (None, None) => View::for_picture(size),
        }
    }
}

fn size(text: &str) -> Result<(u32, Option<u32>), String> {
    let sides = text.split(['x', 'X', '×']).map(|side| side.parse().ok().filter(|&side| side > 0));
    match sides.collect::<Option<Vec<u32>>>().as_deref() {
        Some(&[longer]) => Ok((longer, None)),
        Some(&[width, height]) => Ok((width, Some(height))),
        _ => Err(say!(cli::BAD_PICTURE_SIZE).word(report::language())),
    }
}

fn scale(text: &str) -> Result<f64, String> {
    let scale = text.parse().ok().filter(|scale| (1e-6..=View::LARGEST_SCALE).contains(scale));
    let most = View::LARGEST_SCALE as u32;
    scale.ok_or_else(|| say!(cli::BAD_PICTURE_SCALE, most = most).word(report::language()))
}

fn gif(run: &mut dyn Run, mut film: Film) -> Vec<u8> {
    let progress = ProgressBar::new(film.frames().into()).with_finish(ProgressFinish::AndClear);
    while film.advance(run) < 1.0 {
        progress.inc(1);
    }
    film.finish()
}

fn png(run: &mut dyn Run, view: &View, step: u32) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, view.width, view.height);
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(Renderer::default().draw(&run.scene(Moment::at(step)).0, view))?;
    writer.finish()?;
    Ok(bytes)
}

/// Writes beside `path` and then renames, so that `path` is never half written.
fn save(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let partial = path.with_added_extension(format!("{}.part", process::id()));
    fs::write(&partial, bytes)
        .and_then(|()| fs::rename(&partial, path))
        .inspect_err(|_| _ = fs::remove_file(&partial))
}
