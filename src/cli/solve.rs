//! `gridlapse solve`. Cases are independent, so they are solved on all cores.

use std::{
    io::{self, Write},
    process::ExitCode,
    thread,
};

use gridlapse::{Document, problem::Problem};
use rayon::prelude::*;

use crate::{
    failure::{Failure, Outcome},
    source::Source,
};

/// Below this many bytes, starting threads takes longer than solving.
const WORTH_THREADS: usize = 64 << 10;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
}

pub fn run(arguments: &Arguments) -> Outcome {
    keep_freed_memory();
    let document = arguments.source.open()?;
    // Nothing is printed unless every case has an answer, so a part is never taken for the whole.
    let outputs = solve(&document).map_err(Failure::within(&document))?;
    let mut stdout = io::stdout().lock();
    outputs.iter().try_for_each(|output| stdout.write_all(output))?;
    Ok(ExitCode::SUCCESS)
}

/// glibc hands each case's planes back to the kernel, and the next case has to fault them in again.
fn keep_freed_memory() {
    // SAFETY: this only sets two of the allocator's thresholds, before any other thread starts.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    unsafe {
        libc::mallopt(libc::M_TRIM_THRESHOLD, 64 << 20);
        libc::mallopt(libc::M_MMAP_THRESHOLD, 32 << 20);
    }
}

/// The judge's output, in pieces.
fn solve(document: &Document) -> Result<Vec<Vec<u8>>, Problem> {
    let worth_threads = document.case_count() > 1
        && document.text().len() >= WORTH_THREADS
        && thread::available_parallelism().is_ok_and(|cores| cores.get() > 1);
    if !worth_threads {
        return Ok(vec![document.output()?.into_bytes()]);
    }
    document.check_read()?;
    let pieces =
        (0..document.case_count()).into_par_iter().try_fold(Vec::new, |mut piece, index| {
            document.answer(index)?.write(index + 1, &mut piece);
            Ok(piece)
        });
    // Collected twice, so that the error is the first case's and not the first thread's.
    pieces.collect::<Vec<_>>().into_iter().collect()
}
