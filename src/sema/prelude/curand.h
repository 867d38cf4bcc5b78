// cuRAND's interface for the host.
#ifndef CURAND_H_
#define CURAND_H_

#include "cuda_runtime.h"

#define CURAND_VER_MAJOR 10
#define CURAND_VER_MINOR 3
#define CURAND_VER_PATCH 0
#define CURAND_VER_BUILD 0
#define CURAND_VERSION 10300

// The states of the generators that kernels run. Programs reach into them, and ROCm's differ.
#define CU2HIP_NORMAL_MEMBERS                                                                      \
  int boxmuller_flag, boxmuller_flag_double;                                                       \
  float boxmuller_extra;                                                                           \
  double boxmuller_extra_double;
typedef struct curandStateXORWOW {
  unsigned d, v[5];
  CU2HIP_NORMAL_MEMBERS
} curandStateXORWOW, curandStateXORWOW_t, curandState, curandState_t;
typedef struct curandStateMRG32k3a {
  unsigned s1[3], s2[3];
  CU2HIP_NORMAL_MEMBERS
} curandStateMRG32k3a, curandStateMRG32k3a_t;
typedef struct curandStatePhilox4_32_10 {
  uint4 ctr, output;
  uint2 key;
  unsigned STATE;
  CU2HIP_NORMAL_MEMBERS
} curandStatePhilox4_32_10, curandStatePhilox4_32_10_t;
typedef struct curandStateSobol32 {
  unsigned i, x, c, direction_vectors[32];
} curandStateSobol32, curandStateSobol32_t;
typedef struct curandStateScrambledSobol32 {
  unsigned i, x, c, direction_vectors[32];
} curandStateScrambledSobol32, curandStateScrambledSobol32_t;
typedef struct curandStateSobol64 {
  unsigned long long i, x, c, direction_vectors[64];
} curandStateSobol64, curandStateSobol64_t;
typedef struct curandStateScrambledSobol64 {
  unsigned long long i, x, c, direction_vectors[64];
} curandStateScrambledSobol64, curandStateScrambledSobol64_t;
typedef struct curandStateMtgp32 {
  unsigned s[1024];
  int offset, pIdx;
  struct mtgp32_kernel_params *k;
} curandStateMtgp32, curandStateMtgp32_t;

#define CURAND_NUM_MTGP32_PARAMS 200

#include "curand_types.inc"

#include "curand_calls.inc"

#endif
