# shellcheck shell=bash
# Sourced by the other scripts. Finds each tool, or installs it in a cache outside the checkout.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

export SIX_TWENTIES_CACHE="${SIX_TWENTIES_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/six-twenties}"
cache=$SIX_TWENTIES_CACHE
wasm_target=wasm32-unknown-unknown
bindgen=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
mkdir -p "$cache"
PATH="$cache/conda/bin:$cache/cargo/bin:$cache/wasm-bindgen-$bindgen/bin:$PATH:$cache/python/bin"

# Panic locations would otherwise carry this machine's paths into the wasm.
export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="--cfg erase_components --remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}/registry/src="

# Trunk reads NO_COLOR as a boolean, and refuses the usual 1.
if [ -n "${NO_COLOR:-}" ]; then export NO_COLOR=true; else unset NO_COLOR; fi

has() { command -v "$1" >/dev/null; }

lacking() {
  echo "Please install $1, then run this again." >&2
  exit 1
}

case $OSTYPE in
  msys* | cygwin*) lacking "WSL (https://learn.microsoft.com/windows/wsl/install) and clone the project inside it" ;;
esac

# is_at_least VERSION COMMAND: by the first number with a dot that COMMAND --version prints.
is_at_least() {
  local found
  found=$("$2" --version 2>/dev/null | grep -oE '[0-9]+(\.[0-9]+)+' | head -n 1) || return 1
  [ "$(printf '%s\n' "$1" "$found" | sort -V | head -n 1)" = "$1" ]
}

from_conda() {
  local verb=create
  [ -d "$cache/conda/conda-meta" ] && verb=install
  micromamba "$verb" --quiet --yes --prefix "$cache/conda" --override-channels --channel conda-forge "$@"
  hash -r
}

need_rust() {
  local least
  least=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
  if is_at_least "$least" rustc && [ -d "$(rustc --print target-libdir --target $wasm_target)" ]; then
    return
  elif has micromamba; then
    from_conda rust=1.96.0 rust-std-$wasm_target=1.96.0
  elif has rustup && is_at_least "$least" rustc; then
    rustup target add $wasm_target
    rustup component add clippy rustfmt
  else
    lacking "Rust $least or later with rustup (https://rustup.rs), or run 'rustup update'"
  fi
}

need_trunk() {
  if ! trunk --version 2>/dev/null | grep -q ' 0\.21\.'; then
    if has micromamba; then from_conda trunk=0.21.14; else cargo install --locked --root "$cache/cargo" trunk@0.21.14; fi
  fi
  export TRUNK_OFFLINE=true
  has wasm-split-cli || cargo install --locked --features build-binary --root "$cache/cargo" wasm_split_cli_support@0.2.4
  if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $bindgen" ]; then
    cargo install --locked --bin wasm-bindgen --root "$cache/wasm-bindgen-$bindgen" "wasm-bindgen-cli@$bindgen"
  fi
}

need_node() {
  if ! has npm || ! is_at_least 20.19 node; then
    has micromamba || lacking "Node.js 20.19 or later, with npm"
    from_conda nodejs=22
  fi
  if ! cmp -s scripts/package-lock.json "$cache/node/installed.json"; then
    mkdir -p "$cache/node"
    cp scripts/package.json scripts/package-lock.json "$cache/node"
    npm ci --silent --prefix "$cache/node"
    cp scripts/package-lock.json "$cache/node/installed.json"
  fi
  ln -sfn "$cache/node/node_modules" node_modules
  PATH="$PATH:$cache/node/node_modules/.bin"
}

need_python() {
  python3 -c 'import sys, pip, venv; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || lacking "Python 3.11 or later, with pip"
}

# from_pypi COMMAND PACKAGE==VERSION
from_pypi() {
  has "$1" && return
  [ -d "$cache/python" ] || python3 -m venv "$cache/python"
  "$cache/python/bin/pip" install --quiet --disable-pip-version-check "$2"
}

# from_debian COMMAND PACKAGE...: only where this is root, as in a container.
from_debian() {
  has "$1" && return
  shift
  { has apt-get && [ "$(id -u)" = 0 ]; } || return 1
  apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes "$@" >/dev/null
}

need_chromium() {
  if [ -z "${CHROMIUM:-}" ] && ! has google-chrome && ! from_debian chromium chromium; then
    playwright install chromium || lacking "Chromium, or set CHROMIUM to its path"
  fi
  export CHROMIUM="${CHROMIUM:-$(command -v chromium || command -v google-chrome || true)}"
}

# Its test is skipped where WebKitGTK cannot be had, as on macOS.
want_webkit() {
  if from_debian WebKitWebDriver webkit2gtk-driver && from_debian xvfb-run xvfb xauth; then export WEBKIT=yes; fi
}

# Options go to scripts/packs.
# shellcheck disable=SC2120
need_site_tools() {
  # Every version is checked before need_trunk spends minutes compiling.
  need_python
  need_node
  need_rust
  need_trunk
  # Trunk runs offline.
  cargo fetch --quiet --locked
  # The content packs are fetched once, checked against their hashes, and converted on every build.
  python3 -B scripts/packs "$cache/wheels" target/packs "$@"
}
