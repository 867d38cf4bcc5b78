#!/usr/bin/env bats
# Toolkit includes, the project's own, and the includes that translation adds.

load ../helpers

@test "the runtime header is there once, before its first use" {
  put src/implicit.cu <<<$'// Licence\n\n// About k\n__global__ void k() {}'
  put src/twice.cu <<<$'#include <cuda.h>\n#include <cuda_runtime.h>\n#include <device_launch_parameters.h>\n__global__ void k() {}'
  put src/late.cu <<<$'#include "k.cuh"\n#include <cuda_runtime.h>\nint x;'
  put src/k.cuh <<<'__global__ void k(int *p) { *p = threadIdx.x; }'
  put src/through.cu <<<$'#include "all.h"\n__global__ void k() {}'
  put src/all.h <<<'#include <cuda_runtime.h>'
  put src/plain.cu <<<$'#include <algorithm>\nint f() { return std::min(1, 2); }'
  run -0 cu2hip src -o out
  [ "$(<out/implicit.cu)" = $'// Licence\n\n#include <hip/hip_runtime.h>\n// About k\n__global__ void k() {}' ]
  [ "$(<out/twice.cu)" = $'#include <hip/hip_runtime.h>\n__global__ void k() {}' ]
  [ "$(<out/late.cu)" = $'#include <hip/hip_runtime.h>\n#include "k.cuh"\nint x;' ]
  for same in k.cuh through.cu plain.cu; do
    cmp "src/$same" "out/$same"
  done
}

@test "a compat header goes inside the include guard, by a relative path, and not into a fragment" {
  put src/deep/er/sum.cuh <<'END'
#ifndef SUM_H
#define SUM_H
__device__ inline int first(int v) { return __shfl_sync(0xffffffff, v, 0); }
#endif
END
  put src/body.inc <<<'*p = __ballot_sync(0xffffffff, *p);'
  put src/main.cu <<<$'__global__ void k(int *p) {\n#include "body.inc"\n}\n#include "deep/er/sum.cuh"'
  run -0 cu2hip src -o out
  [ "$(sed -n 3p out/deep/er/sum.cuh)" = '#include "../../cu2hip_compat/warp.h"' ]
  lacks "$(<out/body.inc)" '#include'
  compiles out/main.cu
}

@test "added headers stay out of an #ifndef that only sets defaults" {
  put src/main.cu <<'END'
#ifndef __CUDACC__
#define __CUDACC__
#define __NVCC__
#endif
__global__ void k(int *p) { *p = __shfl_sync(0xffffffff, *p, 0); }
END
  run -0 cu2hip src -o out
  [ "$(sed -n 2,3p out/main.cu)" = $'#include "cu2hip_compat/warp.h"\n#ifndef __HIPCC__' ]
}

@test "code that needs no compat header gets none" {
  run -0 cu2hip "$ROOT/corpus/vector-add" -o out
  [ ! -e out/cu2hip_compat ]
}

@test "a .cpp file that shares device code with kernels builds with hipcc and with a host compiler" {
  put src/shared.h <<'END'
#ifdef __CUDACC__
__device__ __forceinline__ int lane() { return threadIdx.x; }
#endif
END
  put src/host.cpp <<<$'#include "shared.h"\nint main() {}'
  run -0 cu2hip src -o out
  compiles out/host.cpp
  g++ -c out/host.cpp -o /dev/null
}

@test "a project header with a toolkit header's name stays" {
  put src/cuda.h <<<'inline int own() { return cudaSuccess; }'
  put src/include/cublas.h <<<'inline int blas() { return 1; }'
  put src/lib/cuda_fp16.h <<<'#error not this one'
  put src/main.cu <<<$'#include <cuda.h>\n#include "cuda.h"\n#include "cublas.h"\n#include "cuda_fp16.h"\nint x = own() + blas();'
  run -0 cu2hip src -o out
  has "$output" 'main.cu:3:10: note: this was taken for the project'
  [ "$(head -4 out/main.cu)" = $'#include <hip/hip_runtime.h>\n#include "cuda.h"\n#include "cublas.h"\n#include "hip/hip_fp16.h"' ]
  compiles out/main.cu -Iout/include
}

@test "a dropped include keeps its comment, and __has_include follows the header" {
  put a.cu <<'END'
#include <cuda_runtime.h>
  #  include <cuda.h> // for the driver
#if __has_include(<cufft.h>) && !__has_include(<nvjpeg.h>)
#endif
END
  run -0 cu2hip a.cu
  [ "${lines[1]}" = '   // for the driver' ]
  [ "${lines[2]}" = '#if __has_include(<hipfft/hipfft.h>) && !__has_include(<nvjpeg.h>)' ]
}

@test "backslashes and wrong letter case in includes are mended" {
  put src/Util/Check.h <<<'int ok = cudaSuccess;'
  put src/main.cu <<<$'#include <CUDA_Runtime.h>\n#include "util\\check.H"'
  run -0 cu2hip src -o out
  [ "$(<out/main.cu)" = $'#include <hip/hip_runtime.h>\n#include "Util/Check.h"' ]
}

@test "a header with CUDA outside the named folder is reported and not written" {
  put common/check.h <<<'int ok = cudaSuccess;'
  put src/main.cu <<<'#include "../common/check.h"'
  run -0 cu2hip src -o work/out
  has "$output" '[outside-include]'
  [ "$(ls work)" = out ]
}

@test "the runtime header comes before the unit's macros, as it did with nvcc" {
  put src/main.cu <<<$'#define T float\n#define size 4\n#include "all.h"\n__global__ void k(T *p) { *p = size; }'
  put src/all.h <<<'#include <cuda_runtime.h>'
  run -0 cu2hip src -o out
  [ "$(head -1 out/main.cu)" = '#include <hip/hip_runtime.h>' ]
}

@test "a toolkit header inside extern \"C\", or named by a macro, is translated" {
  put src/api.h <<<'#include <cuda_runtime_api.h>'
  put src/main.cpp <<'END'
extern "C" {
#include <cuda.h>
#include "api.h"
}
#define HALF <cuda_fp16.h>
#define COMPLEX "cuComplex.h"
#define LABEL "cuda.h"
#include HALF
#include COMPLEX
__half h; cuFloatComplex c; CUresult r;
END
  run -0 cu2hip src -o out
  has "$(<out/main.cpp)" '#define LABEL "cuda.h"'
  compiles out/main.cpp
}

@test "a standard header that nvcc supplied is added if the unit lacks it, or has it too late" {
  put src/check.h <<<'inline bool fine(float x) { assert(x); return isfinite(x); }'
  put src/late.cu <<<$'#include <cmath>\n#include "check.h"\n#include <cassert>'
  put src/early.cu <<<$'#include <math.h>\n#include <cassert>\n#include "check.h"'
  run -0 cu2hip src -o out
  [ "$(head -2 out/late.cu)" = $'#include <assert.h>\n#include <math.h>' ]
  cmp src/early.cu out/early.cu
}

@test "the runtime's header comes before a precompiled one in a CUDA unit, and after it elsewhere" {
  put in/stdafx.h <<<'inline void finish() { cudaDeviceSynchronize(); }'
  put in/main.cu <<<$'#include "stdafx.h"\n#include <cuda_runtime.h>\nint main() { finish(); }'
  put in/host.cpp <<<$'#include "stdafx.h"\nvoid mark() { cudaProfilerStart(); }'
  cu2hip in -o out
  compiles out/main.cu
  [ "$(head -n 1 out/host.cpp)" = '#include "stdafx.h"' ]
  cu2hip out -o again
  diff -r out again
}
