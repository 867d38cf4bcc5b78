#include <hip/hip_runtime.h>
#include "cu2hip_compat/narrowing.h"
typedef int Count;
dim3 grid(Count n) { return dim3{n, 1, 1}; }
