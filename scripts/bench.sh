#!/usr/bin/env bash
# Builds everything as it is shipped, and measures it against its goals.
source scripts/tools.sh

need_node
if [[ ${1:-} != --list ]]; then
  for tool in python3 g++ taskset /usr/bin/time; do
    has "$tool" || fail "The benchmarks need Linux, with $tool."
  done
  need_chromium
  bash scripts/build.sh
fi
exec node benches/run.js "$@"
