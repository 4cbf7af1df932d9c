#!/usr/bin/env bash
# Leaves the site in dist/ and the CLI in target/release/.
source scripts/tools.sh

need_rust
trunk build --locked
# With the C library linked in, the CLI starts sooner and takes a megabyte less. Cargo can ask that of
# one binary only in this way.
linking=()
[[ ! -f $(cc -print-file-name=libc.a 2>/dev/null) ]] || linking=(-C target-feature=+crt-static)
cargo rustc --release --locked --bin gridlapse -- ${linking[@]+"${linking[@]}"}
