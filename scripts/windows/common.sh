# shellcheck shell=bash disable=SC2034 # the scripts that source this file use its variables
# The places and settings that the Windows scripts share.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
toolchain=$root/scripts/windows/toolchain.cmake
tree=$root/build/windows
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}

# Outside the clone, so that every clone on this machine shares the cross-built libraries.
cache=${PLAYHOST_WINDOWS_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/playhost-windows}
export PLAYHOST_WINDOWS_PREFIX=$cache/prefix

say() { printf '%s\n' "$*" >&2; }

fail() {
    say "$*"
    exit 1
}
