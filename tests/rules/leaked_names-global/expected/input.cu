#include <hip/hip_runtime.h>
#include <hipcub/hipcub.hpp>
__device__ int detail = 3;

// This stays.
namespace options { int detail; }
