// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// Atomic operations with an order and a scope, on host and device, for the other atomic headers.
#ifndef CU2HIP_COMPAT_ATOMIC_CORE_H
#define CU2HIP_COMPAT_ATOMIC_CORE_H

#include "rounding.h"

#if CU2HIP_AMD && defined(__cplusplus)

// PCI Express carries only addition, exchange and compare-and-swap, and most AMD GPUs drop their
// other atomic instructions on host and managed memory. A newer compiler avoids those instructions
// when it is told to, and for an older one the loops are written out.
#if defined(__gfx940__) || defined(__gfx941__) || defined(__gfx942__) || defined(__gfx950__)
#define CU2HIP_DROPS_ATOMICS false
#else
#define CU2HIP_DROPS_ATOMICS true
#endif
#define CU2HIP_ANY_MEMORY
#define CU2HIP_NEEDS_LOOPS false
#if defined(__HIP_DEVICE_COMPILE__)
#if __has_extension(clang_atomic_attributes)
#undef CU2HIP_ANY_MEMORY
#define CU2HIP_ANY_MEMORY [[clang::atomic(fine_grained_memory, remote_memory)]]
#else
#undef CU2HIP_NEEDS_LOOPS
#define CU2HIP_NEEDS_LOOPS CU2HIP_DROPS_ATOMICS
#endif
#define CU2HIP_ATOMIC(operation, ...) __hip_atomic_##operation(__VA_ARGS__, __ATOMIC_RELAXED, s)
#else
#define CU2HIP_ATOMIC(operation, ...) __atomic_##operation(__VA_ARGS__, __ATOMIC_RELAXED)
#endif

