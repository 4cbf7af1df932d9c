//! The Map Reduce puzzle.

catalogue! {}
