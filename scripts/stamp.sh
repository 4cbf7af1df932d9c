#!/bin/sh
# Trunk's last step. It moves the site's files into a folder named after their contents, so an
# address never means two things and no cache, anywhere, can mix two builds. Only index.html and the
# service worker, which both name that folder, stay at a fixed address.
#
# Plain `trunk serve` runs this too, so it uses nothing beyond POSIX.
set -eu
export LC_ALL=C
cd "$TRUNK_STAGING_DIR"

files=$(find . -type f ! -name index.html ! -name '*.d.ts' | cut -c3- | sort)
sum=$({ echo "$files" | xargs cksum index.html; cksum <"$TRUNK_SOURCE_DIR/sw.js"; } | cksum)
folder=$(printf 'build-%08x' "${sum%% *}")

mkdir "$folder"
for entry in $(echo "$files" | cut -d/ -f1 | uniq); do
  mv "$entry" "$folder"
  sed -E "s#(src|href)=(\"?)(\./)?$entry#\1=\2$folder/$entry#g" index.html >index.new
  mv index.new index.html
done

sed -e "s#%FOLDER%#$folder#" -e "s#%FILES%#$(echo "$files" | paste -s -d ' ' -)#" \
  "$TRUNK_SOURCE_DIR/sw.js" >sw.js

# Other programs need an address for the module that outlives a build.
cat >gridlapse.js <<MODULE
export * from "./$folder/gridlapse.js";
export { default } from "./$folder/gridlapse.js";
MODULE