namespace cu2hip {
namespace atomics {

// The numbers are HIP's.
enum scope { thread = 1, block = 3, device = 4, system = 5 };

template <class T> struct exactly {
  typedef typename std::remove_cv<T>::type type;
};
// As a parameter's type it lets the argument convert to what the pointer points at.
template <class T> using value = typename exactly<T>::type;

template <size_t Size> struct sized {
  static_assert(Size <= 8, "AMD GPUs have no atomic operations on more than 8 bytes");
};
template <> struct sized<1> : exactly<unsigned char> {};
template <> struct sized<2> : exactly<unsigned short> {};
template <> struct sized<4> : exactly<unsigned> {};
template <> struct sized<8> : exactly<unsigned long long> {};
template <class T> using word = typename sized<sizeof(T)>::type;

template <class T> __host__ __device__ inline word<T> *word_at(T *object) {
  return (word<T> *)object;
}

#if defined(__HIP_DEVICE_COMPILE__)
#define CU2HIP_FENCE(order)                                                                        \
  (s == block    ? __builtin_amdgcn_fence(order, "workgroup")                                      \
   : s == device ? __builtin_amdgcn_fence(order, "agent")                                          \
   : s == system ? __builtin_amdgcn_fence(order, "")                                               \
                 : void())
#else
#define CU2HIP_FENCE(order) (void(s), __atomic_thread_fence(order))
#endif
__host__ __device__ inline void acquire(scope s) {
  CU2HIP_FENCE(__ATOMIC_ACQUIRE);
}
__host__ __device__ inline void release(scope s) {
  CU2HIP_FENCE(__ATOMIC_RELEASE);
}
__host__ __device__ inline void full_fence(scope s) {
  CU2HIP_FENCE(__ATOMIC_SEQ_CST);
}
#undef CU2HIP_FENCE

// Gives the relaxed operations below an order, for as long as it lives. Fences order shared and
// global memory together, which the acquire and release forms of some compilers do not.
class ordering {
public:
  __host__ __device__ ordering(int order, scope s) : order_(order), scope_(s) {
    if (order == __ATOMIC_SEQ_CST) {
      full_fence(s);
    } else if (order == __ATOMIC_RELEASE || order == __ATOMIC_ACQ_REL) {
      release(s);
    }
  }
  __host__ __device__ ~ordering() {
    if (order_ != __ATOMIC_RELAXED && order_ != __ATOMIC_RELEASE) {
      acquire(scope_);
    }
  }

private:
  int order_;
  scope scope_;
};

// One order that is enough for both outcomes of a compare-and-exchange.
__host__ __device__ constexpr int stronger(int success, int failure) {
  return failure == __ATOMIC_RELAXED                                  ? success
         : success == __ATOMIC_RELEASE && failure != __ATOMIC_SEQ_CST ? __ATOMIC_ACQ_REL
         : success > failure                                          ? success
                                                                      : failure;
}

// One turn of a loop that waits for another thread.
__host__ __device__ inline void pause() {
#if defined(__HIP_DEVICE_COMPILE__)
  __builtin_amdgcn_s_sleep(1);
#endif
}

#if defined(__HIP_DEVICE_COMPILE__)
template <class Word> __device__ inline Word load_word(Word *at, scope s) {
  return CU2HIP_ATOMIC(load, at);
}
template <class Word> __device__ inline void store_word(Word *at, Word x, scope s) {
  CU2HIP_ATOMIC(store, at, x);
}
template <class Word> __device__ inline Word exchange_word(Word *at, Word x, scope s) {
  CU2HIP_ANY_MEMORY {
    return CU2HIP_ATOMIC(exchange, at, x);
  }
}
template <class Word>
__device__ inline bool swap_word_if(Word *at, Word *expected, Word x, scope s) {
  CU2HIP_ANY_MEMORY {
    return CU2HIP_ATOMIC(compare_exchange_strong, at, expected, x, __ATOMIC_RELAXED);
  }
}
#else
template <class Word> __host__ __device__ inline Word load_word(Word *at, scope) {
  return CU2HIP_ATOMIC(load_n, at);
}
template <class Word> __host__ __device__ inline void store_word(Word *at, Word x, scope) {
  CU2HIP_ATOMIC(store_n, at, x);
}
template <class Word> __host__ __device__ inline Word exchange_word(Word *at, Word x, scope) {
  return CU2HIP_ATOMIC(exchange_n, at, x);
}
template <class Word>
__host__ __device__ inline bool swap_word_if(Word *at, Word *expected, Word x, scope) {
  return CU2HIP_ATOMIC(compare_exchange_n, at, expected, x, false, __ATOMIC_RELAXED);
}
#endif

template <class T> __host__ __device__ inline value<T> load(T *at, scope s) {
  return floating::bits_as<value<T>>(load_word(word_at(at), s));
}
template <class T> __host__ __device__ inline void store(T *at, value<T> x, scope s) {
  store_word(word_at(at), floating::bits_as<word<T>>(x), s);
}
template <class T> __host__ __device__ inline value<T> exchange(T *at, value<T> x, scope s) {
  return floating::bits_as<value<T>>(exchange_word(word_at(at), floating::bits_as<word<T>>(x), s));
}
// `expected` gets what was there.
template <class T>
__host__ __device__ inline bool compare_exchange(T *at, value<T> &expected, value<T> x, scope s) {
  word<T> found = floating::bits_as<word<T>>(expected);
  const bool swapped = swap_word_if(word_at(at), &found, floating::bits_as<word<T>>(x), s);
  if (!swapped) {
    expected = floating::bits_as<value<T>>(found);
  }
  return swapped;
}

// Replaces the value by next(value), and returns the old one.
template <class T, class Next>
__host__ __device__ inline value<T> update(T *at, scope s, Next next) {
  value<T> old = atomics::load(at, s);
  while (!atomics::compare_exchange(at, old, next(old), s)) {
  }
  return old;
}

#if defined(__HIP_DEVICE_COMPILE__)
template <class T> using is_native = std::is_arithmetic<T>;
#else
template <class T> using is_native = std::is_integral<T>;
#endif

// fetch_add(at, x, scope) and so on: the instruction where there is one for T, and else a loop.
#define CU2HIP_BY_LOOP(name, condition, result)                                                    \
  template <class T, class Operand>                                                                \
  __host__ __device__ inline typename std::enable_if<condition, value<T>>::type name(              \
      T *at, Operand x, scope s) {                                                                 \
    return atomics::update(at, s, [&](value<T> old) { return value<T>(result); });                 \
  }
#define CU2HIP_FETCH(name, loops, result)                                                          \
  template <class T>                                                                               \
  __host__ __device__ inline                                                                       \
      typename std::enable_if<is_native<T>::value && !(loops), value<T>>::type                     \
      name(T *at, value<T> x, scope s) {                                                           \
    (void)s;                                                                                       \
    CU2HIP_ANY_MEMORY {                                                                            \
      return CU2HIP_ATOMIC(name, at, x);                                                           \
    }                                                                                              \
  }                                                                                                \
  CU2HIP_BY_LOOP(name, !is_native<T>::value || (loops), result)
CU2HIP_FETCH(fetch_add, false, old + x)
CU2HIP_FETCH(fetch_and, CU2HIP_NEEDS_LOOPS, old &x)
CU2HIP_FETCH(fetch_or, CU2HIP_NEEDS_LOOPS, old | x)
CU2HIP_FETCH(fetch_xor, CU2HIP_NEEDS_LOOPS, old ^ x)
#if defined(__HIP_DEVICE_COMPILE__)
CU2HIP_FETCH(fetch_min, CU2HIP_NEEDS_LOOPS, value<T>(x) < old ? value<T>(x) : old)
CU2HIP_FETCH(fetch_max, CU2HIP_NEEDS_LOOPS, old < value<T>(x) ? value<T>(x) : old)
#else
CU2HIP_BY_LOOP(fetch_min, sizeof(T) != 0, value<T>(x) < old ? value<T>(x) : old)
CU2HIP_BY_LOOP(fetch_max, sizeof(T) != 0, old < value<T>(x) ? value<T>(x) : old)
#endif
#undef CU2HIP_FETCH
#undef CU2HIP_BY_LOOP

// What is added to a T: a distance to a pointer, and else another T.
template <class T>
using step = typename std::conditional<std::is_pointer<T>::value, ptrdiff_t, value<T>>::type;

template <class T> __host__ __device__ inline value<T> fetch_sub(T *at, step<T> x, scope s) {
  return atomics::fetch_add(at, step<T>(-x), s);
}

#if CU2HIP_KERNELS
// CUDA's functions, for memory of any kind.
namespace any_memory {

#define CU2HIP_ON_DEVICE(name, operation)                                                          \
  template <class T> __device__ inline T name(T *at, value<T> x) {                                 \
    return atomics::operation(at, x, device);                                                      \
  }
CU2HIP_ON_DEVICE(atomicMin, fetch_min)
CU2HIP_ON_DEVICE(atomicMax, fetch_max)
CU2HIP_ON_DEVICE(atomicAnd, fetch_and)
CU2HIP_ON_DEVICE(atomicOr, fetch_or)
CU2HIP_ON_DEVICE(atomicXor, fetch_xor)
#undef CU2HIP_ON_DEVICE

__device__ inline unsigned atomicInc(unsigned *at, unsigned limit) {
  return limit == ~0u ? atomics::fetch_add(at, 1, device)
         : CU2HIP_DROPS_ATOMICS
             ? atomics::update(at, device, [=](unsigned old) { return old >= limit ? 0 : old + 1; })
             : __builtin_amdgcn_atomic_inc32(at, limit, __ATOMIC_RELAXED, "agent");
}
__device__ inline unsigned atomicDec(unsigned *at, unsigned limit) {
  return limit == ~0u ? atomics::fetch_sub(at, 1, device)
         : CU2HIP_DROPS_ATOMICS
             ? atomics::update(at, device,
                               [=](unsigned old) { return old - 1 >= limit ? limit : old - 1; })
             : __builtin_amdgcn_atomic_dec32(at, limit, __ATOMIC_RELAXED, "agent");
}

} // namespace any_memory
#endif

} // namespace atomics
} // namespace cu2hip

#undef CU2HIP_ATOMIC
#undef CU2HIP_ANY_MEMORY
#undef CU2HIP_DROPS_ATOMICS
#undef CU2HIP_NEEDS_LOOPS

#endif

#endif
