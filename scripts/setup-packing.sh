# shellcheck shell=bash
# Sourced after setup.sh, by the scripts that make and test a release.
# shellcheck disable=SC2034,SC2154 # The variables are shared with those scripts.

version=$(sed -n 's/^version = "\(.*\)"$/\1/p' Cargo.toml)
release_files=$CARGO_TARGET_DIR/release-files
windows=x86_64-pc-windows-gnu
cargo_deb_version=3.8.0

need_cargo_deb() {
  PATH=$cache/tools/bin:$PATH
  if [ "$(cargo-deb --version 2>/dev/null)" != "cargo-deb $cargo_deb_version" ]; then
    install_tool cargo-deb --locked --version "$cargo_deb_version" "${unoptimised[@]}"
  fi
}

# Uses an installed Windows target, else conda-forge's toolchain where there is micromamba, else rustup's.
need_windows_tools() {
  need x86_64-w64-mingw32-gcc gcc-mingw-w64-x86-64
  windows_bin=
  windows_variables=()
  [ ! -d "$(rustc --print sysroot)/lib/rustlib/$windows" ] || return 0
  if has micromamba; then
    need_windows_toolchain "$cache/windows-toolchain"
  else
    rustup target add "$windows"
  fi
}

# conda-forge has no standard library for Windows, so Cargo builds one from its source. The two
# objects that begin and end each program are no part of that build.
need_windows_toolchain() {
  local toolchain=$1 objects=$1/lib/rustlib/$windows/lib name
  windows_bin=$toolchain/bin
  windows_variables=(RUSTC_BOOTSTRAP=1 "CARGO_UNSTABLE_BUILD_STD=std,panic_unwind")
  [ ! -f "$objects/rsend.o" ] || return 0
  say "Installing a Windows toolchain into $toolchain"
  micromamba create -y -q -p "$toolchain" -c conda-forge rust=1.96.0 rust-src=1.96.0
  mkdir -p "$objects"
  for name in rsbegin rsend; do
    RUSTC_BOOTSTRAP=1 "$toolchain/bin/rustc" --target "$windows" --emit=obj -O -o "$objects/$name.o" \
      "$toolchain/lib/rustlib/src/rust/library/rtstartup/$name.rs"
  done
}

for_windows() {
  PATH=${windows_bin:+$windows_bin:}$PATH \
    for_others env "${windows_variables[@]}" CARGO_TARGET_DIR="$CARGO_TARGET_DIR/windows" "$@"
}
