# shellcheck shell=bash
# Sourced by the other scripts. Everything here writes to standard error, so that standard output is the program's.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# The system's own, which has Debian's NumPy and pygame, may not be the first on PATH.
python=${PYTHON:-/usr/bin/python3}

# Prints the packages of a job (run, package, test, bench or ci) and of the jobs before it.
packages_for() {
    local jobs="run package test bench ci"
    awk -v wanted=" ${jobs%%"$1"*}$1 " '!/^#/ && NF == 2 && index(wanted, " " $1 " ") { print $2 }' \
        "$root/scripts/packages.txt"
}

# Installs what a job lacks on Debian and its relatives. Elsewhere it names the packages if the build cannot be set up.
install_packages() {
    read -r -a needed <<<"$(packages_for "$1" | xargs)"
    command -v dpkg-query >/dev/null && command -v apt-get >/dev/null || return 0
    local installed missing=() package as_root=()
    installed=$(dpkg-query --show --showformat='${db:Status-Status} ${Package}\n' "${needed[@]}" 2>/dev/null || true)
    for package in "${needed[@]}"; do
        grep -qxF "installed $package" <<<"$installed" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Installing ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 ||
        echo "They could not be installed, so the build goes ahead with what is here." >&2
}

# Sets up a CMake preset. More arguments go to CMake.
configure() {
    cmake -S "$root" --log-level=WARNING -DPython_EXECUTABLE="$python" -Wno-unused-cli --preset "$@" >&2 && return
    echo "Tilewalk needs GCC 16, CMake 4.4 and these packages, by their names in Debian 12: ${needed[*]}" >&2
    exit 2
}

# Builds targets in a folder, with one job a core: each is a whole part, and takes up to a gigabyte.
build() {
    local folder=$root/$1
    shift
    cmake --build "$folder" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}" --target "$@" >&2
}
