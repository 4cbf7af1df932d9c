//! The order in which walls go, in time linear in the map.
//!
//! A sweep passes over the map in reading order. A removal can only free its eight neighbours: those
//! ahead of the sweep will be seen anyway, and those behind it wait in a heap, topmost first.

use std::{cmp::Reverse, collections::BinaryHeap, iter::FusedIterator};

use wide::u16x8;

use super::rule::REMOVABLE;
use crate::grid::Map;

/// In a block, the bit of its own middle cell.
const MIDDLE: u16 = 1 << 4;

/// Every inner wall of a nice map, as `row * cols + col`, in the order of the procedure.
#[derive(Debug)]
pub struct Order {
    /// For each cell, which cells of its 3×3 block are empty. A border cell's own bit is always
    /// set, which keeps it from being removed.
    blocks: Vec<u16>,
    cols: usize,
    /// The first cell that the sweep has not passed.
    sweep: usize,
    /// Walls behind the sweep that were removable when they were put here.
    behind: BinaryHeap<Reverse<u32>>,
    /// The least of those, kept out of the heap: it is nearly always the next to go.
    freed: Option<u32>,
}

impl Order {
    pub fn new(map: &Map) -> Self {
        let (rows, cols) = (map.size().rows as usize, map.size().cols as usize);
        let mut blocks = vec![MIDDLE; rows * cols];
        // For each column, which of the last three rows are empty there, as bits 0, 3 and 6.
        let mut columns = vec![0_u16; cols + 16];
        let mut row_blocks = vec![0_u16; cols + 8];
        for (row, symbols) in map.rows().enumerate() {
            for (column, &symbol) in columns.iter_mut().zip(symbols) {
                *column = *column >> 3 | u16::from(symbol != b'#') << 6;
            }
            if row >= 2 {
                let lanes = |at: usize| u16x8::from(&columns[at..at + 8]);
                for (at, eight) in row_blocks.as_chunks_mut::<8>().0.iter_mut().enumerate() {
                    *eight =
                        (lanes(8 * at) | lanes(8 * at + 1) << 1_u32 | lanes(8 * at + 2) << 2_u32)
                            .to_array();
                }
                blocks[(row - 1) * cols + 1..row * cols - 1]
                    .copy_from_slice(&row_blocks[..cols - 2]);
            }
        }
        Self { blocks, cols, sweep: 0, behind: BinaryHeap::new(), freed: None }
    }

    #[inline]
    fn is_removable(block: u16) -> bool {
        REMOVABLE[usize::from(block) % REMOVABLE.len()]
    }

    #[inline]
    fn topmost_removable(&mut self) -> Option<usize> {
        if let Some(wall) = self.freed.take() {
            if self.behind.peek().is_none_or(|&Reverse(other)| wall <= other) {
                return Some(wall as usize);
            }
            self.behind.push(Reverse(wall));
        }
        while let Some(Reverse(wall)) = self.behind.pop() {
            if Self::is_removable(self.blocks[wall as usize]) {
                return Some(wall as usize);
            }
        }
        let ahead = self.blocks[self.sweep..].iter().position(|&block| Self::is_removable(block));
        self.sweep = ahead.map_or(self.blocks.len(), |ahead| self.sweep + ahead + 1);
        ahead.map(|_| self.sweep - 1)
    }

    #[inline]
    fn remove(&mut self, wall: usize) {
        let corner = wall - self.cols - 1;
        let mut removable = 0_u32;
        for row in 0..3 {
            let blocks = &mut self.blocks[corner + row * self.cols..][..3];
            for (col, block) in blocks.iter_mut().enumerate() {
                let place = 3 * row + col;
                *block |= 1 << (8 - place);
                removable |= u32::from(Self::is_removable(*block)) << place;
            }
        }
        while removable != 0 {
            let place = removable.trailing_zeros() as usize;
            let near = corner + place / 3 * self.cols + place % 3;
            if near >= self.sweep {
                break;
            }
            match self.freed {
                None => self.freed = Some(near as u32),
                Some(_) => self.behind.push(Reverse(near as u32)),
            }
            removable &= removable - 1;
        }
    }
}

impl Iterator for Order {
    type Item = u32;

    #[inline]
    fn next(&mut self) -> Option<u32> {
        let wall = self.topmost_removable()?;
        self.remove(wall);
        Some(wall as u32)
    }
}

impl FusedIterator for Order {}
