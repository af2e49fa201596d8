#!/usr/bin/env bash
# version-site.sh SITE names the site's folder of files after their content and tells the service
# worker, so that the files of two releases can never be mixed.
set -euo pipefail
cd "$1"

folder="app-$(find . -type f | LC_ALL=C sort | xargs cat | cksum | cut -d ' ' -f 1)"
mv app "$folder"
files=$(find "$folder" manifest.webmanifest -type f | LC_ALL=C sort | tr '\n' ' ')
sed -i.old "s|app/|$folder/|g; s|@FOLDER@|$folder|; s|@FILES@|${files% }|" index.html manifest.webmanifest sw.js
rm ./*.old
