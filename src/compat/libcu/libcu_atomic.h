// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// In place of <cuda/atomic> and <cuda/std/atomic>, for objects of up to 8 bytes.
#ifndef CU2HIP_COMPAT_LIBCU_ATOMIC_H
#define CU2HIP_COMPAT_LIBCU_ATOMIC_H

#include "atomic_core.h"
#include "libcu.h"

#if CU2HIP_NVIDIA && defined(__cplusplus)
#include <cuda/atomic>
#include <cuda/std/atomic>
#elif CU2HIP_AMD && defined(__cplusplus)
#include <atomic>

namespace cu2hip {
namespace libcu {

using std::memory_order;
using std::memory_order_acq_rel;
using std::memory_order_acquire;
using std::memory_order_consume;
using std::memory_order_relaxed;
using std::memory_order_release;
using std::memory_order_seq_cst;

__host__ __device__ constexpr atomics::scope scope_of(thread_scope s) {
  return s == thread_scope_system   ? atomics::system
         : s == thread_scope_device ? atomics::device
         : s == thread_scope_block  ? atomics::block
                                    : atomics::thread;
}

__host__ __device__ inline void atomic_thread_fence(memory_order order,
                                                    thread_scope s = thread_scope_system) {
  const atomics::ordering ordered(int(order), scope_of(s));
}
__host__ __device__ inline void atomic_signal_fence(memory_order) {
  __atomic_signal_fence(__ATOMIC_SEQ_CST);
}

// What atomic and atomic_ref share. Place::address() says where the value is.
template <class T, thread_scope Scope, class Place> class atomic_operations : protected Place {
  static constexpr atomics::scope s = scope_of(Scope);
  typedef atomics::value<T> Value;

public:
  typedef Value value_type;
  typedef atomics::step<T> difference_type;
  static constexpr bool is_always_lock_free = true;
  static constexpr size_t required_alignment = sizeof(T);

  atomic_operations() = default;
  __host__ __device__ constexpr explicit atomic_operations(Place place) : Place(place) {}

  __host__ __device__ bool is_lock_free() const volatile { return true; }

#define CU2HIP_ORDERED(Result, name, Operand)                                                      \
  __host__ __device__ Result name(Operand x, memory_order order = memory_order_seq_cst)            \
      const volatile {                                                                             \
    const atomics::ordering ordered(int(order), s);                                                \
    return atomics::name(this->address(), x, s);                                                   \
  }
  CU2HIP_ORDERED(void, store, Value)
  CU2HIP_ORDERED(Value, exchange, Value)
  CU2HIP_ORDERED(Value, fetch_add, difference_type)
  CU2HIP_ORDERED(Value, fetch_sub, difference_type)
  CU2HIP_ORDERED(Value, fetch_and, Value)
  CU2HIP_ORDERED(Value, fetch_or, Value)
  CU2HIP_ORDERED(Value, fetch_xor, Value)
  CU2HIP_ORDERED(Value, fetch_min, Value)
  CU2HIP_ORDERED(Value, fetch_max, Value)
#undef CU2HIP_ORDERED

  __host__ __device__ Value load(memory_order order = memory_order_seq_cst) const volatile {
    const atomics::ordering ordered(int(order), s);
    return atomics::load(this->address(), s);
  }
  __host__ __device__ operator Value() const volatile { return load(); }

  __host__ __device__ bool
  compare_exchange_strong(Value &expected, Value x, memory_order success = memory_order_seq_cst,
                          memory_order failure = memory_order_relaxed) const volatile {
    const atomics::ordering ordered(atomics::stronger(int(success), int(failure)), s);
    return atomics::compare_exchange(this->address(), expected, x, s);
  }
  __host__ __device__ bool compare_exchange_weak(Value &expected, Value x,
                                                 memory_order success = memory_order_seq_cst,
                                                 memory_order failure = memory_order_relaxed) const
      volatile {
    return compare_exchange_strong(expected, x, success, failure);
  }

  __host__ __device__ void wait(Value old, memory_order order = memory_order_seq_cst) const
      volatile {
    while (floating::bits_as<atomics::word<Value>>(load(order)) ==
           floating::bits_as<atomics::word<Value>>(old)) {
      atomics::pause();
    }
  }
  __host__ __device__ void notify_one() const volatile {}
  __host__ __device__ void notify_all() const volatile {}

  __host__ __device__ Value operator+=(difference_type x) const volatile {
    return fetch_add(x) + x;
  }
  __host__ __device__ Value operator-=(difference_type x) const volatile {
    return fetch_sub(x) - x;
  }
  __host__ __device__ Value operator&=(Value x) const volatile { return fetch_and(x) & x; }
  __host__ __device__ Value operator|=(Value x) const volatile { return fetch_or(x) | x; }
  __host__ __device__ Value operator^=(Value x) const volatile { return fetch_xor(x) ^ x; }
  __host__ __device__ Value operator++() const volatile { return *this += 1; }
  __host__ __device__ Value operator--() const volatile { return *this -= 1; }
  __host__ __device__ Value operator++(int) const volatile { return fetch_add(1); }
  __host__ __device__ Value operator--(int) const volatile { return fetch_sub(1); }
};

template <class T> struct held_inside {
  alignas(sizeof(T)) T held;
  __host__ __device__ T *address() const volatile { return const_cast<T *>(&held); }
};

template <class T> struct held_outside {
  T *held;
  __host__ __device__ T *address() const volatile {
    return const_cast<const held_outside *>(this)->held; // a volatile read would keep it in memory
  }
};

template <class T, thread_scope Scope = thread_scope_system>
struct atomic : atomic_operations<T, Scope, held_inside<T>> {
  atomic() = default;
  __host__ __device__ constexpr atomic(T x)
      : atomic_operations<T, Scope, held_inside<T>>(held_inside<T>{x}) {}
  atomic(const atomic &) = delete;
  atomic &operator=(const atomic &) = delete;
  atomic &operator=(const atomic &) volatile = delete;
  __host__ __device__ T operator=(T x) { return this->store(x), x; }
  __host__ __device__ T operator=(T x) volatile { return this->store(x), x; }
};

template <class T, thread_scope Scope = thread_scope_system>
struct atomic_ref : atomic_operations<T, Scope, held_outside<T>> {
  __host__ __device__ explicit atomic_ref(T &object)
      : atomic_operations<T, Scope, held_outside<T>>(held_outside<T>{&object}) {}
  atomic_ref(const atomic_ref &) = default;
  atomic_ref &operator=(const atomic_ref &) = delete;
  __host__ __device__ atomics::value<T> operator=(atomics::value<T> x) const {
    return this->store(x), x;
  }
};

} // namespace libcu

namespace libcu_std {

using libcu::atomic;
using libcu::atomic_ref;
using libcu::atomic_signal_fence;
using libcu::atomic_thread_fence;

typedef atomic<bool> atomic_bool;
typedef atomic<int> atomic_int;
typedef atomic<unsigned> atomic_uint;
typedef atomic<long> atomic_long;
typedef atomic<unsigned long> atomic_ulong;
typedef atomic<long long> atomic_llong;
typedef atomic<unsigned long long> atomic_ullong;
typedef atomic<::std::int32_t> atomic_int32_t;
typedef atomic<::std::uint32_t> atomic_uint32_t;
typedef atomic<::std::int64_t> atomic_int64_t;
typedef atomic<::std::uint64_t> atomic_uint64_t;
typedef atomic<::std::size_t> atomic_size_t;

class atomic_flag {
  typedef ::std::memory_order order;

public:
  atomic_flag() = default;
  __host__ __device__ constexpr atomic_flag(bool set) : flag_(set) {}

  __host__ __device__ bool test(order o = ::std::memory_order_seq_cst) const volatile {
    return flag_.load(o);
  }
  __host__ __device__ bool test_and_set(order o = ::std::memory_order_seq_cst) volatile {
    return flag_.exchange(1, o);
  }
  __host__ __device__ void clear(order o = ::std::memory_order_seq_cst) volatile {
    flag_.store(0, o);
  }
  __host__ __device__ void wait(bool old, order o = ::std::memory_order_seq_cst) const volatile {
    flag_.wait(old, o);
  }
  __host__ __device__ void notify_one() volatile {}
  __host__ __device__ void notify_all() volatile {}

private:
  atomic<unsigned> flag_;
};

} // namespace libcu_std
} // namespace cu2hip

#endif

#endif
