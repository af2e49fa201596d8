#!/usr/bin/env bash
# Trunk's last step: it splits and shrinks the page's wasm, and versions the site.
set -euo pipefail

site="$TRUNK_STAGING_DIR"
app="$site/app"

edit() {
  sed -i.old "$2" "$1"
  rm "$1.old"
}

if [ -n "${TESSERA_SPLIT:-}" ]; then
  wasm-split-cli --out-name page "${CARGO_TARGET_DIR:-target}/wasm32-unknown-unknown/$TRUNK_PROFILE/page.wasm" "$app" >&2
  wasm-bindgen --target web --no-typescript --no-demangle --keep-lld-exports --out-dir "$app" "$app/page.wasm"
  rm "$app/page.wasm"
  edit "$site/index.html" 's|</head>|<link rel="modulepreload" href="app/__wasm_split.js"></head>|'
  # Streaming needs a host that knows the media type of wasm.
  edit "$app/__wasm_split.js" 's/WebAssembly.instantiateStreaming(src,/WebAssembly.instantiate(await (await src).arrayBuffer(),/'
fi

[ "$TRUNK_PROFILE" = release ] || exit 0

optimise() {
  wasm-opt "${@:2}" --strip-debug --strip-producers --enable-bulk-memory --enable-nontrapping-float-to-int \
    --enable-sign-ext --enable-reference-types --enable-multivalue --enable-mutable-globals "$1" -o "$1" ||
    echo "warning: ${1##*/} is left unoptimised. It needs wasm-opt from Binaryen 121 or later." >&2
}

# Little inlining, and like functions side by side, are what gzip does best with.
optimise "$app/page_bg.wasm" -Oz --flatten --rereloop -Oz -Oz --one-caller-inline-max-function-size=60 \
  --low-memory-unused --zero-filled-memory --reorder-functions-by-name
for wasm in "$app"/*.wasm; do
  case "$wasm" in
    */split_*) optimise "$wasm" -Oz ;;
    */decoder_bg.wasm | */solver_bg.wasm) optimise "$wasm" ;;
  esac
done
# Trunk's minifier cannot read what wasm-bindgen writes, so this drops comments and indentation.
edit "$app/page.js" 's/^ *//; /^\/[*\/]/d; /^\*/d; /^$/d'

# The wasm names each function that it imports with a hash, which gzip cannot shrink. A serial number
# of the same length leaves the binary valid.
if command -v perl >/dev/null; then
  perl -0777 -pi -e 's/__wbg_\w+_[0-9a-f]{16}/$name{$&} ||= sprintf "_%0*d", length($&) - 1, ++$count/ge' \
    "$app/page_bg.wasm" "$app/page.js"
fi

scripts/lib/version-site.sh "$site"
