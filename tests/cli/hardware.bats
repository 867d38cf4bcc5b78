#!/usr/bin/env bats
# What only an AMD GPU would show, checked in the machine code, and what the host sees of the device.
# The programs of tests/fixtures/runtime also run in corpus_target.bats.

load ../helpers

# machine_code FILE GPU [FLAG...] prints the assembly of a file's kernels.
machine_code() {
  "$HIPCC" -O3 --cuda-device-only -S -o - --offload-arch="$2" "${@:3}" "$1"
}

@test "atomics on host memory use only the instructions that PCI Express carries" {
  need_rocm
  put src/a.cu <<'END'
__managed__ unsigned box[9];
__global__ void k(unsigned x) {
  atomicMin(&box[0], x), atomicMax((int *)&box[1], 1), atomicAnd(&box[2], x), atomicOr(&box[3], x);
  atomicXor(&box[4], x), atomicInc(&box[5], x), atomicDec(&box[6], x), atomicSub(&box[7], x);
  asm volatile("red.max.u32 [%0], %1;" ::"l"(&box[8]), "r"(x));
}
END
  cu2hip src -o out
  atomics() { machine_code out/a.cu "$@" | grep -oE '(global|flat)_atomic_[a-z]+' | cut -d_ -f3 | sort -u | xargs; }
  [ "$(atomics gfx90a)" = 'add cmpswap' ]
  has "$(atomics gfx90a -DCU2HIP_DEVICE_MEMORY_ATOMICS)" umin
  has "$(atomics gfx942)" umin
}

@test "the host sees the compute capability that --compute-capability names" {
  need_rocm
  put src/main.cu <<'END'
#include <cstdio>
__global__ void k() {}
int main() {
  cudaDeviceProp all;
  int minor;
  cudaGetDeviceProperties(&all, 0);
  cudaDeviceGetAttribute(&minor, cudaDevAttrComputeCapabilityMinor, 0);
  printf("%d\n", 100 * all.major + 10 * all.minor + minor);
}
END
  run -0 cu2hip src -o out --compute-capability 7.5
  lacks "$output" 'compute-capability]'
  [ "$(model --hip out)" = 755 ]
}

@test "a full queue of launches is an error on the device and on the host" {
  need_rocm
  put src/main.cu <<'END'
#include <cstdio>
__global__ void child(int *counts) { counts[0]++; }
__global__ void parent(int *counts) {
  for (int i = 0; i < 20; i++) {
    child<<<1, 1>>>(counts);
    counts[1] += cudaGetLastError() == cudaErrorLaunchPendingCountExceeded;
  }
}
int main() {
  int *counts;
  cudaMallocManaged(&counts, 2 * sizeof(int));
  counts[0] = counts[1] = 0;
  parent<<<1, 1>>>(counts);
  printf("%d %d %d\n", cudaGetLastError() != cudaSuccess, counts[0], counts[1]);
}
END
  [ "$(model -DCU2HIP_LAUNCH_QUEUE_BYTES=1000 src)" = '1 12 8' ]
}

@test "%smid stays below the count of multiprocessors" {
  need_target
  put src/main.cu <<'END'
#include <cstdio>
__global__ void k(unsigned *most) {
  unsigned unit;
  asm("mov.u32 %0, %%smid;" : "=r"(unit));
  atomicMax(most, unit + 1);
}
int main() {
  unsigned *most;
  int count;
  cudaMallocManaged(&most, sizeof *most);
  *most = 0;
  k<<<64, 64>>>(most);
  cudaDeviceSynchronize();
  cudaDeviceGetAttribute(&count, cudaDevAttrMultiProcessorCount, 0);
  printf("%d\n", *most > 0 && *most <= unsigned(count));
}
END
  [ "$(on_target 64 src)" = 1 ]
}
