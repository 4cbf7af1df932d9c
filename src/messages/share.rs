//! Links that cannot be opened.

catalogue! {}
