#!/usr/bin/env bats
# Inline PTX becomes C++ that computes what it did on NVIDIA, or is reported.
load ../helpers

FIXTURES=$ROOT/tests/fixtures/ptx

# matches_recording RECORDING runs the program in the folder `in` on the target.
matches_recording() {
  local lanes
  need_target_for "$1"
  for lanes in $(target_lanes); do
    on_target "$lanes" in | diff - "$FIXTURES/$1"
  done
}

@test "each form of instruction gives what an NVIDIA GPU gave, and compiles" {
  "$FIXTURES/generate" | put in/main.cu
  cp "$FIXTURES/harness.cuh" in
  matches_recording cuda-output.txt
  cu2hip in -o out
  compiles out/main.cu --cuda-device-only
}

@test "matrix instructions keep NVIDIA's layout over the lanes, and compile" {
  "$FIXTURES/generate-matrices" | put in/main.cu
  cp "$FIXTURES/matrices.cuh" in
  matches_recording matrices-output.txt
  cu2hip in -o out
  compiles out/main.cu --cuda-device-only
}

@test "barriers for a part of the block give what an H100 gave, with a warning, and compile" {
  put in/main.cu <"$FIXTURES/barriers.cu"
  matches_recording barriers-output.txt
  run -0 cu2hip in -o out
  [ "$(grep -c 'warning: .*wave-deadlock]' <<<"$output")" = 2 ]
  compiles out/main.cu --cuda-device-only
}

@test "statements keep their meaning in macros, chains and shared registers" {
  put in/main.cu <"$FIXTURES/statements.cu"
  matches_recording statements-output.txt
}

@test "statements compile with each ROCm, keep their lines, and translate to themselves" {
  put in/main.cu <"$FIXTURES/statements.cu"
  for version in $(matrix 7.2 6.4 5.7); do
    need_rocm "$version"
    cu2hip --rocm "$version" in -o "out$version"
    compiles "out$version/main.cu" -std=c++11 --cuda-device-only
  done
  [ "$(grep -vc '^#include' out7.2/main.cu)" = "$(grep -vc '^#include' in/main.cu)" ]
  cu2hip out7.2 -o again
  diff out7.2/main.cu again/main.cu
}

@test "CRLF line ends survive in a statement of several lines" {
  sed 's/$/\r/' "$FIXTURES/statements.cu" | put crlf/main.cu
  put lf/main.cu <"$FIXTURES/statements.cu"
  cu2hip crlf -o from-crlf
  cu2hip lf -o from-lf
  sed 's/$/\r/' from-lf/main.cu | cmp - from-crlf/main.cu
}

@test "a carry chain through functions needs no shared memory once it is optimised" {
  need_rocm
  put in/main.cu <<'EOF'
__device__ unsigned first(unsigned a, unsigned b) { asm volatile("add.cc.u32 %0, %0, %1;" : "+r"(a) : "r"(b) : "memory"); return a; }
__device__ unsigned next(unsigned a, unsigned b) { asm volatile("addc.cc.u32 %0, %0, %1;" : "+r"(a) : "r"(b) : "memory"); return a; }
__global__ void sum(unsigned *x, const unsigned *y) {
  x += 4 * threadIdx.x;
  x[0] = first(x[0], y[0]);
  for (int i = 1; i < 4; i++) x[i] = next(x[i], y[i]);
}
EOF
  cu2hip in -o out
  "$HIPCC" --offload-arch=gfx90a --cuda-device-only -S out/main.cu -o main.s
  grep -q 'LDSByteSize: 0 ' main.s
  [ "$(grep -c v_addc_co main.s)" = 3 ]
}

@test "named operands work, and other rules still reach the operands" {
  put in/main.cu <<'EOF'
__global__ void k(unsigned *x) {
  asm("add.u32 %[sum], %[lanes], 1;" : [sum] "=r"(*x) : [lanes] "r"(__ballot_sync(~0u, 1)));
}
EOF
  cu2hip in -o out
  has "$(cat out/main.cu)" 'cu2hip_ptx::out(*x) = cu2hip_ptx::add<uint32_t>(cu2hip_ballot_sync(~0u, 1), 1);'
}

