#!/usr/bin/env bash
# Leaves the site in dist/ and the CLI in target/release/.
source scripts/tools.sh

need_rust
trunk build --locked
cargo build --release --locked
