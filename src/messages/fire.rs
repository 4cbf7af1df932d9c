//! The fire puzzle.

catalogue! {}
