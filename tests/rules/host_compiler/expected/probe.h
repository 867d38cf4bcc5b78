#include "cu2hip_compat/c_vectors.h"
#include <hip/hip_runtime_api.h>
typedef struct { int id; float4 where; } Probe;
