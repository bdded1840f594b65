# shellcheck shell=bash
# Sourced by the other scripts. Each need_* function installs what this machine lacks, and says so.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/snake
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$root/target}
cd "$root" || exit

# Later releases need a newer Rust than the game does.
trunk_version=0.21.14
wasm_opt_crate_version=0.116.1
# An older one garbles what wasm-bindgen writes, so that the page cannot start.
oldest_wasm_opt=116

say() { printf '==> %s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null; }
fail() { say "$@"; exit 1; }

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# Brings the lists of packages up to date. On a system without apt, it names the packages and stops.
prepare_apt_for() {
  has apt-get || fail "Please install your system's equivalent of these Debian packages: $*"
  as_root apt-get update -qq
}

# Recommended packages are left out, because some of them start services.
install_packages() {
  prepare_apt_for "$@"
  say "Installing $*"
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

# Takes the new name of a package, and then its old one.
install_either() {
  prepare_apt_for "$1"
  if apt-get install --simulate "$1" &>/dev/null; then install_packages "$1"; else install_packages "$2"; fi
}

# Unpacks packages into a folder, with the packages that they need and this system lacks. Unlike
# installing, this starts no service and replaces none.
unpack_packages() {
  local folder=$1 names archive
  shift
  prepare_apt_for "$@"
  say "Unpacking $* into $folder"
  read -ra names < <(apt-get install --simulate --no-install-recommends "$@" | awk '/^Inst / { printf "%s ", $2 } END { print "" }')
  mkdir -p "$folder/archives"
  (cd "$folder/archives" && apt-get download -qq "${names[@]}")
  for archive in "$folder"/archives/*.deb; do
    dpkg-deb -x "$archive" "$folder"
  done
  rm -r "$folder/archives"
}

# Takes pairs of a command or pkg-config module, and the Debian package that provides it.
need() {
  local missing=()
  while [ $# -gt 0 ]; do
    has "$1" || pkg-config --exists "$1" 2>/dev/null || missing+=("$2")
    shift 2
  done
  [ ${#missing[@]} = 0 ] || install_packages "${missing[@]}"
}

need_rust() {
  has cargo || fail "Please install Rust 1.95 or newer: https://rustup.rs"
}

need_node() {
  need node nodejs
  [ "$(node -p 'parseInt(process.versions.node)')" -ge 18 ] || fail "Please install Node.js 18 or newer: https://nodejs.org"
}

need_build_libraries() {
  need_rust
  [ "$(uname)" = Linux ] || return 0
  need cc build-essential pkg-config pkg-config alsa libasound2-dev libudev libudev-dev \
    wayland-client libwayland-dev xkbcommon libxkbcommon-dev
}

# For packages with no command to look for. A desktop that is not Debian's has them already.
need_packages() {
  has dpkg-query || return 0
  local package missing=()
  for package in "$@"; do
    dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
  done
  [ ${#missing[@]} = 0 ] || install_packages "${missing[@]}"
}

# These are loaded when the window opens.
need_window_libraries() {
  need_packages libvulkan1 mesa-vulkan-drivers libxkbcommon-x11-0 libxcursor1 libxi6 libfontconfig1
}

need_test_tools() {
  [ "$(uname)" = Linux ] || fail "The window tests need Linux; \`cargo test\` runs the headless ones anywhere"
  need_node
  need npm npm shellcheck shellcheck Xvfb xvfb xdotool xdotool import imagemagick zip zip unzip unzip \
    openbox openbox xprop x11-utils openssl openssl zbarimg zbar-tools weston weston \
    parec pulseaudio-utils dbus-daemon dbus-daemon dbus-send dbus-bin
  has WebKitWebDriver || install_either webkitgtk-webdriver webkit2gtk-driver
  # Firefox and WebKit draw through the system's OpenGL, and the tests of names need fonts to borrow.
  need_packages libgl1 libegl1 libgles2 libgl1-mesa-dri libpci3 \
    fonts-noto-color-emoji fonts-wqy-microhei fonts-dejavu-core
  # The first leads the game's sound to PulseAudio, and the others are what a screen reader uses.
  need_packages libasound2-plugins at-spi2-core python3-pyatspi
  need_servers
  if ! cmp -s web/package-lock.json web/node_modules/.installed; then
    say "Installing the page's linters and test driver"
    (cd web && npm ci --no-audit --no-fund && cp package-lock.json node_modules/.installed)
  fi
  need_browser CHROMIUM chromium chrome@stable chromium chromium-browser google-chrome
  need_browser FIREFOX firefox-esr firefox@stable firefox firefox-esr
}

# Puts nginx and PulseAudio on PATH, for tests that start and stop their own. Installed in the usual
# way, nginx would serve port 80 from then on, and PulseAudio would take over the desktop's sound.
need_servers() {
  local folder=$cache/servers
  PATH=$PATH:/usr/sbin:$folder/usr/sbin:$folder/launchers
  has nginx || unpack_packages "$folder" nginx
  has pulseaudio && return
  unpack_packages "$folder" pulseaudio
  # The launcher tells PulseAudio where its libraries and modules are.
  local modules libraries
  modules=$(dirname "$(find "$folder" -name module-null-sink.so)")
  libraries=$(find "$folder" -name '*.so*' -printf '%h\n' | sort -u | paste -sd :)
  mkdir -p "$folder/launchers"
  printf '#!/usr/bin/env bash\nLD_LIBRARY_PATH=%q exec %q --dl-search-path=%q "$@"\n' \
    "$libraries" "$folder/usr/bin/pulseaudio" "$modules" >"$folder/launchers/pulseaudio"
  chmod +x "$folder/launchers/pulseaudio"
}

# Exports a browser's path in a variable, unless that variable is set already. It takes the variable,
# the Debian package, the name of the makers' own build, and the commands that the browser may have.
#
# Ubuntu has browsers only as snaps, which cannot see the tests' files, and so gets the makers' build.
need_browser() {
  local variable=$1 package=$2 build=$3 command path=
  shift 3
  [ -z "${!variable:-}" ] || return 0
  for command in "$@"; do
    if has "$command" && ! snap list "${command%-browser}" &>/dev/null; then
      path=$(command -v "$command")
    fi
  done
  if [ -z "$path" ] && is_ubuntu; then
    say "Downloading $build into $cache/browsers, unless it is there"
    need_packages libnss3
    path=$(cd web && npx --no -- @puppeteer/browsers install "$build" --path "$cache/browsers" --format '{{path}}')
  elif [ -z "$path" ]; then
    install_packages "$package"
    path=$(command -v "$package")
  fi
  export "$variable=$path"
}

is_ubuntu() { grep -qsE '^ID(_LIKE)?=.*ubuntu' /etc/os-release; }

# Puts a Python on PATH that has maturin, Gymnasium, PettingZoo and the linters.
need_python_tools() {
  need python3 python3
  python3 -c 'import ensurepip' 2>/dev/null || install_packages python3-venv
  if ! cmp -s tests/python/requirements.txt "$cache/python/.installed"; then
    say "Installing the Python tools into $cache/python"
    python3 -m venv "$cache/python"
    "$cache/python/bin/pip" install --quiet --disable-pip-version-check -r tests/python/requirements.txt
    cp tests/python/requirements.txt "$cache/python/.installed"
  fi
  PATH=$cache/python/bin:$PATH
}

# Builds the Python package with these flags for maturin, installs it, and names its file in `wheel`.
install_wheel() {
  local folder=$CARGO_TARGET_DIR/wheels
  rm -rf "$folder"
  maturin build --quiet --manifest-path bots/Cargo.toml --out "$folder" "$@"
  wheel=$(echo "$folder"/*.whl)
  pip install --quiet --disable-pip-version-check --force-reinstall --no-deps "$wheel"
}

# Uses an installed wasm target, else conda-forge's toolchain where there is micromamba, else rustup's.
need_web_tools() {
  need_rust
  need_node
  need cc build-essential
  web_bins=$cache/tools/bin
  if [ ! -d "$(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown" ]; then
    if has micromamba; then
      if [ ! -x "$cache/web-toolchain/bin/trunk" ]; then
        say "Installing a wasm toolchain into $cache/web-toolchain"
        micromamba create -y -q -p "$cache/web-toolchain" -c conda-forge \
          rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0 "trunk=$trunk_version" "binaryen>=$oldest_wasm_opt"
      fi
      web_bins+=:$cache/web-toolchain/bin
    else
      say "Adding the wasm target"
      rustup target add wasm32-unknown-unknown
    fi
  fi
  need_trunk_and_wasm_opt
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  if [ "$(for_web wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $version" ]; then
    install_tool wasm-bindgen-cli --bin wasm-bindgen --version "$version" "${unoptimised[@]}"
  fi
}

need_trunk_and_wasm_opt() {
  if [ "$(for_web trunk --version 2>/dev/null)" != "trunk $trunk_version" ]; then
    # Its newest dependencies would need a newer Rust too.
    install_tool trunk --locked --version "$trunk_version" "${unoptimised[@]}"
  fi
  local version
  version=$(for_web wasm-opt --version 2>/dev/null | sed -n 's/^wasm-opt version \([0-9]*\).*/\1/p') || true
  [ "${version:-0}" -ge "$oldest_wasm_opt" ] || install_tool wasm-opt --version "$wasm_opt_crate_version"
}

# Optimising a tool takes minutes, to save seconds a run.
unoptimised=(--debug --config profile.dev.debug=false)

install_tool() {
  say "Building $1 into $cache/tools"
  env -u CARGO_TARGET_DIR cargo install --quiet --force --root "$cache/tools" "$@"
}

# Runs a command with the wasm toolchain. Its own target folder lets it build beside the desktop's.
for_web() {
  PATH=$web_bins:$PATH CARGO_TARGET_DIR=$CARGO_TARGET_DIR/page for_others "$@"
}

# Runs a build that others will get. The paths in its panics then name no folder of the builder's.
for_others() {
  local home=--remap-path-prefix=$HOME=~ crates=--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=cargo
  CARGO_ENCODED_RUSTFLAGS=$home$'\x1f'$crates "$@"
}
