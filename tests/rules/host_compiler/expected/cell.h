#include "cu2hip_compat/host_marks.h"
#include <hip/hip_runtime.h>
struct __align__(16) Cell { float2 flow; };
