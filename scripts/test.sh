#!/usr/bin/env bash
# Runs every lint and test, the quickest first, and stops at the first part that fails.
source scripts/tools.sh

test_lint() {
  need_node
  say "Lints"
  cargo fmt --check
  npm run --silent lint
  cargo clippy --locked --all-targets -- -D warnings
  local wasm=(--locked --target wasm32-unknown-unknown --no-default-features)
  cargo clippy "${wasm[@]}" --lib -- -D warnings
  cargo clippy "${wasm[@]}" --features lean --bin gridlapse-lean -- -D warnings
  cargo fmt --check --manifest-path .fuzz/Cargo.toml
  cargo clippy --manifest-path .fuzz/Cargo.toml --target-dir target --no-default-features -- -D warnings
  if provide_script_linters; then
    shellcheck --external-sources dev .ci/run scripts/*.sh
    actionlint .github/workflows/*.yml
  else
    say "Skipped shellcheck and actionlint: install them, or micromamba to fetch them"
  fi
}

test_rust() {
  say "Rust tests and doctests"
  cargo test --locked --no-fail-fast
}

test_site() {
  need_node
  need_chromium
  provide_firefox || say "Firefox is not on PATH, so its test will be skipped"
  say "The site and its types"
  trunk build --locked
  npm run --silent types
  say "The wasm module in Node"
  bash scripts/npm.sh
  node --test --test-reporter spec 'tests/node/*.test.js'
  say "Browser tests"
  npm test
}

[[ $# -gt 0 ]] || set -- lint rust site
for part; do
  has "test_$part" || fail "There is no part named $part. The parts are lint, rust and site."
done
need_rust
for part; do "test_$part"; done
