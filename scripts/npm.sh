#!/usr/bin/env bash
# Lays out the npm package in target/npm/, around the very module that dist/ has.
source scripts/tools.sh

rm -rf target/npm
mkdir -p target/npm
cp npm/* LICENSE dist/gridlapse.d.ts dist/build-*/gridlapse{.js,_bg.wasm} target/npm
cp docs/javascript.md target/npm/README.md
version=$(locked_version gridlapse)
cd target/npm || exit
npm pkg set version="$version"
