//! The page's own labels.

catalogue! {}
