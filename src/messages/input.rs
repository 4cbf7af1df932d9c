//! What the reader recognised, and what is wrong with a text.

catalogue! {}
