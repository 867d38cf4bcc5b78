#!/usr/bin/env bats
# The adapters for the host APIs and libraries: what reaches HIP, and that they compile.

load ../helpers

FIXTURES=$BATS_TEST_DIRNAME/../fixtures/api

# port ROCM FILE... translates fixtures into out/, and fails on an error finding.
port() {
  local release=$1
  shift
  need_rocm "$release"
  cu2hip --rocm "$release" "${@/#/$FIXTURES/}" -o out --force
  HOST_FLAGS=(-D__HIP_PLATFORM_AMD__ -isystem "$ROCM/include")
}

# record NAME [ROCM] runs NAME.cpp against the stand-ins of NAME.h, and leaves what it prints in $output.
record() {
  port "${2:-7.2}" "$1.cpp"
  local stand_ins=()
  [ ! -e "$FIXTURES/$1.h" ] || stand_ins=(-include "$FIXTURES/$1.h")
  c++ -std=c++17 -w "${HOST_FLAGS[@]}" "${stand_ins[@]}" "out/$1.cpp" -o program
  run -0 ./program
}

prints_expected() {
  record "$1"
  diff -u "$FIXTURES/$1.expected" - <<<"$output"
}

@test "CUdeviceptr stays an integer, and reaches HIP as the same address" {
  prints_expected driver
}

@test "a rectangle is filled row by row where HIP has no call for it" {
  record driver 6.4
  has "$output" $'hipMemsetD16 0x1000 9 5\nhipMemsetD16 0x1100 9 5\nhipStream'
}

@test "the runtime's overloads, its old and new forms, and NVRTC's options reach HIP" {
  prints_expected runtime
}

@test "the real hipRTC compiles with NVRTC's options" {
  local launcher
  port 7.2 rtc.cpp
  launcher=$("$ROOT/scripts/hiprtc-launcher") || {
    [ "${CI:-}" != true ] || return 1
    skip "hipRTC's libraries are not to be had on this system"
  }
  c++ -std=c++17 -w "${HOST_FLAGS[@]}" out/rtc.cpp -L"$ROCM/lib" -Wl,-rpath,"$ROCM/lib",--allow-shlib-undefined -lhiprtc -o program
  "$launcher" ./program --gpu-architecture=gfx90a >printed
  diff -u "$FIXTURES/rtc.expected" printed
}

@test "a location becomes a device number where HIP takes no location" {
  record runtime 6.4
  has "$output" $'hipMemPrefetchAsync 0x1000 64 3 0x0\nhipMemPrefetchAsync 0x1000 64 -1 0x7'
  has "$output" 'hipMemAdvise 0x1000 64 5 -1'
}

@test "cuBLAS and cuSPARSE calls reach hipBLAS and hipSPARSE" {
  prints_expected libraries
}

@test "cuBLASLt's half and pedantic types reach hipBLASLt as ones that it takes" {
  prints_expected lt_types
}

@test "NVML's queries need no library, and reach an AMD SMI that is new enough" {
  port 7.2 nvml.c
  cc -std=c11 -Wall -Wextra -Werror "${HOST_FLAGS[@]}" out/nvml.c -o program
  cc -shared -fPIC -DMAJOR=27 "$FIXTURES/amd_smi.c" -o libamd_smi.so
  LD_LIBRARY_PATH=$PWD ./program | diff -u "$FIXTURES/nvml.expected" -
  [ ! -e /opt/rocm ] || skip "the machine's own AMD SMI would be found in place of an old one"
  cc -shared -fPIC -DMAJOR=25 "$FIXTURES/amd_smi.c" -o libamd_smi.so
  [ "$(LD_LIBRARY_PATH=$PWD ./program)" = $'too early: Uninitialized\nno library' ]
}

@test "a host generator gives the numbers that cuRAND gave, from C++ and from C" {
  local recorded=$FIXTURES/../libraries/random-host
  need_rocm
  cu2hip "$recorded" "$recorded/../buffers.h" -o out
  local flags=(-O1 -w -D__HIP_PLATFORM_AMD__ -isystem "$ROCM/include")
  cc "${flags[@]}" -c out/random-host/host_file.c "$FIXTURES/hiprand.c"
  c++ "${flags[@]}" -x c++ out/random-host/main.cu -x none host_file.o hiprand.o -no-pie -Wl,--unresolved-symbols=ignore-all -o program
  # Normal values are printed with a point, and may differ in their last digit.
  diff <(head -n 4 "$recorded/cuda-output.txt" | sed -E 's/(\.[0-9]{2})[0-9]*/\1/g') <(./program host | sed -E 's/(\.[0-9]{2})[0-9]*/\1/g')
}

