// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// The atomic functions that HIP lacks: those of block scope, some of system scope, and some types.
// All are templates, so that a function of the same name in HIP or in the program wins.
#ifndef CU2HIP_COMPAT_ATOMICS_H
#define CU2HIP_COMPAT_ATOMICS_H

#include "atomic_core.h"
#include "half_bits.h"

#if CU2HIP_AMD && CU2HIP_KERNELS

namespace cu2hip {
namespace atomics {

// Each element is atomic by itself, which is all that CUDA promises.
template <class Vector> __device__ inline Vector add_floats(Vector *at, Vector x, scope s) {
  Vector old;
#pragma unroll
  for (size_t i = 0; i < sizeof old / sizeof(float); i++) {
    reinterpret_cast<float *>(&old)[i] =
        atomics::fetch_add(reinterpret_cast<float *>(at) + i, reinterpret_cast<float *>(&x)[i], s);
  }
  return old;
}

// AMD's packed instruction is not used: it leaves host and managed memory unchanged on some GPUs.
template <class T> __device__ inline T add_scalar(T *at, const T &x) {
  return atomics::update(at, device, [&](const T &old) {
    return floating::scalar_of<T>(floating::value_of(old) + floating::value_of(x));
  });
}
template <class T> __device__ inline T add_pair(T *at, const T &x) {
  return atomics::update(at, device, [&](const T &old) {
    return floating::pair_of<T>(floating::value_of(old, 0) + floating::value_of(x, 0),
                                floating::value_of(old, 1) + floating::value_of(x, 1));
  });
}

template <class T> __device__ inline T swap_if(T *at, T expected, T x, scope s) {
  atomics::compare_exchange(at, expected, x, s);
  return expected;
}

} // namespace atomics
} // namespace cu2hip

#define CU2HIP_FOR_TYPE(name, T, result)                                                           \
  template <class Result = T> __device__ inline Result name(T *at, const T &x) {                   \
    return cu2hip::atomics::result;                                                                \
  }
CU2HIP_FOR_TYPE(atomicAdd, __half, add_scalar<Result>(at, x))
CU2HIP_FOR_TYPE(atomicAdd, __hip_bfloat16, add_scalar<Result>(at, x))
CU2HIP_FOR_TYPE(atomicAdd, __half2, add_pair<Result>(at, x))
CU2HIP_FOR_TYPE(atomicAdd, __hip_bfloat162, add_pair<Result>(at, x))
#define CU2HIP_WIDE(suffix, s)                                                                     \
  CU2HIP_FOR_TYPE(atomicAdd##suffix, float2, add_floats(at, x, cu2hip::atomics::s))                \
  CU2HIP_FOR_TYPE(atomicAdd##suffix, float4, add_floats(at, x, cu2hip::atomics::s))                \
  CU2HIP_FOR_TYPE(atomicAnd##suffix, long long, fetch_and(at, x, cu2hip::atomics::s))              \
  CU2HIP_FOR_TYPE(atomicOr##suffix, long long, fetch_or(at, x, cu2hip::atomics::s))                \
  CU2HIP_FOR_TYPE(atomicXor##suffix, long long, fetch_xor(at, x, cu2hip::atomics::s))
CU2HIP_WIDE(, device)
CU2HIP_WIDE(_block, block)
CU2HIP_WIDE(_system, system)
#undef CU2HIP_WIDE
#undef CU2HIP_FOR_TYPE

template <class = void>
__device__ inline unsigned short atomicCAS(unsigned short *at, unsigned short expected,
                                           unsigned short x) {
  return cu2hip::atomics::swap_if(at, expected, x, cu2hip::atomics::device);
}

#define CU2HIP_BLOCK(name, operation)                                                              \
  template <class T> __device__ inline T name(T *at, cu2hip::atomics::value<T> x) {                \
    return cu2hip::atomics::operation(at, x, cu2hip::atomics::block);                              \
  }
CU2HIP_BLOCK(atomicAdd_block, fetch_add)
CU2HIP_BLOCK(atomicSub_block, fetch_sub)
CU2HIP_BLOCK(atomicExch_block, exchange)
CU2HIP_BLOCK(atomicMin_block, fetch_min)
CU2HIP_BLOCK(atomicMax_block, fetch_max)
CU2HIP_BLOCK(atomicAnd_block, fetch_and)
CU2HIP_BLOCK(atomicOr_block, fetch_or)
CU2HIP_BLOCK(atomicXor_block, fetch_xor)
#undef CU2HIP_BLOCK

template <class T>
__device__ inline T atomicCAS_block(T *at, cu2hip::atomics::value<T> expected,
                                    cu2hip::atomics::value<T> x) {
  return cu2hip::atomics::swap_if(at, expected, x, cu2hip::atomics::block);
}

template <class = void> __device__ inline unsigned atomicInc_block(unsigned *at, unsigned limit) {
  return __builtin_amdgcn_atomic_inc32(at, limit, __ATOMIC_RELAXED, "workgroup");
}
template <class = void> __device__ inline unsigned atomicDec_block(unsigned *at, unsigned limit) {
  return __builtin_amdgcn_atomic_dec32(at, limit, __ATOMIC_RELAXED, "workgroup");
}

// PCI Express has no counting operation that wraps, so these compare and swap.
template <class = void> __device__ inline unsigned atomicInc_system(unsigned *at, unsigned limit) {
  return cu2hip::atomics::update(at, cu2hip::atomics::system,
                                 [=](unsigned old) { return old >= limit ? 0 : old + 1; });
}
template <class = void> __device__ inline unsigned atomicDec_system(unsigned *at, unsigned limit) {
  return cu2hip::atomics::update(at, cu2hip::atomics::system, [=](unsigned old) {
    return old == 0 || old > limit ? limit : old - 1;
  });
}

#endif

#endif
