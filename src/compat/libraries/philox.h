// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// cuRAND's bare Philox function, which hipRAND keeps private. It gives the same bits.
#ifndef CU2HIP_COMPAT_PHILOX_H
#define CU2HIP_COMPAT_PHILOX_H

#include "base.h"

#if CU2HIP_AMD && defined(__cplusplus)

// A template, so that a project's own function of this name wins.
template <class = void>
__host__ __device__ inline uint4 curand_Philox4x32_10(uint4 counter, uint2 key) {
  for (int round = 0; round < 10; round++) {
    const unsigned long long low = 0xD2511F53ull * counter.x, high = 0xCD9E8D57ull * counter.z;
    counter = make_uint4(unsigned(high >> 32) ^ counter.y ^ key.x, unsigned(high),
                         unsigned(low >> 32) ^ counter.w ^ key.y, unsigned(low));
    key.x += 0x9E3779B9u;
    key.y += 0xBB67AE85u;
  }
  return counter;
}

#endif

#endif
