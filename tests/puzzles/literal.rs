//! The three puzzles with no shortcuts. It shares no code with the library.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

pub type Cell = (usize, usize);
pub type Cells = BTreeSet<Cell>;

#[derive(Clone, PartialEq, Eq)]
pub struct Grid(pub Vec<Vec<u8>>);

impl std::fmt::Debug for Grid {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.0.iter().try_for_each(|row| write!(formatter, "\n{}", String::from_utf8_lossy(row)))
    }
}

impl Grid {
    pub fn rows(&self) -> usize {
        self.0.len()
    }

    pub fn cols(&self) -> usize {
        self.0[0].len()
    }

    pub fn at(&self, (row, col): Cell) -> u8 {
        self.0[row][col]
    }

    pub fn set(&mut self, (row, col): Cell, symbol: u8) {
        self.0[row][col] = symbol;
    }

    pub fn all(&self) -> impl Iterator<Item = Cell> + use<> {
        let cols = self.cols();
        (0..self.rows()).flat_map(move |row| (0..cols).map(move |col| (row, col)))
    }

    pub fn cells(&self, symbols: &[u8]) -> Vec<Cell> {
        self.all().filter(|&cell| symbols.contains(&self.at(cell))).collect()
    }

    pub fn around(&self, (row, col): Cell) -> Vec<Cell> {
        let near = [
            (row.wrapping_sub(1), col),
            (row, col.wrapping_sub(1)),
            (row, col + 1),
            (row + 1, col),
        ];
        near.into_iter().filter(|&(row, col)| row < self.rows() && col < self.cols()).collect()
    }

    pub fn on_border(&self, cell: Cell) -> bool {
        self.around(cell).len() < 4
    }

    /// Moves needed to reach each cell that can be reached from `sources`.
    pub fn flood(&self, sources: &[Cell], blocked: &[u8]) -> BTreeMap<Cell, usize> {
        let mut moves: BTreeMap<Cell, usize> = sources.iter().map(|&cell| (cell, 0)).collect();
        let mut queue = VecDeque::from(sources.to_vec());
        while let Some(cell) = queue.pop_front() {
            for near in self.around(cell) {
                if !blocked.contains(&self.at(near)) && !moves.contains_key(&near) {
                    moves.insert(near, moves[&cell] + 1);
                    queue.push_back(near);
                }
            }
        }
        moves
    }

    /// Turns each `from` that is next to one of `sources` into `to`, and returns those cells.
    pub fn spread(&mut self, sources: &[u8], from: u8, to: u8) -> Cells {
        let near = self.cells(sources).into_iter().flat_map(|cell| self.around(cell));
        let changed: Cells = near.filter(|&cell| self.at(cell) == from).collect();
        for &cell in &changed {
            self.set(cell, to);
        }
        changed
    }

    pub fn is_diagonal(&self, (row, col): Cell) -> bool {
        let wall = |down, right| self.at((row + down, col + right)) == b'#';
        wall(0, 0) == wall(1, 1) && wall(0, 1) == wall(1, 0) && wall(0, 0) != wall(0, 1)
    }

    pub fn has_diagonal(&self) -> bool {
        self.all().any(|(row, col)| {
            row + 1 < self.rows() && col + 1 < self.cols() && self.is_diagonal((row, col))
        })
    }

    pub fn is_connected(&self) -> bool {
        let empty = self.cells(b".SF");
        self.flood(&empty[..1], b"#").len() == empty.len()
    }

    pub fn is_thin(&self, wall: Cell) -> bool {
        let sides: Vec<bool> =
            self.around(wall).into_iter().map(|cell| self.at(cell) == b'#').collect();
        sides == [true, false, false, true] || sides == [false, true, true, false]
    }

    pub fn without(&self, wall: Cell) -> Self {
        let mut grid = self.clone();
        grid.set(wall, b'.');
        grid
    }

    pub fn is_removable(&self, wall: Cell) -> bool {
        !self.on_border(wall) && !self.is_thin(wall) && {
            let after = self.without(wall);
            !after.has_diagonal() && after.is_connected()
        }
    }

    pub fn distance(&self) -> usize {
        self.flood(&self.cells(b"S"), b"#")[&self.cells(b"F")[0]]
    }
}

/// The map before any removal and after each, and the walls removed.
pub fn reduce(grid: &Grid) -> (Vec<Grid>, Vec<Cell>) {
    let (mut states, mut walls) = (vec![grid.clone()], Vec::new());
    loop {
        let grid = &states[walls.len()];
        let Some(wall) = grid.cells(b"#").into_iter().find(|&wall| grid.is_removable(wall)) else {
            return (states, walls);
        };
        states.push(grid.without(wall));
        walls.push(wall);
    }
}

/// The state at the end of a second.
pub struct Second {
    /// The walls and the fire.
    pub grid: Grid,
    pub burnt: Cells,
    pub people: Cells,
}

/// Every second up to the one in which the person leaves or is trapped, and whether they leave.
pub fn fire(grid: &Grid) -> (Vec<Second>, bool) {
    let start = grid.cells(b"@")[0];
    let (mut grid, mut reached) = (grid.without(start), Cells::from([start]));
    let mut seconds =
        vec![Second { grid: grid.clone(), burnt: Cells::new(), people: reached.clone() }];
    loop {
        let before = &seconds[seconds.len() - 1].people;
        let leaves = before.iter().any(|&cell| grid.on_border(cell));
        let burnt = grid.spread(b"*", b'.', b'*');
        let moves = before.iter().flat_map(|&cell| grid.around(cell));
        let people: Cells = moves
            .filter(|&cell| !leaves && grid.at(cell) == b'.' && reached.insert(cell))
            .collect();
        let ended = people.is_empty();
        seconds.push(Second { grid: grid.clone(), burnt, people });
        if ended {
            return (seconds, leaves);
        }
    }
}

/// The lake on each day up to the one on which the swans can meet.
pub fn swans(grid: &Grid) -> Vec<Grid> {
    let (swans, mut grid, mut days) = (grid.cells(b"L"), grid.clone(), Vec::new());
    loop {
        days.push(grid.clone());
        if grid.flood(&swans[..1], b"X").contains_key(&swans[1]) {
            return days;
        }
        grid.spread(b".L", b'X', b'.');
    }
}
