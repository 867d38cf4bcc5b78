# shellcheck shell=bash
# For tests that build a port through its own build files: `load ../builds`, after the helpers.

# What ends each hipcc command of a port.
export PORT_FLAGS='-fno-strict-aliasing -fno-strict-return -Xarch_host -fwrapv -Wno-unused-value'

# need_hipcc puts ROCm 7.2's hipcc on PATH, and lets the host's compiler link its libraries.
need_hipcc() {
  need_rocm 7.2
  unset ROCM_PATH
  # An unpacked ROCm lacks the libraries that its own depend on.
  export PATH=$ROCM/bin:$PATH LDFLAGS=-Wl,--allow-shlib-undefined
}

# Tests run side by side, and the program is there before its modules are.
install_cmake() (
  flock 9
  [ ! -e "$CACHE/cmake/ready" ] || return 0
  rm -rf "$CACHE/cmake"
  micromamba create -q -y -p "$CACHE/cmake" -c conda-forge cmake >&2 && touch "$CACHE/cmake/ready"
) 9>"$CACHE/cmake.lock"

# need_hip_cmake sets CMAKE to a CMake that can enable HIP with that ROCm, and HIP_SETTINGS to what
# it must be told. Before 3.28, CMake misses the files of a ROCm with Debian's folders.
need_hip_cmake() {
  need_hipcc
  mkdir -p "$CACHE"
  CMAKE=cmake
  if ! printf '3.28\n%s\n' "$(cmake --version | awk 'NR == 1 { print $3 }')" | sort -CV; then
    CMAKE=$CACHE/cmake/bin/cmake
    install_cmake ||
      skip "needs CMake 3.28 or later, or micromamba to install one"
  fi
  HIP_SETTINGS=(-DCMAKE_HIP_PLATFORM=amd)
  [ -d "$ROCM/usr" ] || return 0
  local usr=$ROCM/usr
  HIP_SETTINGS+=(-DCMAKE_HIP_COMPILER=clang++-22 "-DCMAKE_HIP_COMPILER_ROCM_ROOT=$usr")
  export HIPFLAGS="--rocm-path=$usr --hip-version=7.2.0 -isystem $usr/include -Wno-unused-command-line-argument"
  HIPFLAGS+=" --rocm-device-lib-path=$usr/lib/llvm-22/lib/clang/22/amdgcn/bitcode"
  HIPFLAGS+=" -L$ROCM/lib $LDFLAGS"
}

# What `cached` runs: builds with the script in $1, then checks that each other argument is a linked
# HIP program with kernels for gfx90a.
# shellcheck disable=SC2016 # The inner shell expands these.
BUILD_AND_CHECK='eval "$1" && for program in "${@:2}"; do
  readelf -d "$program" | grep -q libamdhip64 && grep -aq amdgcn-amd-amdhsa--gfx90a "$program" ||
    { echo "$program is no HIP program for gfx90a" >&2; exit 1; }
done'

# make_links PROGRAM... builds the port in out/ with make.
make_links() {
  cached out bash -c "$BUILD_AND_CHECK" "$HIPCC" 'make -C out' "${@/#/out/}"
}

# cmake_links PROGRAM... builds the port in out/ with CMake, in build/.
cmake_links() {
  cached out bash -c "$BUILD_AND_CHECK" "$HIPCC" \
    "$CMAKE -S out -B build ${HIP_SETTINGS[*]} && $CMAKE --build build" "${@/#/build/}"
}
