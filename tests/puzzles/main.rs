//! The solvers against the rules read literally: answers, every step, and every explanation.

mod fire;
mod literal;
mod reduce;
mod support;
mod swans;
mod wave;
mod wording;
