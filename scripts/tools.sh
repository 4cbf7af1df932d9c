# shellcheck shell=bash
# Sourced by every job. A tool that is already on PATH is used as it is; a missing one is installed
# under .tools/, so nothing but the browsers is ever installed outside the checkout.
set -euo pipefail

TOOLS=$PWD/.tools
export PATH="$TOOLS/conda/bin:$TOOLS/cargo/bin:$PATH"

# A panic names its source file, which would publish the builder's home folder with the module. Cargo
# adds this to the flags in .cargo/config.toml, and would split it at a space.
crates=${CARGO_HOME:-$HOME/.cargo}/registry/src
[[ $crates == *" "* ]] ||
  export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS=--remap-path-prefix=$crates=crates

RUST=(rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0 trunk=0.21.14)
BINARYEN=binaryen=121
NODE=nodejs=22.22.3
SCRIPT_LINTERS=(shellcheck=0.11.0 actionlint=1.7.12)

say() { printf '\n== %s\n' "$*" >&2; }
fail() {
  printf 'dev: %s\n' "$@" >&2
  exit 1
}
has() { command -v "$1" >/dev/null; }

# The version of crate $1 in Cargo.lock.
locked_version() { grep -A1 -x "name = \"$1\"" Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p'; }

# The version of package $1 that is in .tools/, if any.
installed_version() {
  local file
  for file in "$TOOLS/conda/conda-meta/$1"-[0-9]*.json; do
    file=${file##*/"$1"-}
    [[ $file == '['* ]] || echo "${file%%-*}"
  done
}

# provide CHECK PIN...: installs the pins if CHECK fails, or if the first has moved since it was
# installed. Fails if that cannot be done.
provide() {
  local check=$1 verb=create version
  shift
  version=$(installed_version "${1%=*}")
  if [[ -z $version || $version == "${1#*=}" ]] && $check; then return; fi
  has micromamba || return
  say "Installing $* in .tools/"
  [[ ! -d $TOOLS/conda/conda-meta ]] || verb=install
  micromamba "$verb" --yes --quiet --prefix "$TOOLS/conda" --override-channels -c conda-forge "$@" ||
    fail "micromamba could not install $*"
  hash -r
}

has_rust() {
  has trunk && has rustc && [[ -d $(rustc --print target-libdir --target wasm32-unknown-unknown) ]]
}
has_node() { has npm && node -e 'process.exit(parseInt(process.versions.node) < 22 ? 1 : 0)'; }
has_script_linters() { has shellcheck && has actionlint; }

need_rust() {
  provide has_rust "${RUST[@]}" || fail \
    "Install micromamba (https://mamba.readthedocs.io), and this script will fetch the rest." \
    "Or use your own Rust: rustup target add wasm32-unknown-unknown && cargo install --locked trunk"
  # Without one on PATH, Trunk downloads its own.
  provide "has wasm-opt" "$BINARYEN" || true

  # The crate and the program that reads its output must be of the very same version.
  local version
  version=$(locked_version wasm-bindgen)
  if [[ $(wasm-bindgen --version 2>/dev/null) != "wasm-bindgen $version" ]]; then
    say "Compiling wasm-bindgen $version into .tools/; this takes a few minutes, once"
    cargo install wasm-bindgen-cli --version "$version" --locked --bin wasm-bindgen \
      --root "$TOOLS/cargo"
    hash -r
  fi
}

need_node() {
  provide has_node "$NODE" || fail "Install Node.js 22 or later, or micromamba to fetch it."
  if ! cmp -s package-lock.json node_modules/.installed; then
    say "Installing the npm packages"
    npm ci --no-audit --no-fund
    cp package-lock.json node_modules/.installed
  fi
}

provide_script_linters() { provide has_script_linters "${SCRIPT_LINTERS[@]}"; }

# Installs a Debian package. Fails where there is no apt, or no right to use it.
apt_install() {
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  has apt-get || return
  if [[ $EUID != 0 ]]; then
    has sudo && { [[ -t 0 ]] || sudo -n true; } || return
    as_root=(sudo "${as_root[@]}")
  fi
  say "Installing Debian's $1"
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" apt-get install -y -qq --no-install-recommends "$1" >/dev/null
}

need_chromium() {
  has chromium || has chromium-browser || apt_install chromium ||
    fail "Install Chromium (Debian's package is chromium), so that \`chromium\` is on PATH."
}

provide_firefox() { has firefox-esr || has firefox || apt_install firefox-esr; }
