#!/usr/bin/env bash
# Builds the three packages in target/packages/, then uses each as a stranger would: outside the
# checkout, with nothing but the package.
source scripts/tools.sh

root=$PWD
out=$root/target/packages
name=gridlapse-$(locked_version gridlapse)

build() {
  rm -rf "$out"
  mkdir -p "$out"
  trunk build --locked
  cp -R dist "$out/$name-site"
  cp LICENSE "$out/$name-site"
  tar -czf "$out/$name-site.tar.gz" -C "$out" "$name-site"
  rm -r "${out:?}/$name-site"

  # Installing it, below, is the verification.
  cargo package --locked --allow-dirty --no-verify --quiet --target-dir target
  cp "target/package/$name.crate" "$out"

  bash scripts/npm.sh
  npm pack --silent --pack-destination "$out" ./target/npm
}

try_site() {
  say "The site archive, behind a plain file server"
  tar -xzf "$out/$name-site.tar.gz"
  node "$root/tests/packages/site.js" "$name-site"
}

# Installs the CLI from the source that the arguments name, and has it solve a lake.
try_install() {
  say "cargo install $*"
  rm -rf installed
  cargo install --locked --quiet --root installed --target-dir "$root/target/install" "$@"
  [[ $(printf '1 12\nL.XXX..XXX.L\n' | installed/bin/gridlapse solve) == 2 ]] ||
    fail "The installed CLI gave a wrong answer."
}

try_npm() {
  say "The npm tarball, in a new project"
  mkdir project
  cd project || exit
  echo '{ "type": "module" }' >package.json
  cp "$root/tests/packages/consumer.ts" .
  npm install --silent --no-audit --no-fund "$out/$name.tgz"
  "$root/node_modules/.bin/tsc" --strict --module nodenext --target es2022 --lib es2022 consumer.ts
  node consumer.js
}

need_rust
need_node
need_chromium
build

elsewhere=$(mktemp -d)
trap 'rm -rf "$elsewhere"' EXIT
cd "$elsewhere" || exit
try_site
(try_npm)
tar -xzf "$out/$name.crate"
try_install --path "$name"
try_install --git "file://$root"

say "All three work"
ls -l "$out"
