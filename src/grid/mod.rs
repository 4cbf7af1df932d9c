//! Positions, maps, bit planes, and the wave that every puzzle runs on.

mod map;
mod plane;
mod pos;

pub use map::Map;
pub use plane::Plane;
pub use pos::{Pos, Size};

/// The time of a cell to which a thing never happens. It is later than every real time.
pub const NEVER: u32 = u32::MAX;
