#include <hip/hip_runtime.h>
#include "cu2hip_compat/libcu.h"
#include <cstdio>
#include "cu2hip_compat/libcu_span.h"
using namespace std;
using namespace cuda::std;
__device__ int f() { return cuda::std::array<int, 2>{1, 2}[1]; }
