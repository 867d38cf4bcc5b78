#!/usr/bin/env bats
# The installed program: from `cmake --install`, the packages and a clone; its manual, completions
# and CMake module.
# shellcheck disable=SC2016 # The dollars are CMake's and zsh's.

load ../helpers
load ../builds

install_here() {
  cmake --install "$BUILD" --prefix "$PWD/first" >/dev/null
  mv first prefix # Nothing may hold the path that it was installed to.
}

# does_main_job PROGRAM ports a project with a name that only a parse can place, with only PATH
# and the cache in its environment, and shows that it has opened nothing of the checkout, CUDA or ROCm.
does_main_job() {
  put in/Makefile <<<'a: a.cu; nvcc -Xcompiler -Wall $<'
  put in/a.cu <<'EOF'
__global__ void k(int *n) { *n = __shfl_sync(~0u, *n, 0); }
struct Release { int major; };
int release_major(Release own) { return own.major; }
int device_major(cudaDeviceProp device) { return device.major; }
int main() { int *n; cudaMalloc(&n, 4); k<<<1, 32>>>(n); }
EOF
  local trace=()
  [ -n "${CU2HIP_SANITIZED:-}" ] || ! strace -o /dev/null true || trace=(strace -f -qq -e trace=openat -e status=successful -o opened)
  run -0 env -i PATH=/usr/bin:/bin CU2HIP_CACHE="$CU2HIP_CACHE" "${trace[@]}" "$1" in -o out
  has "$output" a.cu:4:
  lacks "$output" a.cu:3:
  has "$(cat out/a.cu)" hipMalloc
  has "$(cat out/Makefile)" 'hipcc -Wall'
  [ -f out/cu2hip_compat/warp.h ]
  [ ! -e opened ] || run -1 grep -e "$ROOT/" -e '/cuda[^_]' -e /cuda_runtime -e rocm opened
}

@test "cmake --install gives a program that works alone, and hipify's names off PATH" {
  install_here
  CU2HIP_CACHE='' does_main_job prefix/bin/cu2hip
  [ "$(ls prefix/bin)" = cu2hip ]
  run -0 prefix/libexec/cu2hip/hipify-perl in/a.cu
  has "$output" hipMalloc
  [ -x prefix/libexec/cu2hip/hipify-clang ]
}

@test "the .deb and the tarball work unpacked, and the .deb depends on libclang and Jansson" {
  command -v dpkg-shlibdeps >/dev/null || skip "needs dpkg-dev to make a .deb"
  cpack --config "$BUILD/CPackConfig.cmake" -B packages >/dev/null
  depends=$(dpkg-deb -f packages/cu2hip_*.deb Depends)
  has "$depends" libclang1-19
  has "$depends" libclang-common-19-dev
  has "$depends" libstdc++-dev
  has "$depends" libjansson
  lacks "$depends" cuda
  dpkg -x packages/cu2hip_*.deb deb
  does_main_job deb/usr/bin/cu2hip
  rm -r out
  tar xf packages/cu2hip-*.tar.gz
  does_main_job cu2hip-*/bin/cu2hip
}

@test "a clone builds, installs, and works once it is deleted" {
  only_in_full_run "builds a clone"
  git -C "$ROOT" rev-parse HEAD >/dev/null || skip "the sources are not in a git repository"
  [ -z "${CU2HIP_SANITIZED:-}" ] || skip "it makes a build of its own, which the plain run tests"
  git clone -q --depth 1 "file://$ROOT" clone
  cmake -S clone -B clone/build -DCMAKE_C_FLAGS_RELEASE=-O0 >/dev/null
  cmake --build clone/build -j2 >/dev/null
  cmake --install clone/build --prefix prefix >/dev/null
  rm -rf clone
  does_main_job prefix/bin/cu2hip
}

@test "the man page and both completions have every option of --help" {
  install_here
  run -0 man --warnings -l prefix/share/man/man1/cu2hip.1
  lacks "$output" "warning: "
  for option in $(cu2hip --help | grep -oE '^ +(-., )?--[a-z-]+' | grep -oE -- '--[a-z-]+'); do
    has "$output" "$option"
    grep -qe "$option" prefix/share/bash-completion/completions/cu2hip
    grep -qe "$option" prefix/share/zsh/site-functions/_cu2hip
  done
  [ "$option" ]
}

@test "bash completes commands, options and their values" {
  install_here
  # shellcheck disable=SC1091 # It is made by the build.
  . prefix/share/bash-completion/completions/cu2hip
  complete_words() {
    COMP_WORDS=(cu2hip "$@") COMP_CWORD=$#
    _cu2hip
    echo "${COMPREPLY[*]}"
  }
  [ "$(complete_words ver)" = verify ]
  [ "$(complete_words src --no-b)" = --no-build-files ]
  [ "$(complete_words src --warp = n)" = native ]
  [ "$(complete_words src -o pre)" = prefix ]
}

@test "zsh reads its completion" {
  command -v zsh >/dev/null || skip "needs zsh"
  install_here
  run -0 zsh -fc 'compadd() { :; }; _arguments() { print -l -- "$@"; }
    words=(cu2hip src ""); CURRENT=3; . prefix/share/zsh/site-functions/_cu2hip'
  has "$output" ':warp:(32 native)'
}

@test "the CMake module translates at build time, and only what changed is compiled again" {
  need_hip_cmake
  install_here
  put app/include/size.cuh <<<'inline cudaError_t allocate(int **n) { return cudaMalloc(n, 4); }'
  put app/main.cu <<'EOF'
#include <size.cuh>
int other();
__global__ void put(int *n) { *n = __shfl_sync(~0u, 1, 0); }
int main() { int *n; (void)allocate(&n); put<<<1, 32>>>(n); return other(); }
EOF
  put app/other.cpp <<<$'#include <cuda_runtime_api.h>\nint other() { return cudaDeviceSynchronize(); }'
  put app/CMakeLists.txt <<'EOF'
cmake_minimum_required(VERSION 3.21)
project(app LANGUAGES CXX HIP)
find_package(cu2hip 0.1 REQUIRED)
add_library(headers INTERFACE)
target_include_directories(headers INTERFACE include)
add_executable(app main.cu other.cpp)
target_link_libraries(app PRIVATE headers)
cu2hip_translate(app OPTIONS --rocm 7.2)
EOF
  "$CMAKE" -S app -B build "${HIP_SETTINGS[@]}" -DCMAKE_HIP_ARCHITECTURES=gfx90a "-DCMAKE_PREFIX_PATH=$PWD/prefix"
  "$CMAKE" --build build
  grep -aq amdgcn-amd-amdhsa--gfx90a build/app
  grep -qF -e "$PORT_FLAGS" build/CMakeFiles/app.dir/flags.make
  run -0 "$CMAKE" --build build
  lacks "$output" Translating

  sed -i 's/4/8/' app/include/size.cuh
  run -0 "$CMAKE" --build build
  has "$output" main.cu.o
  lacks "$output" other.cpp.o

  echo 'void graph() { cudaGraphicsVDPAURegisterVideoSurface(); }' >>app/main.cu
  run ! "$CMAKE" --build build
  has "$output" 'main.cu:5:'
  run ! "$CMAKE" --build build
}
