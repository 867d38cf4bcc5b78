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

@test "check finds a grid that is too wide" {
  put src/a.cu <<<'__global__ void k() {} void f() { k<<<5000000, 1024>>>(); }'
  put src/b.cu <<<'__global__ void k() {} void f() { dim3 grid(1 << 23); k<<<grid, 512>>>(); }'
  run -1 cu2hip check src
  [ "$(grep -c 'error: .*grid-size]' <<<"$output")" = 2 ]
}

@test "a branch for Hopper that only lets kernels overlap gets no warning" {
  put main.cu <<'END'
__global__ void k(int *p) {
#if __CUDA_ARCH__ >= 900
  cudaGridDependencySynchronize();
  asm volatile("griddepcontrol.launch_dependents;" ::: "memory");
#endif
  ++*p;
#if __CUDA_ARCH__ >= 900
  cudaTriggerProgrammaticLaunchCompletion();
  ++*p;
#endif
}
END
  [ "$(findings_of arch-branch)" = 7 ]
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

# in_software PROGRAM runs a program of tests/fixtures/textures with no texture unit. A GPU or a
# launcher runs it where there is one.
in_software() {
  need_target
  cp -r "$ROOT/tests/fixtures/textures/$1" "$1"
  rm -f "$1/cuda-output.txt"
  printf 'version = 1\nflags = -DCU2HIP_SOFTWARE_TEXTURES\n' >"$1/cu2hip-verify.ini"
  on_target 64 "$1"
}

@test "textures in software match NVIDIA's: digests exactly, and filtered values within their bound" {
  in_software sampling >printed
  paste -d : printed "$ROOT/tests/fixtures/textures/sampling/cuda-output.txt" | awk -F : '
    {
      bound = /cube.* level of/ ? 0.5 : /gradients|level of|sRGB|s8x|3D mipmap/ ? 0.008 : /f16x/ ? 0.001 : /[us](8|16)x/ ? 3e-5 : 2e-6
      count = split($2, got, " ")
      wrong = $1 != $3 || count != split($4, wanted, " ") || count == 0
      for (i = 1; i <= count; i++) {
        most = bound * (wanted[i] > 1 && !/level of/ ? wanted[i] : 1)
        wrong += got[i] ~ /^-?[0-9]/ ? (got[i] - wanted[i]) ^ 2 > most ^ 2 : got[i] != wanted[i]
      }
      if (wrong) { print; failed = 1 }
    }
    END { exit failed || NR != 348 }'
}

@test "copies of arrays, and surfaces, match NVIDIA's" {
  only_in_full_run "runs the program on arrays and surfaces"
  in_software arrays | diff - "$ROOT/tests/fixtures/textures/arrays/cuda-output.txt"
}

@test "texture references work in software and on the texture unit, and compile for gfx942" {
  only_in_full_run "runs the program on texture references"
  [ "$(in_software references)" = '7 35 0.2 40 0' ]
  [ "$(model --lanes 32 "$ROOT/tests/fixtures/textures/references")" = '7 35 0.2 40 0' ]
  cu2hip references -o out
  compiles out/main.cu --offload-arch=gfx942
}

@test "a fetch may use the texture unit, except on a GPU that has none" {
  need_rocm
  put src/a.cu <<<'__global__ void k(cudaTextureObject_t t, float *p) { *p = tex2D<float>(t, p[1], p[2]); }'
  cu2hip src -o out
  has "$(machine_code out/a.cu gfx1100)" image_sample
  machine_code out/a.cu gfx942 >gfx942.s
  has "$(cat gfx942.s)" s_endpgm
  lacks "$(cat gfx942.s)" image_sample
  # A scalar load drops the low bits of an odd offset.
  run -1 grep -E 's_load.* 0x[0-9a-f]*[13579bdf]$' gfx942.s
}

@test "a kernel with several traps compiles for gfx1100, and keeps them" {
  need_rocm
  put src/a.cu <<'END'
__global__ void k(int *p, int a, int b) { if (a) __trap(); p[0] = 1; if (b) asm("trap;"); p[1] = 2; }
__global__ void l(cudaSurfaceObject_t s) { surf2Dwrite(surf2Dread<int>(s, 4, 1), s, 0, 0); surf1DLayeredwrite(1, s, 0, 1); }
END
  cu2hip src -o out
  compiles out/a.cu --cuda-device-only
  [ "$(machine_code out/a.cu gfx1100 | grep -c 's_trap')" -ge 4 ]
}

@test "products of halves and bytes use the matrix cores, and only the others get a warning" {
  need_rocm
  put src/a.cu <<'END'
#define MMA(types) asm("mma.sync.aligned.m16n8k8.row.col.f32." #types ".f32 {%0,%1,%2,%3}, {%4,%4,%4,%4}, {%4,%4}, {%0,%1,%2,%3};" : "+f"(d[0]), "+f"(d[1]), "+f"(d[2]), "+f"(d[3]) : "r"(n[0]))
__global__ void k(float *d, int *n) {
  asm("mma.sync.aligned.m16n8k8.row.col.f16.f16.f16.f16 {%0,%1}, {%2,%3}, {%4}, {%0,%1};" : "+r"(n[0]), "+r"(n[1]) : "r"(n[2]), "r"(n[3]), "r"(n[4]));
  asm("mma.sync.aligned.m8n8k16.row.col.s32.u8.s8.s32 {%0,%1}, {%2}, {%3}, {%0,%1};" : "+r"(n[5]), "+r"(n[6]) : "r"(n[7]), "r"(n[8]));
  MMA(tf32.tf32);
}
END
  run -0 cu2hip src -o out
  [ "$(grep 'portable-wmma]' <<<"$output" | cut -d: -f2)" = 1 ]
  for gpu in gfx90a gfx942 gfx1100 gfx1201; do
    [ "$(machine_code out/a.cu $gpu | grep -oE 'v_(mfma|wmma)_[fi]32' | sort -u | wc -l)" = 2 ]
  done
  lacks "$(machine_code out/a.cu gfx942 -DCU2HIP_PORTABLE_MATRICES)" v_mfma
}

@test "a tiled GEMM is within its bound, and keeps a NaN in its row and column" {
  only_in_full_run "runs the GEMM"
  need_target
  cp -r "$ROOT/tests/fixtures/matrices/gemm" .
  mv gemm/cuda-output.txt .
  for lanes in $(target_lanes); do
    on_target "$lanes" gemm | diff - cuda-output.txt
  done
}

@test "fragments in AMD's layout give what an H100 gave, and need no shuffle" {
  only_in_full_run "runs wmma with CU2HIP_NATIVE_FRAGMENTS"
  need_target
  for program in fragments gemm; do
    cp -r "$ROOT/tests/fixtures/matrices/$program" .
    mv $program/cuda-output.txt $program.txt
    printf 'version = 1\nflags = -DCU2HIP_NATIVE_FRAGMENTS\n' >$program/cu2hip-verify.ini
    for lanes in $(target_lanes); do
      on_target "$lanes" $program | diff - $program.txt
    done
  done
  cu2hip fragments -o out
  has "$(machine_code out/main.cu gfx950 -DCU2HIP_NATIVE_FRAGMENTS)" v_mfma_f32_4x4x4
  machine_code out/main.cu gfx1201 -DCU2HIP_NATIVE_FRAGMENTS >gfx1201.s
  has "$(cat gfx1201.s)" v_wmma
  lacks "$(cat gfx1201.s)" ds_bpermute
}

@test "docs/ptx.md has the instruction counts of the GEMM" {
  only_in_full_run "counts the GEMM's instructions"
  need_rocm
  "$ROOT/scripts/matrix-cost" >table
  grep -xFf table "$ROOT/docs/ptx.md" | diff - table
}
