// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// The barrier in one 64-bit word that cuda::barrier and cuda::pipeline are built on, and the C
// interfaces of <cuda_awbarrier_primitives.h> and <cuda_pipeline.h>.
// AMD GPUs have no asynchronous copy of this kind: a copy is done when its call returns.
#ifndef CU2HIP_COMPAT_MBARRIER_H
#define CU2HIP_COMPAT_MBARRIER_H

#include "atomic_core.h"

#if CU2HIP_NVIDIA && CU2HIP_KERNELS
#include <cuda_awbarrier_primitives.h>
#include <cuda_pipeline_primitives.h>
#elif CU2HIP_AMD && defined(__cplusplus)
#include <stdint.h>

typedef uint64_t __mbarrier_t;
typedef uint64_t __mbarrier_token_t;

namespace cu2hip {
namespace mbarrier {

// From the top: one bit of phase, 31 that count the threads of a phase, and 32 that count those
// still to come. A token is the word as it was before the arrival.
constexpr uint64_t phase_bit = 1ull << 63, one_member = 1ull << 32;

__host__ __device__ constexpr uint64_t fresh(uint32_t count) {
  return count * one_member + count;
}
__host__ __device__ constexpr bool phase_of(uint64_t word) {
  return word >> 63;
}

struct nothing {
  __host__ __device__ void operator()() const {}
};

// `change` is the number of arrivals, plus one_member for a thread that leaves for good.
template <class Completion>
__host__ __device__ inline uint64_t arrive(uint64_t *word, uint64_t change, atomics::scope s,
                                           Completion &&complete) {
  atomics::release(s);
  const uint64_t before = atomics::fetch_sub(word, change, s), after = before - change;
  if (uint32_t(after) == 0) {
    atomics::acquire(s);
    complete();
    atomics::release(s);
    atomics::fetch_add(word, phase_bit + (after & ~phase_bit) / one_member, s);
  }
#if defined(__HIP_DEVICE_COMPILE__)
  // The lane that ends the phase must get to do so before its neighbours start to wait.
  __builtin_amdgcn_wave_barrier();
#endif
  return before;
}

__host__ __device__ inline bool has_ended(const uint64_t *word, bool phase, atomics::scope s) {
  if (phase_of(atomics::load(word, s)) == phase) {
    return false;
  }
  atomics::acquire(s);
  return true;
}

__host__ __device__ inline void wait(const uint64_t *word, bool phase, atomics::scope s) {
  while (phase_of(atomics::load(word, s)) == phase) {
    atomics::pause();
  }
  atomics::acquire(s);
}

} // namespace mbarrier
} // namespace cu2hip

#if CU2HIP_KERNELS
__host__ __device__ inline uint32_t __mbarrier_maximum_count() {
  return (1u << 20) - 1;
}
__device__ inline void __mbarrier_init(__mbarrier_t *barrier, uint32_t count) {
  *barrier = cu2hip::mbarrier::fresh(count);
}
__device__ inline void __mbarrier_inval(__mbarrier_t *) {}
__device__ inline __mbarrier_token_t __mbarrier_arrive(__mbarrier_t *barrier) {
  return cu2hip::mbarrier::arrive(barrier, 1, cu2hip::atomics::block, cu2hip::mbarrier::nothing());
}
__device__ inline __mbarrier_token_t __mbarrier_arrive_and_drop(__mbarrier_t *barrier) {
  return cu2hip::mbarrier::arrive(barrier, cu2hip::mbarrier::fresh(1), cu2hip::atomics::block,
                                  cu2hip::mbarrier::nothing());
}
__device__ inline uint32_t __mbarrier_token_pending_count(__mbarrier_token_t token) {
  return uint32_t(token);
}
__device__ inline bool __mbarrier_test_wait_parity(__mbarrier_t *barrier, bool phase) {
  if (cu2hip::mbarrier::has_ended(barrier, phase, cu2hip::atomics::block)) {
    return true;
  }
  cu2hip::atomics::pause();
  return false;
}
__device__ inline bool __mbarrier_test_wait(__mbarrier_t *barrier, __mbarrier_token_t token) {
  return __mbarrier_test_wait_parity(barrier, cu2hip::mbarrier::phase_of(token));
}
// The time is an upper limit, so one try is enough.
__device__ inline bool __mbarrier_try_wait(__mbarrier_t *barrier, __mbarrier_token_t token,
                                           uint32_t) {
  return __mbarrier_test_wait(barrier, token);
}
__device__ inline bool __mbarrier_try_wait_parity(__mbarrier_t *barrier, bool phase, uint32_t) {
  return __mbarrier_test_wait_parity(barrier, phase);
}

// `size` is 4, 8 or 16, and both pointers are aligned to it. The last `zeros` bytes are not read.
__device__ inline void __pipeline_memcpy_async(void *to, const void *from, size_t size,
                                               size_t zeros = 0) {
  if (zeros == 0) {
    __builtin_memcpy(static_cast<unsigned *>(to), static_cast<const unsigned *>(from), size);
    return;
  }
  for (size_t i = 0; i < size; i++) {
    static_cast<char *>(to)[i] = i < size - zeros ? static_cast<const char *>(from)[i] : 0;
  }
}
__device__ inline void __pipeline_commit() {}
__device__ inline void __pipeline_wait_prior(size_t) {}
__device__ inline void __pipeline_arrive_on(__mbarrier_t *) {}
#endif

#endif

#endif