@test "ROCm 5's hipBLAS gets its own data types" {
  record libraries 5.7
  has "$output" '0xa0 150 7 0xb0 150 8 & 0xc0 151 9 152 160' # half, half, float; in double
  has "$output" '0xa0 160 7 0xb0 160 8 & 0xc0 162 9 162 160' # int8, int8, int32; in int32
}

@test "cuDNN calls reach MIOpen in its order, and blend their outputs" {
  prints_expected dnn
}

@test "overloads, specialisations and labels on merged types and constants mean the same" {
  prints_expected merged
}

@test "Philox gives its known answers, and Thrust's pinned allocator takes pinned memory" {
  prints_expected helpers
}

@test "NVTX and the profiler API need no library, and reach a ROCTx that is there" {
  record nvtx
  [ "$output" = $'start 0\nstop 0' ]
  cc -shared -fPIC "$FIXTURES/roctx.c" -o librocprofiler-sdk-roctx.so.1
  LD_LIBRARY_PATH=$PWD ./program | diff -u "$FIXTURES/nvtx.expected" -
}

@test "calls that take kernels, symbols, textures and surfaces compile" {
  for release in $(matrix 7.2 6.4 5.7); do
    port "$release" kernels.cu
    cached out "$HIPCC" --offload-arch=gfx90a -c out/kernels.cu -o /dev/null
  done
  grep -qF 'hipMemcpyFromSymbol(&grid, HIP_SYMBOL(state::counter), ' out/kernels.cu
  grep -qF 'hipMemcpyToSymbol(symbol, from, 4)' out/kernels.cu
  grep -qF '(const void *)&state::counter' out/kernels.cu
}

@test "cuBLASLt's stack descriptors and cuBLAS's lists of matrices compile" {
  for release in $(matrix 7.2 6.4); do
    port "$release" blaslt.cu
    cached out "$HIPCC" --offload-arch=gfx90a --cuda-host-only -c out/blaslt.cu -o /dev/null
  done
}

@test "the adapters compile as C, with no warning" {
  for release in $(matrix 7.2 6.4 5.7); do
    port "$release" plain.c
    cached out cc -std=c11 -Wall -Wextra -Werror "${HOST_FLAGS[@]}" -c out/plain.c -o /dev/null
  done
}

@test "the cuDNN adapters compile as C" {
  put main.c <<'EOF'
#include <cudnn.h>
cudnnStatus_t run(cudnnHandle_t dnn, cudnnTensorDescriptor_t tensor, float *values) {
  cudnnConvolutionBackwardBias(dnn, values, tensor, values, values, tensor, values);
  return cudnnSoftmaxForward(dnn, CUDNN_SOFTMAX_FAST, CUDNN_SOFTMAX_MODE_CHANNEL, values, tensor, values, values, tensor, values);
}
EOF
  need_rocm
  cu2hip main.c -o out
  cached out cc -std=c11 -Wall -Wextra -Werror -D__HIP_PLATFORM_AMD__ -isystem "$ROCM/include" -c out/main.c -o /dev/null
}

@test "CUDA's overloads work through an alias, a pack and a pointer" {
  need_rocm
  put in/main.cu <"$FIXTURES/hidden.cu"
  [ "$(model in)" = "1 2 3 14 1" ]
  put in/plain.c <<'EOF'
#include <cuda_runtime.h>
#define gpuMallocHost cudaMallocHost
#define gpuInstantiate cudaGraphInstantiate
int prepare(void **p, cudaGraphExec_t *made, cudaGraph_t graph) {
  return gpuMallocHost(p, 4) || gpuInstantiate(made, graph, 0) || gpuInstantiate(made, graph, 0, 0, 0);
}
EOF
  for release in $(matrix 7.2 6.4 5.7); do
    need_rocm "$release"
    cu2hip --rocm "$release" in -o "out$release"
    cached "out$release" "$HIPCC" --offload-arch=gfx90a -w --cuda-host-only -fsyntax-only "out$release/main.cu"
    cc -Werror=implicit-function-declaration -D__HIP_PLATFORM_AMD__ -isystem "$ROCM/include" -fsyntax-only "out$release/plain.c"
  done
}
