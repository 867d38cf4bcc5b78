# shellcheck shell=bash
# Shared by the scripts in this folder: where things are, and how packages get installed.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
CACHE=${CU2HIP_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/cu2hip}
export ROOT CACHE

say() { printf '%s\n' "$*" >&2; }

die() {
  say "${0##*/}: $*"
  exit 2
}

# go_on_without TOOL WHAT says what is skipped for lack of a tool. CI must skip nothing for that.
go_on_without() {
  [ "${CI:-}" != true ] || die "$1 is not to be had, and CI must not skip $2"
  say "$1 is not to be had: skipping $2"
}

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

is_installed() {
  [ "$(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null)" = installed ]
}

refresh_package_lists() {
  [ -z "${PACKAGE_LISTS_FRESH:-}" ] || return 0
  as_root apt-get update -qq >&2 || say "some package lists could not be refreshed; going on with the rest"
  export PACKAGE_LISTS_FRESH=1
}

is_installable() {
  is_installed "$1" && return 0
  refresh_package_lists
  apt-cache show "$1" 2>/dev/null | grep '^Filename:' >/dev/null
}

# Installs those of the named Debian or Ubuntu packages that are missing.
need_packages() {
  local package missing=()
  command -v dpkg-query >/dev/null || {
    say "not a Debian-like system: assuming that these are installed: $*"
    return 0
  }
  for package in "$@"; do
    is_installed "$package" || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  say "installing ${missing[*]}"
  refresh_package_lists
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "${missing[@]}" >/dev/null
}

# The Debian mirror that this machine already uses; empty where it has none.
debian_mirror() {
  if [ -n "${CU2HIP_DEBIAN_MIRROR:-}" ]; then
    printf '%s\n' "$CU2HIP_DEBIAN_MIRROR"
    return
  fi
  refresh_package_lists
  # shellcheck disable=SC2016 # apt expands these fields itself.
  apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sort -u | sed -n 1p
}

# unpack_from_suite SUITE DIR PACKAGE...
# Unpacks packages of another Debian suite into DIR without adding that suite to the system.
# A package that the suite lacks is named and passed over.
unpack_from_suite() {
  local suite=$1 into=$2 mirror package
  shift 2
  local state=$CACHE/apt/$suite found=()
  need_packages debian-archive-keyring
  mirror=$(debian_mirror)
  [ -n "$mirror" ] || die "no Debian mirror in apt's configuration: set CU2HIP_DEBIAN_MIRROR to one"
  mkdir -p "$state/lists/partial" "$state/debs" "$into"
  printf 'deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] %s %s main contrib non-free\n' \
    "$mirror" "$suite" >"$state/sources.list"
  local options=("-oDir::Etc::sourcelist=$state/sources.list" -oDir::Etc::sourceparts=-
    "-oDir::State::Lists=$state/lists" -oDir::State::status=/dev/null "-oDir::Cache=$state"
    "-oAPT::Sandbox::User=$(id -un)" -oAcquire::Languages=none)
  apt-get "${options[@]}" update -qq >&2
  for package in "$@"; do
    if apt-cache "${options[@]}" show "$package" 2>/dev/null | grep '^Filename:' >/dev/null; then
      found+=("$package")
    else
      say "$suite has no $package"
    fi
  done
  [ ${#found[@]} -gt 0 ] || die "$suite has none of: $*"
  (cd "$state/debs" && apt-get "${options[@]}" download -qq "${found[@]}" >&2)
  for package in "$state"/debs/*.deb; do
    dpkg -x "$package" "$into"
    rm "$package"
  done
}

# A libclang from 19 on: one that is installed, else one that can be, else the default one.
libclang_packages() {
  local version
  for version in 19 20 21 22; do
    if is_installed "libclang-$version-dev"; then
      echo "libclang-$version-dev libclang-common-$version-dev"
      return
    fi
  done
  for version in 19 20 21 22; do
    if is_installable "libclang-$version-dev"; then
      echo "libclang-$version-dev libclang-common-$version-dev"
      return
    fi
  done
  echo libclang-dev
}

# build_into FOLDER [CMAKE_OPTION...] installs what the build needs, and builds.
build_into() {
  local folder=$1 libclang=()
  shift
  if command -v dpkg-query >/dev/null; then
    read -ra libclang <<<"$(libclang_packages)"
  fi
  need_packages gcc libc6-dev make cmake pkg-config libjansson-dev libinih-dev libxxhash-dev "${libclang[@]}"
  cmake -S "$ROOT" -B "$folder" "$@" >/dev/null
  cmake --build "$folder" -j "$(nproc)" >"$folder/build.log" 2>&1 || {
    cat "$folder/build.log" >&2
    die "the build failed"
  }
}
