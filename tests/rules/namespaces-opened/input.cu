#include <cstdio>
#include <cuda/std/array>
using namespace std;
using namespace cuda::std;
__device__ int f() { return array<int, 2>{1, 2}[1]; }
