#include <hip/hip_runtime.h>
#include "cu2hip_compat/narrowing.h"
#define GRID(n) dim3{n}
dim3 other(int n) { return GRID(n); }
