//! The swans puzzle.

catalogue! {}
