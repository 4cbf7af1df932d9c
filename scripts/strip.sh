#!/bin/sh
# Takes the comments and the indentation out of the scripts that Trunk has staged. Types are
# written in comments, so these are about a third of what a browser would download.
#
# It reads lines, not JavaScript: a string must not span lines, nor hold the mark that opens a
# comment. The browser tests run on what it leaves.
#
# It also joins the page's stylesheets, which compress better as one.
set -eu
cd "$TRUNK_STAGING_DIR"

find . -name '*.js' | while read -r script; do
  sed -E -e 's#/\*\*([^*]|\*[^/])*\*/ ?##g' -e '/^ *\/\*\*/,/\*\//d' -e 's/^ +//' -e '/^(\/\/.*)?$/d' \
    "$script" >"$script.new"
  mv "$script.new" "$script"
done

for sheet in layout stage sides; do
  cat "$sheet.css" >>base.css
  rm "$sheet.css"
  sed -E "s#<link[^>]*[/=\"]$sheet\.css[^>]*>##" index.html >index.new
  mv index.new index.html
done
