//! Generators, checks of outputs and prints, mistakes, and the hunt.

mod generate;
