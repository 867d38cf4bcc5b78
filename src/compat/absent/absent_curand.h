// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// The types and constants of the table curand that ROCm lacks, for code that only mentions them.
// It is made by scripts/derive-mappings.
// clang-format off
#ifndef CU2HIP_COMPAT_ABSENT_CURAND_H
#define CU2HIP_COMPAT_ABSENT_CURAND_H

enum cu2hip_curandMethod {
  cu2hip_CURAND_3RD = 11,
  cu2hip_CURAND_BINARY_SEARCH = 6,
  cu2hip_CURAND_CHOOSE_BEST = 0,
  cu2hip_CURAND_DEFINITION = 12,
  cu2hip_CURAND_DEVICE_API = 9,
  cu2hip_CURAND_DISCRETE_GAUSS = 7,
  cu2hip_CURAND_FAST_REJECTION = 10,
  cu2hip_CURAND_HITR = 3,
  cu2hip_CURAND_ITR = 1,
  cu2hip_CURAND_KNUTH = 2,
  cu2hip_CURAND_M1 = 4,
  cu2hip_CURAND_M2 = 5,
  cu2hip_CURAND_POISSON = 13,
  cu2hip_CURAND_REJECTION = 8,
};
typedef enum cu2hip_curandMethod cu2hip_curandMethod;
typedef enum cu2hip_curandMethod cu2hip_curandMethod_t;
typedef double cu2hip_curandDistribution_st;
typedef unsigned int cu2hip_curandHistogramM2K_st;
typedef double cu2hip_curandHistogramM2V_st;

#endif
