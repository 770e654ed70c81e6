# shellcheck shell=bash disable=SC2034 # the scripts that source this file use its variables
# The places and settings that the Windows scripts share.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
toolchain=$root/scripts/windows/toolchain.cmake
tree=$root/build/windows
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}
if hash ninja 2>/dev/null; then export CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja}; fi

# Outside the clone, so that every clone on this machine shares the cross-built libraries.
cache=${PLAYHOST_WINDOWS_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/playhost-windows}
export PLAYHOST_WINDOWS_PREFIX=$cache/prefix

say() { printf '%s\n' "$*" >&2; }

fail() {
    say "$*"
    exit 1
}

# build_quietly TARGET: shows what the build said only if it fails.
build_quietly() {
    say "Building for Windows in $tree ($1)"
    cmake --build "$tree" --parallel "$jobs" --target "$1" >"$tree/build.log" 2>&1 ||
        fail "$(grep -v '^\[' "$tree/build.log")"
}
