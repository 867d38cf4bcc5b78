#ifdef __HIPCC__
#include "errors_hip.h"
#else
#include "errors_cuda.h"
#endif

// These are the toolkits' own, and are not reported.
#ifdef __HIPCC__
#include <hip/hip_fp16.h>
#else
#include <cuda_fp16.h>
#endif
