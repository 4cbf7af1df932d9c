//! Verdicts on an output, and the mistakes that explain it.

catalogue! {}
