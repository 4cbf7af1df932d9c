//! Map Reduce as the statement tells it, with a search after each removal.

use std::collections::{BTreeSet, VecDeque};

use crate::{Cell, Grid, Input, around, find};

pub fn main(input: &mut Input, bug: &str) {
    for case in 1..=input.number() {
        let (rows, cols, target) = (input.number(), input.number(), input.number());
        let mut grid = input.grid(rows, cols);
        let ends = [find(&grid, b'S')[0], find(&grid, b'F')[0]];
        let least = ends[0].0.abs_diff(ends[1].0) + ends[0].1.abs_diff(ends[1].1);
        let most = if bug == "no-ceiling" { usize::MAX } else { distance(&grid, ends) };
        if !(least..=most).contains(&target) || target % 2 != least % 2 && bug != "any-parity" {
            println!("Case #{case}: IMPOSSIBLE");
            continue;
        }
        let (mut queue, mut last) = (BTreeSet::new(), (0, 0));
        while distance(&grid, ends) > target {
            if bug != "stale-queue" {
                queue.clear();
            }
            queue.extend(
                find(&grid, b'#').into_iter().filter(|&wall| is_removable(&grid, wall, bug)),
            );
            let next = match bug {
                "sweeps" => queue.range(last..).next().or(queue.first()),
                "leftmost-first" => queue.iter().min_by_key(|wall| wall.1),
                _ => queue.first(),
            };
            last = *next.unwrap();
            queue.remove(&last);
            grid[last.0][last.1] = b'.';
        }
        println!("Case #{case}: POSSIBLE\n{}", String::from_utf8_lossy(&grid.join(&b'\n')));
    }
}

fn is_removable(grid: &Grid, (row, col): Cell, bug: &str) -> bool {
    if around(grid, (row, col)).count() < 4 {
        return false;
    }
    let wall = |row: usize, col: usize| grid[row][col] == b'#';
    let (up, down) = (wall(row - 1, col), wall(row + 1, col));
    let (left, right) = (wall(row, col - 1), wall(row, col + 1));
    let corners = [(row - 1, col - 1), (row - 1, col + 1), (row + 1, col - 1), (row + 1, col + 1)];
    let diagonal = corners.iter().any(|&(r, c)| !wall(r, c) && wall(r, col) && wall(row, c));
    let thin = up == down && left == right && up != left && bug != "no-rule-three";
    !(up && down && left && right || diagonal || thin)
}

fn distance(grid: &Grid, [start, finish]: [Cell; 2]) -> usize {
    let (mut grid, mut queue) = (grid.clone(), VecDeque::from([(start, 0)]));
    loop {
        let (cell, moves) = queue.pop_front().unwrap();
        if cell == finish {
            return moves;
        }
        for (row, col) in around(&grid, cell) {
            if grid[row][col] != b'#' {
                grid[row][col] = b'#';
                queue.push_back(((row, col), moves + 1));
            }
        }
    }
}
