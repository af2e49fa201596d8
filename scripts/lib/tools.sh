# shellcheck shell=bash
# Finds or installs the tools that the scripts need. Sourced; changes to the project's root.

set -euo pipefail
# It may be relative to where the script was called.
[[ "${TESSERA_GALLERY:-/}" == /* ]] || TESSERA_GALLERY="$PWD/$TESSERA_GALLERY"
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

# Outside the checkout, so that a fresh clone reuses it.
tools="${TESSERA_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/tessera}"
export PATH="$tools/cargo/bin:$PATH"

step() { printf '==> %s\n' "$*" >&2; }
have() { command -v "$1" >/dev/null 2>&1; }
fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

# Whether `rustc` is the pinned one, with the wasm32 target. Asking must not make rustup download it.
have_rust() {
  local pinned
  pinned=$(grep '^channel' rust-toolchain.toml | cut -d '"' -f 2)
  [[ "$(RUSTUP_AUTO_INSTALL=0 rustc --version 2>/dev/null)" == "rustc $pinned "* ]] &&
    [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown 2>/dev/null)" ]
}

# Older ones, such as the crate's and Debian 12's, cannot read what wasm-bindgen writes.
have_wasm_opt() {
  [ "$(wasm-opt --version 2>/dev/null | cut -d ' ' -f 3 | grep . || echo 0)" -ge 121 ]
}

need_wasm_opt() {
  have_wasm_opt && return
  export PATH="$tools/binaryen/node_modules/.bin:$PATH"
  have_wasm_opt && return
  step "Installing wasm-opt with npm"
  npm install --silent --prefix "$tools/binaryen" binaryen@121 >&2 ||
    fail "could not install wasm-opt. Put Binaryen 121 or later on PATH and try again."
}

# Tools run briefly, so a quick compile is worth more than a fast binary.
cargo_install() {
  step "Installing $1 with cargo (once; it takes a few minutes)"
  CARGO_TARGET_DIR="$tools/target" CARGO_PROFILE_RELEASE_OPT_LEVEL=0 CARGO_PROFILE_RELEASE_LTO=off \
    cargo install --force --root "$tools/cargo" "$@" ||
    fail "could not install $1. Install it yourself, put it on PATH and try again."
}

use_conda_tools() {
  local prefix="$tools/conda"
  if ! cmp -s environment.yml "$prefix/environment.yml"; then
    step "Installing Rust, Trunk and wasm-opt with micromamba"
    rm -rf "$prefix"
    micromamba create --quiet --yes --prefix "$prefix" --file environment.yml >&2 || return 1
    cp environment.yml "$prefix/environment.yml"
  fi
  export PATH="$prefix/bin:$PATH"
}

need_rust() {
  if ! { have_rust && have trunk && have_wasm_opt; } && have micromamba; then
    use_conda_tools || step "micromamba failed; trying rustup and cargo"
  fi
  if ! have_rust; then
    have rustup || fail "the Rust of rust-toolchain.toml is missing. Install https://rustup.rs and try again."
    step "Installing the Rust of rust-toolchain.toml with rustup"
    # The first form is that of rustup 1.28 and later.
    rustup toolchain install >&2 || rustup show >&2 || true
    have_rust || fail "could not get the Rust of rust-toolchain.toml. Check that rustup's cargo is first on PATH."
  fi
  have cc || fail "a C compiler is missing. Install one (Debian: build-essential; macOS: xcode-select --install)."
}

# The tools that may have to be compiled.
need_wasm_tools() {
  need_rust
  have trunk || cargo_install trunk --version 0.21.14 --locked
  have wasm-split-cli || cargo_install wasm_split_cli_support --version 0.2.4 --features build-binary

  # The command must be the very version of the library.
  local library
  library=$(cargo pkgid wasm-bindgen)
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen ${library##*@}" ] ||
    cargo_install wasm-bindgen-cli --version "${library##*@}" --bin wasm-bindgen --no-default-features
}

need_build_tools() {
  need_wasm_tools
  need_node_packages scripts
  need_wasm_opt
  export TESSERA_SPLIT=1
  # Panic messages name source files; this keeps the builder's own folders out of the site.
  local cargo_home="${CARGO_HOME:-$HOME/.cargo}"
  [[ "$cargo_home" == *" "* ]] ||
    export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="--remap-path-prefix=$cargo_home=cargo"
}

# build_site FOLDER
build_site() {
  [ -d "${TESSERA_GALLERY:-.}" ] || fail "TESSERA_GALLERY is $TESSERA_GALLERY, which is no folder."
  [[ "${TESSERA_RELAY:-http://}" =~ ^(https?://|\.?/) ]] ||
    fail "TESSERA_RELAY is $TESSERA_RELAY. Give a whole address, such as https://relay.example.org/."
  need_build_tools
  step "Building the site (the first time takes a few minutes)"
  trunk build --release --dist "$1"
  node scripts/site/finish.js "$1"
}

# Prints the binary's path.
build_relay() {
  need_rust
  step "Building the relay"
  cargo build --locked --profile relay --package tessera-relay >&2 || fail "could not build the relay."
  echo "${CARGO_TARGET_DIR:-target}/relay/tessera-relay"
}

# Installs Debian packages, where that is possible without asking for a password.
apt_install() {
  have apt-get || return 1
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  if [ "$(id -u)" != 0 ]; then
    sudo -n true 2>/dev/null || return 1
    as_root=(sudo "${as_root[@]}")
  fi
  step "Installing $* with apt"
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

# need_program COMMAND PACKAGE…
need_program() {
  have "$1" || apt_install "${@:2}" || fail "$1 is missing. Install it (Debian: ${*:2}) and try again."
}

# need_node_packages FOLDER installs what FOLDER/package.json lists.
need_node_packages() {
  need_program npm nodejs npm
  cmp -s "$1/package-lock.json" "$1/node_modules/.installed-lock.json" && return
  step "Installing the Node packages of $1/"
  npm ci --prefix "$1" --ignore-scripts --no-audit --no-fund >&2
  cp "$1/package-lock.json" "$1/node_modules/.installed-lock.json"
}

need_lint_tools() {
  need_rust
  need_node_packages scripts
  export PATH="$PWD/scripts/node_modules/.bin:$PATH"
  need_program shellcheck shellcheck
  have leptosfmt || cargo_install leptosfmt --version 0.1.33
}

need_browser_tools() {
  need_node_packages scripts
  need_node_packages tests
  if [ -z "${CHROMIUM:-}" ]; then
    # The headless shell runs the tests twice as fast as the whole browser.
    have chromium-headless-shell || apt_install chromium-headless-shell fonts-dejavu-core || true
    CHROMIUM=$(command -v chromium-headless-shell || command -v chromium || command -v chromium-browser || command -v google-chrome) ||
      fail "Chromium is missing. Install it (Debian: chromium), or set CHROMIUM to its path, and try again."
  fi
  export CHROMIUM
}

# Without them, the test that no language overflows would measure empty boxes.
want_fonts() {
  { have fc-list && [ -n "$(fc-list :lang=ko)" ] && [ -n "$(fc-list :lang=hi)" ]; } ||
    apt_install fontconfig fonts-noto-cjk fonts-lohit-deva || step "Could not install fonts for Chinese, Japanese, Korean and Hindi"
}

# Firefox and WebKitGTK. Their tests skip, or under CI fail, if these cannot be had.
want_other_engines() {
  have firefox-esr || have firefox || apt_install firefox-esr || step "Could not install Firefox"
  { have WebKitWebDriver && have Xvfb; } || apt_install webkit2gtk-driver xvfb || step "Could not install WebKitGTK"
}

want_geckodriver() {
  export PATH="$PATH:$tools/gecko/bin"
  if ! have geckodriver; then
    step "Installing geckodriver"
    { have micromamba && micromamba create --quiet --yes --prefix "$tools/gecko" --channel conda-forge geckodriver >&2; } ||
      cargo install --root "$tools/gecko" geckodriver || step "Could not install geckodriver"
  fi
}

# For the tests of the store that relays share. conda-forge's comes first, since Debian's is set up as a service.
need_valkey() {
  export PATH="$PATH:$tools/valkey/bin"
  have valkey-server || have redis-server && return
  step "Installing Valkey"
  { have micromamba && micromamba create --quiet --yes --prefix "$tools/valkey" --channel conda-forge valkey-server >&2; } ||
    need_program redis-server redis-server
}
