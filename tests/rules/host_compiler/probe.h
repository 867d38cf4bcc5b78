#include <cuda_runtime_api.h>
typedef struct { int id; float4 where; } Probe;
