//! Solutions as a student would write them, each with one bug to choose: `student PUZZLE [BUG]`.
//! They share no code with the library, so they also check its simulators.

mod fire;
mod reduce;
mod swans;

use std::{
    env,
    io::{self, Read},
    str::SplitAsciiWhitespace,
};

type Grid = Vec<Vec<u8>>;
type Cell = (usize, usize);

struct Input<'a>(SplitAsciiWhitespace<'a>);

impl Input<'_> {
    fn number(&mut self) -> usize {
        self.0.next().unwrap().parse().unwrap()
    }

    fn grid(&mut self, rows: usize, cols: usize) -> Grid {
        (0..rows).map(|_| self.0.next().unwrap().as_bytes()[..cols].to_vec()).collect()
    }
}

fn find(grid: &Grid, symbol: u8) -> Vec<Cell> {
    let cells = (0..grid.len()).flat_map(|row| (0..grid[0].len()).map(move |col| (row, col)));
    cells.filter(|&(row, col)| grid[row][col] == symbol).collect()
}

fn around(grid: &Grid, (row, col): Cell) -> impl Iterator<Item = Cell> + use<> {
    let (rows, cols) = (grid.len(), grid[0].len());
    [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)]
        .into_iter()
        .filter(move |&(row, col)| row < rows && col < cols)
}

fn main() {
    let arguments: Vec<String> = env::args().collect();
    let bug = arguments.get(2).map_or("", String::as_str);
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let mut input = Input(text.split_ascii_whitespace());
    match arguments[1].as_str() {
        "fire" => fire::main(&mut input, bug),
        "swans" => swans::main(&mut input, bug),
        _ => reduce::main(&mut input, bug),
    }
}
