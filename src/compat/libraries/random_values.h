// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// Turns a generator's 32-bit words into the uniform and normal values that cuRAND makes of them.
// rocRAND rounds at other points. Kernels and the host API share these.
#ifndef CU2HIP_COMPAT_RANDOM_VALUES_H
#define CU2HIP_COMPAT_RANDOM_VALUES_H

#include "base.h"

#if CU2HIP_AMD
#include <math.h>
#include <stdint.h>

#define CU2HIP_RAND_FUNCTION __host__ __device__ static inline

// The moduli of MRG32k3a's two halves. Its words run from 1 to the first.
#define CU2HIP_MRG_FIRST 4294967087u
#define CU2HIP_MRG_SECOND 4294944443u

// Each uniform value is the middle of its word's share of (0, 1].
CU2HIP_RAND_FUNCTION float cu2hip_rand_float(uint32_t word) {
  return ((float)word + 0.5f) / 4294967296.0f;
}

CU2HIP_RAND_FUNCTION double cu2hip_rand_double(uint32_t low, uint32_t high) {
  return ((double)(low ^ (uint64_t)high << 21) + 0.5) / 9007199254740992.0;
}

CU2HIP_RAND_FUNCTION double cu2hip_rand_mrg_double(uint32_t word) {
  return word * 2.3283065498378288e-10;
}

// An MRG32k3a word, stretched over all 32 bits.
CU2HIP_RAND_FUNCTION uint32_t cu2hip_rand_mrg_bits(uint32_t word) {
  return word == CU2HIP_MRG_FIRST ? UINT32_MAX : (uint32_t)(word * 1.000000048662);
}

// Every word is 12345 for seed 0, and any other seed scales them by its halves.
CU2HIP_RAND_FUNCTION void cu2hip_rand_seed_mrg(uint64_t seed, uint32_t first[3],
                                               uint32_t second[3]) {
  const uint64_t halves[] = {seed ? (uint32_t)seed ^ 0x55555555u : 1,
                             seed ? (uint32_t)(seed >> 32) ^ 0xAAAAAAAAu : 1};
  for (int i = 0; i < 3; i++) {
    first[i] = (uint32_t)(12345 * halves[i % 2] % CU2HIP_MRG_FIRST);
    second[i] = (uint32_t)(12345 * halves[1 - i % 2] % CU2HIP_MRG_SECOND);
  }
}

// Marsaglia's starting state, mixed with the halves of the seed.
CU2HIP_RAND_FUNCTION void cu2hip_rand_seed_xorwow(uint64_t seed, uint32_t shifts[5],
                                                  uint32_t *counter) {
  const uint32_t low = ((uint32_t)seed ^ 0xAAD26B49u) * 1099087573u;
  const uint32_t high = ((uint32_t)(seed >> 32) ^ 0xF7DCEFDDu) * 2591861531u;
  shifts[0] = low + 123456789u;
  shifts[1] = low ^ 362436069u;
  shifts[2] = high + 521288629u;
  shifts[3] = high ^ 88675123u;
  shifts[4] = low + 5783321u;
  *counter = low + high + 6615241u;
}

// The Box-Muller transform, from two uniform values to two normal ones.
CU2HIP_RAND_FUNCTION void cu2hip_rand_normal_floats(float size, float turn, float pair[2]) {
  const float radius = sqrtf(-2 * logf(size)), angle = 6.2831855f * turn;
#ifdef __HIP_DEVICE_COMPILE__
  pair[0] = radius * __sinf(angle);
  pair[1] = radius * __cosf(angle);
#else
  pair[0] = radius * sinf(angle);
  pair[1] = radius * cosf(angle);
#endif
}

CU2HIP_RAND_FUNCTION void cu2hip_rand_normal_doubles(double size, double turn, double pair[2]) {
  const double radius = sqrt(-2 * log(size)), angle = 6.283185307179586 * turn;
  pair[0] = radius * sin(angle);
  pair[1] = radius * cos(angle);
}

#endif

#endif
