#include <hip/hip_runtime.h>
#include "cu2hip_compat/rtc.h"
#include <hip/hiprtc.h>
const char *source = "#include <cuda_fp16.h>\n"
                     "extern \"C\" __global__ void k(cudaTextureObject_t t, int *v) {\n"
                     "  v[threadIdx.x] = __shfl_sync(~0u, 1, 0); // cudaMalloc\n"
                     "}\n";
const char *portable = R"cu(__global__ void k(int *v) { atomicAdd(v, threadIdx.x); })cu";
const char *message = "cudaMalloc has failed";
void compile(hiprtcProgram *p) { cu2hipRtcCreateProgram(p, source, "k.cu", 0, 0, 0); }
