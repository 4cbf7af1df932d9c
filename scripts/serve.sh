#!/usr/bin/env bash
# Serves the page, and rebuilds it when a file changes.
source scripts/tools.sh

need_rust
exec trunk serve "$@"
