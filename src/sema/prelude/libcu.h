// A stand-in for all of libcu++. Atomics, barriers, pipelines, tuples and complex numbers are
// declared here, and any other name in cuda::std is the standard library's.
#if !defined(CU2HIP_LIBCU_H) && defined(__cplusplus)
#define CU2HIP_LIBCU_H

#include "cuda_pipeline.h"
#include "cuda_runtime.h"
#include "nv_target.h"
#include "value_types.h"

#include <algorithm>
#include <array>
#include <cfloat>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <numeric>
#include <type_traits>

namespace cuda {

enum thread_scope {
  thread_scope_system,
  thread_scope_device,
  thread_scope_block,
  thread_scope_thread
};

// Of the iterators only the names are known.
#define CU2HIP_ITERATOR(name)                                                                      \
  template <class... T> struct name : cu2hip_unknown {                                             \
    CU2HIP_OPAQUE(name)                                                                            \
  };                                                                                               \
  CU2HIP_LOOSE(cu2hip_unknown, make_##name);
CU2HIP_ITERATOR(constant_iterator)
CU2HIP_ITERATOR(counting_iterator)
CU2HIP_ITERATOR(permutation_iterator)
CU2HIP_ITERATOR(strided_iterator)
CU2HIP_ITERATOR(transform_iterator)
CU2HIP_ITERATOR(transform_output_iterator)
CU2HIP_ITERATOR(zip_iterator)
#undef CU2HIP_ITERATOR
struct discard_iterator : cu2hip_unknown {
  CU2HIP_OPAQUE(discard_iterator)
};
CU2HIP_LOOSE(cu2hip_unknown, make_discard_iterator);

struct cuda_error : ::std::exception {
  cudaError_t status() const;
};
struct stream_ref {
  stream_ref() = default;
  CU2HIP_BOTH constexpr stream_ref(cudaStream_t) {}
  CU2HIP_BOTH cudaStream_t get() const;
  void sync() const, wait() const;
  bool is_done() const, ready() const;
  int priority() const;
  CU2HIP_BOTH friend bool operator==(stream_ref, stream_ref), operator!=(stream_ref, stream_ref);
};

template <class T> CU2HIP_BOTH constexpr int ilog2(T x) {
  return x > 1 ? 1 + ilog2(x >> 1) : 0;
}
template <class T> CU2HIP_BOTH constexpr bool is_power_of_two(T x) {
  return x && !(x & (x - 1));
}
template <class T> CU2HIP_BOTH constexpr T prev_power_of_two(T x) {
  return x ? T(1) << ilog2(x) : 0;
}
template <class T> CU2HIP_BOTH constexpr T next_power_of_two(T x) {
  return x > 1 ? T(2) << ilog2(x - 1) : 1;
}

namespace std {
using namespace ::std;

enum memory_order {
  memory_order_relaxed,
  memory_order_consume,
  memory_order_acquire,
  memory_order_release,
  memory_order_acq_rel,
  memory_order_seq_cst
};
} // namespace std
using std::memory_order;
using std::memory_order_acq_rel;
using std::memory_order_acquire;
using std::memory_order_consume;
using std::memory_order_relaxed;
using std::memory_order_release;
using std::memory_order_seq_cst;

#define CU2HIP_UPDATE(Result, name)                                                                \
  template <class... A> CU2HIP_BOTH Result name(A &&...) const volatile CU2HIP_BODY;
template <class T> struct cu2hip_atomic {
  typedef T value_type;
  CU2HIP_BOTH operator T() const volatile;
  CU2HIP_BOTH T operator++() const volatile,
  operator--() const volatile, operator++(int) const volatile, operator--(int) const volatile;
  template <class U> CU2HIP_BOTH T operator+=(U) const volatile CU2HIP_BODY;
  template <class U> CU2HIP_BOTH T operator-=(U) const volatile CU2HIP_BODY;
  template <class U> CU2HIP_BOTH T operator&=(U) const volatile CU2HIP_BODY;
  template <class U> CU2HIP_BOTH T operator|=(U) const volatile CU2HIP_BODY;
  template <class U> CU2HIP_BOTH T operator^=(U) const volatile CU2HIP_BODY;
  CU2HIP_UPDATE(T, load)
  CU2HIP_UPDATE(T, exchange)
  CU2HIP_UPDATE(T, fetch_add)
  CU2HIP_UPDATE(T, fetch_sub)
  CU2HIP_UPDATE(T, fetch_and)
  CU2HIP_UPDATE(T, fetch_or)
  CU2HIP_UPDATE(T, fetch_xor)
  CU2HIP_UPDATE(T, fetch_min)
  CU2HIP_UPDATE(T, fetch_max)
  CU2HIP_UPDATE(bool, compare_exchange_weak)
  CU2HIP_UPDATE(bool, compare_exchange_strong)
  CU2HIP_UPDATE(bool, is_lock_free)
  CU2HIP_UPDATE(void, store)
  CU2HIP_UPDATE(void, wait)
  CU2HIP_UPDATE(void, notify_one)
  CU2HIP_UPDATE(void, notify_all)
};
template <class T, thread_scope = thread_scope_system> struct atomic : cu2hip_atomic<T> {
  atomic() = default;
  CU2HIP_BOTH constexpr atomic(T first) : value(first) {}
  CU2HIP_BOTH T operator=(T);

private:
  T value;
};
template <class T, thread_scope = thread_scope_system> struct atomic_ref : cu2hip_atomic<T> {
  CU2HIP_BOTH explicit atomic_ref(T &);
  CU2HIP_BOTH T operator=(T) const;
};
CU2HIP_LOOSE(void, atomic_thread_fence);
CU2HIP_LOOSE(void, atomic_signal_fence);

template <thread_scope, class Completion = void> struct barrier {
  typedef cu2hip_unknown arrival_token;
  barrier() = default;
  template <class... A> CU2HIP_BOTH barrier(ptrdiff_t, A...) CU2HIP_BODY;
  CU2HIP_LOOSE(arrival_token, arrive);
  CU2HIP_LOOSE(void, wait);
  CU2HIP_LOOSE(void, wait_parity);
  CU2HIP_LOOSE(void, arrive_and_wait);
  CU2HIP_LOOSE(void, arrive_and_drop);
  CU2HIP_LOOSE(bool, try_wait);
  CU2HIP_LOOSE(bool, try_wait_for);
  CU2HIP_LOOSE(bool, try_wait_parity);
};
template <thread_scope scope, class F, class... A>
CU2HIP_BOTH void init(barrier<scope, F> *, ptrdiff_t, A...) CU2HIP_BODY;
template <thread_scope> struct latch {
  CU2HIP_BOTH constexpr latch(ptrdiff_t) {}
  CU2HIP_BOTH void count_down(ptrdiff_t = 1), arrive_and_wait(ptrdiff_t = 1), wait() const;
  CU2HIP_BOTH bool try_wait() const;
};
template <thread_scope, ptrdiff_t most = INT_MAX> struct counting_semaphore {
  CU2HIP_BOTH constexpr counting_semaphore(ptrdiff_t = 0) {}
  CU2HIP_BOTH void acquire(), release(ptrdiff_t = 1);
  CU2HIP_LOOSE(bool, try_acquire);
  CU2HIP_LOOSE(bool, try_acquire_for);
  CU2HIP_LOOSE(bool, try_acquire_until);
};
template <thread_scope scope> using binary_semaphore = counting_semaphore<scope, 1>;

enum class pipeline_role { producer, consumer };
enum class async_contract_fulfillment { none, async };
template <thread_scope, unsigned char stages> struct pipeline_shared_state {};
template <thread_scope> struct pipeline {
  CU2HIP_BOTH void producer_acquire(), producer_commit(), consumer_wait(), consumer_release();
  CU2HIP_BOTH bool quit();
};
template <size_t alignment> struct aligned_size_t {
  size_t value;
  CU2HIP_BOTH explicit constexpr aligned_size_t(size_t size) : value(size) {}
  CU2HIP_BOTH constexpr operator size_t() const { return value; }
};
CU2HIP_BOTH pipeline<thread_scope_thread> make_pipeline();
template <class G, thread_scope scope, unsigned char stages, class... A>
CU2HIP_BOTH pipeline<scope> make_pipeline(const G &, pipeline_shared_state<scope, stages> *,
                                          A...) CU2HIP_BODY;
template <unsigned char stages>
CU2HIP_BOTH void pipeline_consumer_wait_prior(pipeline<thread_scope_thread> &) CU2HIP_BODY;
CU2HIP_LOOSE(void, pipeline_producer_commit);
CU2HIP_LOOSE(async_contract_fulfillment, memcpy_async);

CU2HIP_BINARY(maximum, T)
CU2HIP_BINARY(minimum, T)
template <class R, class F> CU2HIP_BOTH F proclaim_return_type(F) CU2HIP_BODY;
template <class A, class B> CU2HIP_BOTH constexpr decltype(A() / B()) ceil_div(A a, B b) {
  return (a + b - 1) / b;
}
template <class A, class B> CU2HIP_BOTH constexpr decltype(A() / B()) round_up(A a, B b) {
  return ceil_div(a, b) * b;
}
template <class A, class B> CU2HIP_BOTH constexpr decltype(A() / B()) round_down(A a, B b) {
  return a / b * b;
}
namespace device {}
namespace ptx {}

namespace std {
CU2HIP_TUPLES
CU2HIP_COMPLEX_NUMBERS
// The functions of a complex number would hide those of a real one.
using ::std::abs;
using ::std::acos;
using ::std::acosh;
using ::std::asin;
using ::std::asinh;
using ::std::atan;
using ::std::atanh;
using ::std::cos;
using ::std::cosh;
using ::std::exp;
using ::std::get;
using ::std::log;
using ::std::log10;
using ::std::pow;
using ::std::sin;
using ::std::sinh;
using ::std::sqrt;
using ::std::tan;
using ::std::tanh;

constexpr size_t dynamic_extent = SIZE_MAX;
template <class T, size_t extent = dynamic_extent> struct span {
  span() = default;
  template <class... A> CU2HIP_BOTH span(A &&...) {}
  CU2HIP_BOTH T &operator[](size_t) const CU2HIP_BODY;
  CU2HIP_BOTH T *data() const CU2HIP_BODY;
  CU2HIP_BOTH cu2hip_unknown begin() const, end() const;
  CU2HIP_BOTH size_t size() const, size_bytes() const;
  CU2HIP_BOTH bool empty() const;
  CU2HIP_LOOSE(span<T>, subspan);
};

template <class T> using atomic = cuda::atomic<T>;
template <class T> using atomic_ref = cuda::atomic_ref<T>;
template <class Completion = void> using barrier = cuda::barrier<thread_scope_system, Completion>;
template <ptrdiff_t most = INT_MAX>
using counting_semaphore = cuda::counting_semaphore<thread_scope_system, most>;
typedef counting_semaphore<1> binary_semaphore;
typedef cuda::latch<thread_scope_system> latch;
typedef atomic<bool> atomic_bool;
typedef atomic<int> atomic_int;
typedef atomic<unsigned> atomic_uint;
using cuda::atomic_signal_fence;
using cuda::atomic_thread_fence;
template <class T> CU2HIP_BOTH void swap(T &, T &) CU2HIP_BODY;
template <class To, class From> CU2HIP_BOTH To bit_cast(const From &) CU2HIP_BODY;
template <class T> CU2HIP_BOTH int popcount(T) CU2HIP_BODY;
template <class T> CU2HIP_BOTH int countl_zero(T) CU2HIP_BODY;
template <class T> CU2HIP_BOTH int countl_one(T) CU2HIP_BODY;
template <class T> CU2HIP_BOTH int countr_zero(T) CU2HIP_BODY;
template <class T> CU2HIP_BOTH int countr_one(T) CU2HIP_BODY;
template <class T> CU2HIP_BOTH int bit_width(T) CU2HIP_BODY;
template <class T, class... A> CU2HIP_BOTH T bit_ceil(T, A...) CU2HIP_BODY;
template <class T, class... A> CU2HIP_BOTH T bit_floor(T, A...) CU2HIP_BODY;
template <class T, class... A> CU2HIP_BOTH T byteswap(T, A...) CU2HIP_BODY;
template <class T, class... A> CU2HIP_BOTH T rotl(T, A...) CU2HIP_BODY;
template <class T, class... A> CU2HIP_BOTH T rotr(T, A...) CU2HIP_BODY;
template <class T> CU2HIP_BOTH bool has_single_bit(T) CU2HIP_BODY;
} // namespace std

} // namespace cuda
CU2HIP_TUPLE_TRAITS(cuda::std::tuple)

#endif
