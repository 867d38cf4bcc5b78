// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// In place of <cuda/barrier>, <cuda/latch> and <cuda/semaphore>, with memcpy_async on a barrier.
// The lanes of an AMD wave do not run apart: a thread must not wait for one of its own wave that is
// in another branch.
#ifndef CU2HIP_COMPAT_LIBCU_BARRIER_H
#define CU2HIP_COMPAT_LIBCU_BARRIER_H

#include "libcu_atomic.h"
#include "mbarrier.h"

#if CU2HIP_NVIDIA && defined(__cplusplus)
#include <cuda/barrier>
#include <cuda/latch>
#include <cuda/semaphore>
#elif CU2HIP_AMD && defined(__cplusplus)
#include <new>

namespace cu2hip {
namespace libcu {

// Takes no room for a function object without state, and needs no constructor then.
template <class Function> struct completion {
  completion() = default;
  __host__ __device__ constexpr completion(Function function) : function_(function) {}
  __host__ __device__ void complete() { function_(); }

private:
  Function function_;
};
template <> struct completion<mbarrier::nothing> {
  completion() = default;
  __host__ __device__ constexpr completion(mbarrier::nothing) {}
  __host__ __device__ void complete() {}
};

template <thread_scope Scope, class Function = mbarrier::nothing>
class barrier : completion<Function> {
  static constexpr atomics::scope s = scope_of(Scope);

public:
  typedef uint64_t arrival_token;

  barrier() = default;
  __host__ __device__ constexpr barrier(ptrdiff_t count, Function function = Function())
      : completion<Function>(function), word_(mbarrier::fresh(uint32_t(count))) {}
  barrier(const barrier &) = delete;
  barrier &operator=(const barrier &) = delete;

  __host__ __device__ friend void init(barrier *self, ptrdiff_t count) {
    ::new (self) barrier(count);
  }
  __host__ __device__ friend void init(barrier *self, ptrdiff_t count, Function function) {
    ::new (self) barrier(count, function);
  }

  __host__ __device__ static constexpr ptrdiff_t(max)() { return 0x7fffffff; }