@test "what has no portable form is named at its line, and left" {
  put main.cu <<'EOF'
#define RUN(text, x) asm(text " %0, %0;" : "+r"(x))
#define READ(name, x) asm("mov.u32 %0, %%" #name ";" : "=r"(x))
__global__ void k(unsigned *x, float *f) {
  asm("{ .reg .b32 t;\n"
      "mma.sp.sync.aligned.m16n8k8.row.col.f32.f16.f16.f32 {%0, %0, %0, %0}, {t, t}, {t}, {%0, %0, %0, %0}; }" : "+f"(*f));
  asm("barrier.cluster.arrive;");
  asm("tex.1d.v4.f32.s32 {%0, _, _, _}, [%1, {%2}];" : "=f"(*f) : "l"(x), "r"(1));
  asm("mov.u32 %0, %%clusterid.x;" : "=r"(*x));
  { asm(".reg .u32 gone;"); }
  asm("mov.u32 %0, gone;" : "=r"(*x));
  asm("mov.u32 %0,"
#if WIDE
      "1;"
#else
      "2;"
#endif
      : "=r"(*x));
#if __CUDA_ARCH__ >= 900
  asm("wgmma.fence.sync.aligned;");
#endif
}
EOF
  run -1 --separate-stderr cu2hip main.cu
  # shellcheck disable=SC2154 # set by run
  [ "$(sed -n 's/^main.cu:\([0-9]*\):.*\[inline-ptx\]/\1/p' <<<"$stderr" | xargs)" = "1 2 5 6 7 8 10 11" ]
  has "$stderr" "'mma.sp.sync.aligned.m16n8k8.row.col.f32.f16.f16.f32' is not translated"
  has "$stderr" "'tex.1d.v4.f32.s32'"
  has "$stderr" rocWMMA
  has "$output" 'asm("barrier.cluster.arrive;");'
}

@test "a macro that is a cache hint or nothing is dropped" {
  put main.cu <<'EOF'
#if NEW
#define HINT(size) ".L2::" #size "B"
#define OTHER ".L2::64B"
#else
#define HINT(size)
#define OTHER ".acquire.gpu"
#endif
__global__ void k(int *p) {
  asm("ld.global" HINT(128) ".u32 %0, [%1];" : "=r"(p[0]) : "l"(p + 2));
  asm("ld.global" OTHER ".u32 %0, [%1];" : "=r"(p[1]) : "l"(p + 2));
}
EOF
  run -1 cu2hip main.cu
  has "$output" 'out(p[0]) = cu2hip_ptx::ld<uint32_t>(p + 2'
  has "$output" "depends on 'OTHER'"
}

@test "registers that count differently give a warning" {
  put main.cu <<<'__global__ void k(unsigned *x) { asm("mov.u32 %0, %warpid;" : "=r"(*x)); }'
  run -0 cu2hip main.cu
  has "$output" "[ptx-differs]"
}

@test "assembly for other processors stays" {
  put main.cpp <<'EOF'
int renamed(int) asm("other.name");
void f(unsigned a, float x, void *p) {
  asm volatile("rdtsc" : "=a"(a) :: "edx");
  asm volatile("mov %0, %%eax; mfence" :: "r"(a));
  asm("vcvt.f32.s32 s0, s0; vadd.f32 s0, s0, s0; add.w %0, %0, #1" : "+r"(a));
  asm("fence.i; cvt.w.s %0, %0" : "+f"(x));
  asm("v_add_u32 %0, %0, %0" : "+v"(a));
  asm volatile("" : "+r"(a) :: "memory");
  asm volatile("" ::: "memory");
}
EOF
  cu2hip main.cpp | cmp - main.cpp
}

@test "isspacep tells shared memory from global" {
  need_rocm
  put in/main.cu <<'EOF'
#include <cstdio>
__device__ int is_shared(void *at) {
  int result;
  asm("{ .reg .pred p; isspacep.shared p, %1; selp.b32 %0, 1, 0, p; }" : "=r"(result) : "l"(at));
  return result;
}
__device__ int far;
__global__ void k() { __shared__ int near; printf("%d %d\n", is_shared(&near), is_shared(&far)); }
int main() { k<<<1, 1>>>(); cudaDeviceSynchronize(); }
EOF
  [ "$(model in)" = "1 0" ]
}

@test "a macro's PTX is refused for arguments that its file does not give it" {
  put in/ops.h <<'EOF'
#define APPLY(op, x) asm(#op ".b32 %0, %0;" : "+r"(x))
__device__ inline int bits(int x) { APPLY(popc, x); return x; }
EOF
  put in/seen.cu <<<$'#include "ops.h"\n__global__ void k(int *p) { APPLY(popc, *p); }'
  put in/unseen.cu <<<$'#include "ops.h"\n__global__ void k(int *p) { APPLY(brev, *p); }'
  run -0 cu2hip in -o out
  has "$output" 'ops.h:1:22: warning: this PTX is translated only for the arguments'
  compiles out/seen.cu -O0
  need_rocm
  run -1 "$HIPCC" --offload-arch=gfx90a -c out/unseen.cu
  has "$output" 'was not translated for these arguments'
  put nested.cu <<<$'#define A(op, x) asm(#op ".b32 %0, %0;" : "+r"(x))\n#define B(op) A(op, y)\n__device__ void f(int y) { B(popc); }'
  run -1 cu2hip nested.cu
  has "$output" '[inline-ptx]'
}
