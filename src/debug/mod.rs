//! Why an answer is wrong. Nothing here reads, writes or runs anything, or names a puzzle.
//!
//! | to | use |
//! | --- | --- |
//! | judge an output | [`check`] |
//! | name the mistake behind it | [`diagnose`] |
//! | play that beside the right run | [`Comparison`] |
//! | find where printed grids or tables go astray | [`prints`] |
//! | make inputs for a program, and shrink one that it fails | `hunt` |

mod compare;
mod diagnosis;
#[cfg(not(target_arch = "wasm32"))]
pub mod hunt;
mod output;
pub mod prints;
mod verdict;

pub use compare::Comparison;
pub use diagnosis::{Diagnosis, Fit, diagnose};
pub use output::{Output, Printed};
pub use verdict::{Case, Report, Verdict, cases, check};