  __host__ __device__ arrival_token arrive(ptrdiff_t count = 1) {
    return mbarrier::arrive(&word_, uint64_t(count), s, [this] { this->complete(); });
  }
  __host__ __device__ void arrive_and_drop() { (void)arrive(ptrdiff_t(mbarrier::fresh(1))); }
  __host__ __device__ void arrive_and_wait() { wait(arrive()); }
  __host__ __device__ void wait(arrival_token token) const {
    wait_parity(mbarrier::phase_of(token));
  }
  __host__ __device__ void wait_parity(bool phase) const { mbarrier::wait(&word_, phase, s); }
  __host__ __device__ bool try_wait(arrival_token token) const {
    return try_wait_parity(mbarrier::phase_of(token));
  }
  __host__ __device__ bool try_wait_parity(bool phase) const {
    return mbarrier::has_ended(&word_, phase, s);
  }

private:
  uint64_t word_;
};

template <thread_scope Scope> class latch {
public:
  latch() = default;
  __host__ __device__ constexpr latch(ptrdiff_t count) : count_(count) {}

  __host__ __device__ static constexpr ptrdiff_t(max)() { return PTRDIFF_MAX; }
  __host__ __device__ void count_down(ptrdiff_t n = 1) {
    count_.fetch_sub(n, memory_order_release);
  }
  __host__ __device__ bool try_wait() const { return count_.load(memory_order_acquire) == 0; }
  __host__ __device__ void wait() const {
    while (!try_wait()) {
      atomics::pause();
    }
  }
  __host__ __device__ void arrive_and_wait(ptrdiff_t n = 1) {
    count_down(n);
    wait();
  }

private:
  atomic<ptrdiff_t, Scope> count_;
};

template <thread_scope Scope, ptrdiff_t Most = 0x7fffffff> class counting_semaphore {
public:
  counting_semaphore() = default;
  __host__ __device__ constexpr counting_semaphore(ptrdiff_t count) : count_(count) {}

  __host__ __device__ static constexpr ptrdiff_t(max)() { return Most; }
  __host__ __device__ void release(ptrdiff_t n = 1) { count_.fetch_add(n, memory_order_release); }
  __host__ __device__ bool try_acquire() {
    ptrdiff_t left = count_.load(memory_order_relaxed);
    while (left > 0 && !count_.compare_exchange_weak(left, left - 1, memory_order_acquire)) {
    }
    return left > 0;
  }
  __host__ __device__ void acquire() {
    while (!try_acquire()) {
      atomics::pause();
    }
  }

private:
  atomic<ptrdiff_t, Scope> count_;
};

template <thread_scope Scope> using binary_semaphore = counting_semaphore<Scope, 1>;

template <size_t Alignment> struct aligned_size_t {
  static constexpr size_t align = Alignment;
  size_t value;

  __host__ __device__ constexpr explicit aligned_size_t(size_t size) : value(size) {}
  __host__ __device__ constexpr operator size_t() const { return value; }
};

enum class async_contract_fulfillment { none, async };

struct alone {
  __host__ __device__ unsigned thread_rank() const { return 0; }
  __host__ __device__ unsigned size() const { return 1; }
};

// The alignment that the type of a pointer, or of a size, promises.
template <class T> struct promised : std::integral_constant<size_t, 1> {};
template <class T>
struct promised<T *>
    : std::integral_constant<
          size_t, alignof(typename std::conditional<std::is_void<T>::value, char, T>::type)> {};
template <size_t Alignment>
struct promised<aligned_size_t<Alignment>> : std::integral_constant<size_t, Alignment> {};

// The group copies in pieces as wide as both pointers allow, and then the bytes that are left.
template <class Group, class To, class From, class Size>
__host__ __device__ inline async_contract_fulfillment copy_together(const Group &group, To *to,
                                                                    From *from, Size size) {
  constexpr size_t a = promised<To *>::value, b = promised<From *>::value,
                   c = promised<Size>::value;
  constexpr size_t both = a < b ? a : b, known = both > c ? both : c,
                   width = known < 16 ? known : 16;
  struct alignas(width) __attribute__((may_alias)) piece {
    char bytes[width];
  };
  const size_t pieces = size_t(size) / width;
  for (size_t i = group.thread_rank(); i < pieces; i += group.size()) {
    ((piece *)to)[i] = ((const piece *)from)[i];
  }
  for (size_t i = pieces * width + group.thread_rank(); i < size_t(size); i += group.size()) {
    ((char *)to)[i] = ((const char *)from)[i];
  }
  return async_contract_fulfillment::none;
}

// The copy is done on return, so the barrier or the pipeline has nothing to wait for.
template <class Group, class To, class From, class Size, class Synchroniser>
__host__ __device__ inline async_contract_fulfillment
memcpy_async(const Group &group, To *to, From *from, Size size, Synchroniser &) {
  return libcu::copy_together(group, to, from, size);
}
template <class To, class From, class Size, class Synchroniser>
__host__ __device__ inline async_contract_fulfillment memcpy_async(To *to, From *from, Size size,
                                                                   Synchroniser &) {
  return libcu::copy_together(alone(), to, from, size);
}

} // namespace libcu

namespace libcu_std {
template <class Function = mbarrier::nothing>
using barrier = libcu::barrier<libcu::thread_scope_system, Function>;
typedef libcu::latch<libcu::thread_scope_system> latch;
template <::std::ptrdiff_t Most = 0x7fffffff>
using counting_semaphore = libcu::counting_semaphore<libcu::thread_scope_system, Most>;
typedef counting_semaphore<1> binary_semaphore;
} // namespace libcu_std
} // namespace cu2hip

#endif

#endif
