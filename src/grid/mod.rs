//! Positions, maps, bit planes, and the wave that every puzzle runs on.

mod arrivals;
mod dash;
mod flood;
mod layers;
mod map;
mod pack;
mod plane;
mod pos;
mod route;
pub(crate) mod tile;
mod wave;

pub use arrivals::Arrivals;
pub use dash::{Dash, Search, corridors, search};
pub use flood::Flood;
pub use layers::Layers;
pub use map::Map;
pub use plane::Plane;
pub use pos::{Pos, Size};
pub use route::{Trail, shortest_route};
pub use wave::Wave;

/// The time of a cell to which a thing never happens. It is later than every real time.
pub const NEVER: u32 = u32::MAX;

/// As `vec![0; len]`. For a tiny map that is slow: glibc's `calloc` skips its cache of small blocks.
fn zeros<T: Copy + Default>(len: usize) -> Vec<T> {
    const TINY: usize = 64;
    if len <= TINY {
        std::hint::black_box(&[T::default(); TINY])[..len].to_vec()
    } else {
        vec![T::default(); len]
    }
}
