//! Symbols to bits.
//!
//! A tile's byte is a column, so packing needs no shuffle: compare sixteen symbols of each of eight
//! rows, give each row its bit, and the sixteen bytes are two finished tiles.

use wide::u8x16;

use super::{Map, Plane};

impl Plane {
    /// The cells of `map` that hold `symbol`.
    pub fn of(map: &Map, symbol: u8) -> Self {
        let mut plane = Self::empty(map.size());
        let (wanted, (bytes, stride)) = (u8x16::splat(symbol), map.span());
        for top in (0..map.size().rows).step_by(8) {
            let (columns, rows) = plane.band(top);
            let rows = u8x16::splat(rows);
            // Sixteen columns of the band. Rows and columns past the map's edge are read and dropped.
            let pack = |col: usize| {
                let mut packed = u8x16::from_array([0; 16]);
                for row in (0..8).rev() {
                    let found = sixteen(bytes, (top as usize + row) * stride + col).simd_eq(wanted);
                    packed = packed + packed - found; // Shifts, and adds 1 where `found` is all ones.
                }
                (packed & rows).to_array()
            };
            let (whole, rest) = columns.as_chunks_mut::<16>();
            for (at, chunk) in whole.iter_mut().enumerate() {
                *chunk = pack(16 * at);
            }
            rest.copy_from_slice(&pack(16 * whole.len())[..rest.len()]);
        }
        plane
    }
}

/// The sixteen bytes from `at`, with zeros for any past the end.
#[inline(always)]
fn sixteen(bytes: &[u8], at: usize) -> u8x16 {
    #[cold]
    #[inline(never)]
    fn padded(rest: &[u8]) -> [u8; 16] {
        let mut padded = [0; 16];
        padded[..rest.len()].copy_from_slice(rest);
        padded
    }
    u8x16::from_array(match bytes.get(at..at + 16).and_then(<[u8]>::first_chunk) {
        Some(&whole) => whole,
        None if at < bytes.len() => padded(&bytes[at..]),
        None => [0; 16],
    })
}
