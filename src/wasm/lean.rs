//! The wasm module that the page starts with: the library's exports, less the tools.
//!
//! It is a binary only so that Trunk gives it a name of its own, and so that it gets link-time
//! optimisation, which Cargo skips for a library that is also an `rlib`.

use gridlapse as _;

fn main() {}
