# shellcheck shell=bash
# Sourced from the root of a checkout, by the scripts that build for other systems.

# Lets `cargo --target` build for these targets. Where rustup cannot add them, conda-forge has a compiler with the
# standard library of some, and its source for the rest.
use_targets() {
    local toolchain=$PWD/target/conda-rust
    if [ ! -d "$toolchain/lib/rustlib/src" ]; then
        rustup target add "$@" && return
        micromamba create --yes --quiet --prefix "$toolchain" --channel conda-forge rust=1.96 rust-src \
            rust-std-{wasm32-unknown-unknown,x86_64-pc-windows-msvc,aarch64-apple-darwin}
    fi
    PATH=$toolchain/bin:$PATH
    local target
    for target; do
        [ -d "$toolchain/lib/rustlib/$target/lib" ] || export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std
    done
}

# Installs Debian packages.
install_packages() {
    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    dpkg --status "$@" >/dev/null 2>&1 && return
    [ "$(id -u)" = 0 ] || as_root=(sudo "${as_root[@]}")
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" apt-get install -y -qq --no-install-recommends "$@"
}
