#include <hip/hip_runtime.h>
#include "cu2hip_compat/rtc.h"
#include <hip/hiprtc.h>
const char *source = "\n"
                     "extern \"C\" __global__ void k(hipTextureObject_t t, int *v) {\n"
                     "  v[threadIdx.x] = __shfl_sync(~0u, 1, 0); // cudaMalloc\n"
                     "}\n";
void compile(hiprtcProgram *p) { cu2hipRtcCreateProgram(p, source, "k.cu", 0, 0, 0); }
