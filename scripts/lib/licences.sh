#!/usr/bin/env bash
# Prints the licences of every crate that is compiled into the site.
set -euo pipefail

echo "Tessera is built with the crates below and with Rust's standard library (MIT OR Apache-2.0)."
cargo tree --locked --target wasm32-unknown-unknown --edges normal,no-proc-macro --prefix none --format '{p} {l}' |
  sed '/^tessera /d; s/ (\*)$//' | LC_ALL=C sort -u |
  while read -r name version licence; do
    printf '\n==== %s %s: %s\n' "$name" "$version" "$licence"
    for source in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/"$name-${version#v}"; do
      find "$source" -maxdepth 2 -type f \( -ipath '*/licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' \) -exec cat {} +
      break
    done
  done
