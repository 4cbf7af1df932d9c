//! The examples, and the kinds of generated map.

catalogue! {}
