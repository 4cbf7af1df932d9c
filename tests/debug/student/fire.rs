//! The fire, second by second, on the grid itself.

use std::mem;

use crate::{Cell, Grid, Input, around, find};

pub fn main(input: &mut Input, bug: &str) {
    let mut fires = Vec::new();
    for _ in 0..input.number() {
        let (cols, rows) = (input.number(), input.number());
        let (rows, cols) = if bug == "sides-swapped" { (cols, rows) } else { (rows, cols) };
        let grid = input.grid(rows, cols);
        assert!(bug != "small-array" || rows <= 100, "index out of bounds");
        if bug != "queue-kept" {
            fires.clear();
        }
        fires.retain(|&(row, col)| row < rows && col < cols);
        fires.extend(find(&grid, b'*'));
        if bug == "one-fire" {
            fires.drain(..fires.len().saturating_sub(1));
        }
        match escape(grid, &mut fires, bug) {
            Some(seconds) => println!("{}", seconds - usize::from(bug == "last-step-uncounted")),
            None => println!("IMPOSSIBLE"),
        }
    }
}

/// Writes `symbol` on the cells next to `front` that hold one of `over`, and makes them the front.
fn advance(grid: &mut Grid, front: &mut Vec<Cell>, over: &[u8], symbol: u8) {
    for cell in mem::take(front) {
        for (row, col) in around(grid, cell) {
            if over.contains(&grid[row][col]) {
                grid[row][col] = symbol;
                front.push((row, col));
            }
        }
    }
}

fn escape(mut grid: Grid, fires: &mut Vec<Cell>, bug: &str) -> Option<usize> {
    let mut people = find(&grid, b'@');
    if bug == "never-is-zero" {
        let (mut burnt, mut front) = (grid.clone(), fires.clone());
        while !front.is_empty() {
            advance(&mut burnt, &mut front, b".@", b'*');
        }
        for (row, col) in find(&burnt, b'.') {
            grid[row][col] = b'#';
        }
    }
    let mut second = 1;
    while !people.is_empty() || bug == "endless" {
        let is_exit = |&cell: &Cell| around(&grid, cell).count() < 4;
        if people.iter().any(is_exit) && (second > 1 || bug != "exit-after-move") {
            return Some(second);
        }
        if bug == "person-first" {
            advance(&mut grid, &mut people, b".", b'@');
            advance(&mut grid, fires, b".@", b'*');
        } else {
            advance(&mut grid, fires, b".@", b'*');
            advance(&mut grid, &mut people, b".", b'@');
        }
        second += 1;
    }
    None
}
