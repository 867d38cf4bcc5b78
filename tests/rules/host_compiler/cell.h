#include <cuda_runtime.h>
struct __align__(16) Cell { float2 flow; };
