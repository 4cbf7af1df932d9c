//! Feeds the reader arbitrary bytes. `docs/input.md` says how to run it.

#![no_main]

#[path = "../../tests/input/invariants.rs"]
mod invariants;

libfuzzer_sys::fuzz_target!(|text: &[u8]| invariants::check(text));
