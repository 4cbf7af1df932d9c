//! Times the iterator of steps over the first case on standard input, for `./dev bench drain`.

use std::{error::Error, hint::black_box, io, time::Instant};

use gridlapse::Document;

fn main() -> Result<(), Box<dyn Error>> {
    let document = Document::read(io::read_to_string(io::stdin())?, None)?;
    let board = document.board(0)?;
    let mut best = f64::INFINITY;
    for _ in 0..5 {
        let start = Instant::now();
        board.steps().for_each(|step| drop(black_box(step)));
        best = best.min(start.elapsed().as_secs_f64());
    }
    println!("{}", best * 1e3);
    Ok(())
}
