// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// CUDA follows C++11, and computes pow(float, int) in double. HIP's device code keeps to float.
#ifndef CU2HIP_COMPAT_POWER_H
#define CU2HIP_COMPAT_POWER_H

#include "prefer.h"

#if CU2HIP_AMD && defined(__HIP__)
extern "C++" {
#include <cmath>

// The parentheses keep a program's pow macro out.
static __device__ inline double(pow)(float base, int exponent) CU2HIP_PREFER {
  return (pow)(double(base), exponent);
}

// <cmath> has taken into std only the overloads that came before it.
namespace std {
using ::pow;
}
}
#endif

#endif
