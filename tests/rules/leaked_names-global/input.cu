#include <cub/cub.cuh>
__device__ int detail = 3;

// This stays.
namespace options { int detail; }
