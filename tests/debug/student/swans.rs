//! The lake, day by day, with a queue for today and one for tomorrow.

use std::{collections::VecDeque, mem};

use crate::{Cell, Grid, Input, around, find};

pub fn main(input: &mut Input, bug: &str) {
    let (rows, cols) = (input.number(), input.number());
    let lake = input.grid(rows, cols);
    let swans = find(&lake, b'L');
    let day = match bug {
        "half-the-ice" => fewest_ice(&lake, &swans).div_ceil(2),
        // The ice next to a swan always melts in time, so nothing holds a slow swan back.
        "slow-swans" => swans[0].0.abs_diff(swans[1].0).midpoint(swans[0].1.abs_diff(swans[1].1)),
        _ => meet(lake, &swans, bug),
    };
    println!("{day}");
}

fn meet(mut lake: Grid, swans: &[Cell], bug: &str) -> usize {
    let mut water = find(&lake, b'.');
    if bug != "swan-is-dry" {
        water.extend(swans);
    }
    let mut seen = vec![vec![false; lake[0].len()]; lake.len()];
    let (mut shore, mut day) = (vec![swans[0]], 0);
    loop {
        let mut today =
            if bug == "melt-first" && day == 0 { vec![] } else { mem::take(&mut shore) };
        while let Some(cell) = today.pop() {
            if cell == swans[1] {
                return day;
            } else if lake[cell.0][cell.1] == b'X' {
                shore.push(cell);
                continue;
            }
            today
                .extend(around(&lake, cell).filter(|&(r, c)| !mem::replace(&mut seen[r][c], true)));
        }
        for cell in mem::take(&mut water) {
            for (row, col) in around(&lake, cell) {
                if lake[row][col] == b'X' {
                    lake[row][col] = b'.';
                    water.push((row, col));
                }
            }
        }
        day += 1;
    }
}

fn fewest_ice(lake: &Grid, swans: &[Cell]) -> usize {
    let mut seen = vec![vec![false; lake[0].len()]; lake.len()];
    let mut queue = VecDeque::from([(swans[0], 0)]);
    loop {
        let (cell, ice) = queue.pop_front().unwrap();
        if cell == swans[1] {
            return ice;
        }
        for (row, col) in around(lake, cell) {
            match (mem::replace(&mut seen[row][col], true), lake[row][col]) {
                (true, _) => {}
                (_, b'X') => queue.push_back(((row, col), ice + 1)),
                _ => queue.push_front(((row, col), ice)),
            }
        }
    }
}
