#!/usr/bin/env bash
# Trunk's last step: it splits and shrinks the page's wasm, and versions the site.
set -euo pipefail

site="$TRUNK_STAGING_DIR"
app="$site/app"
built="${CARGO_TARGET_DIR:-target}/wasm32-unknown-unknown/$TRUNK_PROFILE"

edit() {
  sed -i.old "$2" "$1"
  rm "$1.old"
}

if [ -n "${TESSERA_SPLIT:-}" ]; then
  wasm-split-cli --out-name page "$built/page.wasm" "$app" >&2
  wasm-bindgen --target web --no-typescript --no-demangle --keep-lld-exports --out-dir "$app" "$app/page.wasm"
  rm "$app/page.wasm"
  edit "$site/index.html" 's|</head>|<link rel="modulepreload" href="app/parts.js"></head>|'
  # Under a name that Jekyll does not drop, and with downloads that can be stopped.
  { echo 'import { download } from "./downloads.js";'; sed 's/= fetch(/= download(/' "$app/__wasm_split.js"; } >"$app/parts.js"
  rm "$app/__wasm_split.js"
  edit "$app/page.js" '/^import /s/__wasm_split.js/parts.js/'
  # Streaming needs a host that knows the media type of wasm.
  edit "$app/parts.js" 's/WebAssembly.instantiateStreaming(src,/WebAssembly.instantiate(await (await src).arrayBuffer(),/'
fi

cp -R "$built/locales" "$app"
cp "$app/page_bg.wasm" "$app/whole_bg.wasm"
languages=$(cd locales && printf "%s," *.json)
edit "$site/index.html" "s|@LANGUAGES@|${languages//.json/}|"

# Some chats show a link's picture only if its address is whole.
[ -z "${TESSERA_URL:-}" ] || edit "$site/index.html" "s|preview.jpg|${TESSERA_URL%/}/preview.jpg|"

[ "$TRUNK_PROFILE" = release ] || exit 0

features=(--enable-bulk-memory --enable-nontrapping-float-to-int --enable-sign-ext --enable-reference-types
  --enable-multivalue --enable-mutable-globals)

optimise() {
  wasm-opt "${@:2}" --strip-debug --strip-producers "${features[@]}" "$1" -o "$1" ||
    echo "warning: ${1##*/} is left unoptimised. It needs wasm-opt from Binaryen 121 or later." >&2
}

# Leptos's server functions export three stream classes that nothing here uses, and so keep their code.
if [ -n "${TESSERA_SPLIT:-}" ] && command -v wasm-metadce >/dev/null; then
  edit "$app/page.js" '/^export class IntoUnderlying/,/^if (Symbol.dispose)/d; /^const IntoUnderlying/,/^ *: new/d'
  names=$({ grep -oE 'wasm\.[A-Za-z0-9_]+' "$app/page.js" | cut -c 6-; grep -oE '__[a-z0-9_]+' "$app/parts.js"; } | sort -u)
  roots=$(for name in $names; do printf '{"name":"%s","export":"%s","root":true},' "$name" "$name"; done)
  echo "[${roots%,}]" >"$site/roots.json"
  wasm-metadce "${features[@]}" --graph-file "$site/roots.json" -g "$app/page_bg.wasm" -o "$app/page_bg.wasm" >/dev/null 2>&1 || true
  rm "$site/roots.json"
fi

if command -v perl >/dev/null && wasm-dis "${features[@]}" "$app/page_bg.wasm" -o "$site/page.wat" 2>/dev/null; then
  perl scripts/lib/trim-wat.pl "$site/page.wat" "$app/page.js" "$site/whole.wat"
  wasm-as "${features[@]}" "$site/whole.wat" -o "$app/whole_bg.wasm"
  wasm-as "${features[@]}" -g "$site/page.wat" -o "$app/page_bg.wasm"
fi

# Little inlining and few locals are what gzip does best with.
optimise "$app/page_bg.wasm" -Oz --gufa -Oz --flatten --rereloop -Oz -Oz --one-caller-inline-max-function-size=8 \
  --skip-pass={merge-similar-functions,local-cse,ssa-nomerge} --low-memory-unused --zero-filled-memory --reorder-functions-by-name
if command -v perl >/dev/null && wasm-dis "${features[@]}" "$app/page_bg.wasm" -o "$site/page.wat" 2>/dev/null; then
  perl scripts/lib/order-functions.pl "$app/page_bg.wasm" "$site/page.wat" | wasm-as "${features[@]}" - -o "$app/page_bg.wasm"
fi
rm -f "$site"/*.wat
for wasm in "$app"/*.wasm; do
  case "$wasm" in
    */split_* | */chunk_*) optimise "$wasm" -Oz ;;
    */artist_bg.wasm | */decoder_bg.wasm | */solver_bg.wasm) optimise "$wasm" ;;
  esac
done
# The loader's modules go as one, which is quicker to fetch and packs better.
for name in downloads words glimpse offline; do
  sed '/^import /d' "$app/$name.js" >>"$app/helpers.js"
  rm "$app/$name.js"
  for script in "$app"/{boot,page,parts}.js; do
    [ ! -f "$script" ] || edit "$script" "/^import /s|/$name.js|/helpers.js|"
  done
done
edit "$site/index.html" 's|/offline.js|/helpers.js|'
# Trunk's minifier cannot read what wasm-bindgen writes, so this drops comments and indentation.
for script in "$app"/*.js; do edit "$script" 's/^ *//; /^\/[*\/]/d; /^\*/d; /^$/d'; done
# No string in this one is ever shown.
edit "$app/page.js" 's/\([,:]\) /\1/g; s/ \([={]\) /\1/g; s/) {$/){/; s/arg\([0-9]\)/a\1/g'

scripts/lib/version-site.sh "$site"
