// The built-in variables of device code, and its intrinsic, atomic and warp functions.
// Each has the overloads that CUDA gives it and no more, since a program may add the others.
#ifndef CU2HIP_DEVICE_INTRINSICS_H
#define CU2HIP_DEVICE_INTRINSICS_H
#define __DEVICE_LAUNCH_PARAMETERS_H__

#include "vector_types.h"

#include <stddef.h>

extern const __device__ uint3 threadIdx, blockIdx;
extern const __device__ dim3 blockDim, gridDim;
extern const __device__ int warpSize;

// Barriers, fences and control.
__device__ void __syncthreads(), __syncwarp(unsigned = 0xffffffff);
__device__ int __syncthreads_and(int), __syncthreads_or(int), __syncthreads_count(int);
__device__ bool syncthreads_and(bool), syncthreads_or(bool);
__device__ int syncthreads_count(bool);
__device__ void __barrier_sync(unsigned), __barrier_sync_count(unsigned, unsigned);
__device__ void __threadfence(), __threadfence_block(), __threadfence_system();
__device__ void __trap(), __brkpt(int = 0), __nanosleep(unsigned), __prof_trigger(int);
__device__ unsigned __pm0(), __pm1(), __pm2(), __pm3();

// Clusters.
__device__ dim3 __clusterDim(), __clusterGridDimInClusters(), __clusterIdx();
__device__ dim3 __clusterRelativeBlockIdx();
__device__ unsigned __clusterDimIsSpecified(), __clusterRelativeBlockRank();
__device__ unsigned __clusterSizeInBlocks(), __cluster_query_shared_rank(const void *);
__device__ void __cluster_barrier_arrive(), __cluster_barrier_arrive_relaxed();
__device__ void __cluster_barrier_wait(), __threadfence_cluster();
__device__ void *__cluster_map_shared_rank(const void *, unsigned);
__device__ uint2 __cluster_map_shared_multicast(const void *, unsigned);

// Address spaces.
#define CU2HIP_SPACE(Name, name)                                                                   \
  __device__ unsigned __is##Name(const void *);                                                    \
  __device__ size_t __cvta_generic_to_##name(const void *);                                        \
  __device__ void *__cvta_##name##_to_generic(size_t);
CU2HIP_SPACE(Constant, constant)
CU2HIP_SPACE(Global, global)
CU2HIP_SPACE(GridConstant, grid_constant)
CU2HIP_SPACE(Local, local)
CU2HIP_SPACE(Shared, shared)
__device__ unsigned __isClusterShared(const void *), __isCtaShared(const void *);
__device__ void *__nv_aligned_device_malloc(size_t, size_t);
__device__ void *__nv_associate_access_property(const void *, unsigned long long);
__device__ void __nv_memcpy_async_shared_global_4(void *, const void *, unsigned);
__device__ void __nv_memcpy_async_shared_global_8(void *, const void *, unsigned);
__device__ void __nv_memcpy_async_shared_global_16(void *, const void *, unsigned);

// Integers.
__device__ int __clz(int), __clzll(long long), __ffs(int), __ffsll(long long);
__device__ int __popc(unsigned), __popcll(unsigned long long);
__device__ unsigned __brev(unsigned), __byte_perm(unsigned, unsigned, unsigned);
__device__ unsigned long long __brevll(unsigned long long);
__device__ unsigned __fns(unsigned, unsigned, int);
__device__ int __mul24(int, int), __mulhi(int, int), __hadd(int, int), __rhadd(int, int);
__device__ unsigned __umul24(unsigned, unsigned), __umulhi(unsigned, unsigned);
__device__ unsigned __uhadd(unsigned, unsigned), __urhadd(unsigned, unsigned);
__device__ long long __mul64hi(long long, long long);
__device__ unsigned long long __umul64hi(unsigned long long, unsigned long long);
__device__ unsigned __sad(int, int, unsigned), __usad(unsigned, unsigned, unsigned);
__device__ unsigned __funnelshift_l(unsigned, unsigned, unsigned);
__device__ unsigned __funnelshift_lc(unsigned, unsigned, unsigned);
__device__ unsigned __funnelshift_r(unsigned, unsigned, unsigned);
__device__ unsigned __funnelshift_rc(unsigned, unsigned, unsigned);
CU2HIP_BOTH unsigned short __nv_bswap16(unsigned short);
CU2HIP_BOTH unsigned __nv_bswap32(unsigned);
CU2HIP_BOTH unsigned long long __nv_bswap64(unsigned long long);
#define CU2HIP_DOT_PRODUCT(name, Signed, Unsigned)                                                 \
  __device__ int name(int, int, int), name(Signed, char4, int);                                    \
  __device__ unsigned name(unsigned, unsigned, unsigned), name(Unsigned, uchar4, unsigned);
CU2HIP_DOT_PRODUCT(__dp4a, char4, uchar4)
CU2HIP_DOT_PRODUCT(__dp2a_lo, short2, ushort2)
CU2HIP_DOT_PRODUCT(__dp2a_hi, short2, ushort2)

// Packed bytes and halfwords.
#define CU2HIP_PACKED(name, ...) __device__ unsigned name##2(__VA_ARGS__), name##4(__VA_ARGS__);
#define CU2HIP_PACKED_PAIR(name)                                                                   \
  CU2HIP_PACKED(name##s, unsigned, unsigned) CU2HIP_PACKED(name##u, unsigned, unsigned)
#define CU2HIP_PACKED_TESTS(name)                                                                  \
  CU2HIP_PACKED(name##eq, unsigned, unsigned)                                                      \
  CU2HIP_PACKED(name##ne, unsigned, unsigned)                                                      \
  CU2HIP_PACKED_PAIR(name##ge)                                                                     \
  CU2HIP_PACKED_PAIR(name##gt)                                                                     \
  CU2HIP_PACKED_PAIR(name##le)                                                                     \
  CU2HIP_PACKED_PAIR(name##lt)
CU2HIP_PACKED(__vabs, unsigned)
CU2HIP_PACKED(__vabsss, unsigned)
CU2HIP_PACKED(__vneg, unsigned)
CU2HIP_PACKED(__vnegss, unsigned)
CU2HIP_PACKED(__vadd, unsigned, unsigned)
CU2HIP_PACKED(__vaddss, unsigned, unsigned)
CU2HIP_PACKED(__vaddus, unsigned, unsigned)
CU2HIP_PACKED(__vhaddu, unsigned, unsigned)
CU2HIP_PACKED(__vsub, unsigned, unsigned)
CU2HIP_PACKED(__vsubss, unsigned, unsigned)
CU2HIP_PACKED(__vsubus, unsigned, unsigned)
CU2HIP_PACKED_PAIR(__vabsdiff)
CU2HIP_PACKED_PAIR(__vavg)
CU2HIP_PACKED_PAIR(__vmax)
CU2HIP_PACKED_PAIR(__vmin)
CU2HIP_PACKED_PAIR(__vsad)
CU2HIP_PACKED_TESTS(__vcmp)
CU2HIP_PACKED_TESTS(__vset)

#define CU2HIP_OF_THREE(name)                                                                      \
  CU2HIP_BOTH int name##_s32(int, int, int), name##_s32_relu(int, int, int);                       \
  CU2HIP_BOTH unsigned name##_u32(unsigned, unsigned, unsigned);                                   \
  CU2HIP_BOTH unsigned name##_s16x2(unsigned, unsigned, unsigned);                                 \
  CU2HIP_BOTH unsigned name##_s16x2_relu(unsigned, unsigned, unsigned);                            \
  CU2HIP_BOTH unsigned name##_u16x2(unsigned, unsigned, unsigned);
#define CU2HIP_FUSED_EXTREME(name)                                                                 \
  CU2HIP_OF_THREE(__vi##name##3)                                                                   \
  CU2HIP_OF_THREE(__viadd##name)                                                                   \
  CU2HIP_BOTH int __vi##name##_s32_relu(int, int), __vib##name##_s32(int, int, bool *);            \
  CU2HIP_BOTH unsigned __vi##name##_s16x2_relu(unsigned, unsigned);                                \
  CU2HIP_BOTH unsigned __vib##name##_u32(unsigned, unsigned, bool *);                              \
  CU2HIP_BOTH unsigned __vib##name##_s16x2(unsigned, unsigned, bool *, bool *);                    \
  CU2HIP_BOTH unsigned __vib##name##_u16x2(unsigned, unsigned, bool *, bool *);
CU2HIP_FUSED_EXTREME(max)
CU2HIP_FUSED_EXTREME(min)

// Floating point.
__device__ float __cosf(float), __sinf(float), __tanf(float), __tanhf(float), __saturatef(float);
__device__ float __expf(float), __exp10f(float), __logf(float), __log2f(float), __log10f(float);
__device__ float __powf(float, float), __fdividef(float, float), __frsqrt_rn(float);
__device__ void __sincosf(float, float *, float *);
__device__ int __float_as_int(float), __double2hiint(double), __double2loint(double);
__device__ unsigned __float_as_uint(float);
__device__ float __int_as_float(int), __uint_as_float(unsigned);
__device__ long long __double_as_longlong(double);
__device__ double __longlong_as_double(long long), __hiloint2double(int, int);
__device__ double __int2double_rn(int), __uint2double_rn(unsigned);

// One function for each way to round.
#define CU2HIP_ROUNDED(Result, name, ...)                                                          \
  __device__ Result name##_rn(__VA_ARGS__), name##_rz(__VA_ARGS__), name##_ru(__VA_ARGS__),        \
      name##_rd(__VA_ARGS__);
#define CU2HIP_ROUNDED_ARITHMETIC(T, letter)                                                       \
  CU2HIP_ROUNDED(T, __##letter##add, T, T)                                                         \
  CU2HIP_ROUNDED(T, __##letter##sub, T, T)                                                         \
  CU2HIP_ROUNDED(T, __##letter##mul, T, T)                                                         \
  CU2HIP_ROUNDED(T, __##letter##div, T, T)                                                         \
  CU2HIP_ROUNDED(T, __##letter##rcp, T)                                                            \
  CU2HIP_ROUNDED(T, __##letter##sqrt, T)                                                           \
  CU2HIP_ROUNDED(int, __##T##2int, T)                                                              \
  CU2HIP_ROUNDED(unsigned, __##T##2uint, T)                                                        \
  CU2HIP_ROUNDED(long long, __##T##2ll, T)                                                         \
  CU2HIP_ROUNDED(unsigned long long, __##T##2ull, T)                                               \
  CU2HIP_ROUNDED(T, __ll2##T, long long)                                                           \
  CU2HIP_ROUNDED(T, __ull2##T, unsigned long long)
CU2HIP_ROUNDED_ARITHMETIC(float, f)
CU2HIP_ROUNDED_ARITHMETIC(double, d)
CU2HIP_ROUNDED(float, __fmaf, float, float, float)
CU2HIP_ROUNDED(float, __fmaf_ieee, float, float, float)
CU2HIP_ROUNDED(double, __fma, double, double, double)
CU2HIP_ROUNDED(float2, __fadd2, float2, float2)
CU2HIP_ROUNDED(float2, __fmul2, float2, float2)
CU2HIP_ROUNDED(float2, __ffma2, float2, float2, float2)
CU2HIP_ROUNDED(float, __double2float, double)
CU2HIP_ROUNDED(float, __int2float, int)
CU2HIP_ROUNDED(float, __uint2float, unsigned)

// The older names without underscores. They are templates, so that a program's own function of
// such a name, which newer releases allow, is another function and wins.
#define CU2HIP_OLDER template <class = void> __device__
CU2HIP_OLDER int mul24(int, int);
CU2HIP_OLDER unsigned umul24(unsigned, unsigned);
CU2HIP_OLDER int mulhi(int, int);
CU2HIP_OLDER unsigned mulhi(unsigned, unsigned);
CU2HIP_OLDER long long mul64hi(long long, long long);
CU2HIP_OLDER unsigned long long mul64hi(unsigned long long, unsigned long long);
CU2HIP_OLDER float saturate(float);
CU2HIP_OLDER int float_as_int(float);
CU2HIP_OLDER unsigned float_as_uint(float);
CU2HIP_OLDER float int_as_float(int);
CU2HIP_OLDER float uint_as_float(unsigned);
CU2HIP_OLDER int float2int(float, int = 0);
CU2HIP_OLDER unsigned float2uint(float, int = 0);
CU2HIP_OLDER float int2float(int, int = 0);
CU2HIP_OLDER float uint2float(unsigned, int = 0);
CU2HIP_OLDER double dadd(double, double, int = 0);
CU2HIP_OLDER double dsub(double, double, int = 0);
CU2HIP_OLDER double dmul(double, double, int = 0);
CU2HIP_OLDER int double2int(double, int = 0);
CU2HIP_OLDER unsigned double2uint(double, int = 0);
CU2HIP_OLDER long long double2ll(double, int = 0);
CU2HIP_OLDER unsigned long long double2ull(double, int = 0);
CU2HIP_OLDER double float2double(float, int = 0);
CU2HIP_OLDER double int2double(int, int = 0);
CU2HIP_OLDER double uint2double(unsigned, int = 0);
CU2HIP_OLDER double ll2double(long long, int = 0);
CU2HIP_OLDER double ull2double(unsigned long long, int = 0);

// Loads and stores with a hint for the cache.
#define CU2HIP_CACHED(T)                                                                           \
  __device__ T __ldg(const T *), __ldca(const T *), __ldcg(const T *), __ldcs(const T *),          \
      __ldcv(const T *), __ldlu(const T *);                                                        \
  __device__ void __stcg(T *, T), __stcs(T *, T), __stwb(T *, T), __stwt(T *, T);
CU2HIP_CACHED(char)
CU2HIP_CACHED(signed char)
CU2HIP_CACHED(unsigned char)
CU2HIP_CACHED(short)
CU2HIP_CACHED(unsigned short)
CU2HIP_CACHED(int)
CU2HIP_CACHED(unsigned)
CU2HIP_CACHED(long)
CU2HIP_CACHED(unsigned long)
CU2HIP_CACHED(long long)
CU2HIP_CACHED(unsigned long long)
CU2HIP_CACHED(float)
CU2HIP_CACHED(double)
CU2HIP_CACHED(char2)
CU2HIP_CACHED(char4)
CU2HIP_CACHED(uchar2)
CU2HIP_CACHED(uchar4)
CU2HIP_CACHED(short2)
CU2HIP_CACHED(short4)
CU2HIP_CACHED(ushort2)
CU2HIP_CACHED(ushort4)
CU2HIP_CACHED(int2)
CU2HIP_CACHED(int4)
CU2HIP_CACHED(uint2)
CU2HIP_CACHED(uint4)
CU2HIP_CACHED(float2)
CU2HIP_CACHED(float4)
CU2HIP_CACHED(longlong2)
CU2HIP_CACHED(ulonglong2)
CU2HIP_CACHED(double2)

// Atomics, each for the device, the block and the system.
#define CU2HIP_SCOPED(T, name, ...)                                                                \
  __device__ T name(T *, __VA_ARGS__), name##_block(T *, __VA_ARGS__),                             \
      name##_system(T *, __VA_ARGS__);
#define CU2HIP_ATOMIC(name, T) CU2HIP_SCOPED(T, name, T)
#define CU2HIP_ORDERED_ATOMICS(T)                                                                  \
  CU2HIP_ATOMIC(atomicMin, T)                                                                      \
  CU2HIP_ATOMIC(atomicMax, T)                                                                      \
  CU2HIP_ATOMIC(atomicAnd, T)                                                                      \
  CU2HIP_ATOMIC(atomicOr, T)                                                                       \
  CU2HIP_ATOMIC(atomicXor, T)
#define CU2HIP_INTEGER_ATOMICS(T)                                                                  \
  CU2HIP_ORDERED_ATOMICS(T)                                                                        \
  CU2HIP_ATOMIC(atomicAdd, T)                                                                      \
  CU2HIP_ATOMIC(atomicExch, T)                                                                     \
  CU2HIP_SCOPED(T, atomicCAS, T, T)
CU2HIP_INTEGER_ATOMICS(int)
CU2HIP_INTEGER_ATOMICS(unsigned)
CU2HIP_INTEGER_ATOMICS(unsigned long long)
CU2HIP_ORDERED_ATOMICS(long long)
CU2HIP_ATOMIC(atomicSub, int)
CU2HIP_ATOMIC(atomicSub, unsigned)
CU2HIP_ATOMIC(atomicInc, unsigned)
CU2HIP_ATOMIC(atomicDec, unsigned)
CU2HIP_ATOMIC(atomicExch, float)
CU2HIP_ATOMIC(atomicAdd, float)
CU2HIP_ATOMIC(atomicAdd, double)
__device__ unsigned short atomicCAS(unsigned short *, unsigned short, unsigned short);
// Only the newest GPUs have these, so programs for the others define their own.
CU2HIP_OLDER float2 atomicAdd(float2 *, float2);
CU2HIP_OLDER float4 atomicAdd(float4 *, float4);
#define CU2HIP_WIDE_ATOMIC(name, ...)                                                              \
  template <class T, class = char[sizeof(T) == 16]> __device__ T name(T *, __VA_ARGS__) CU2HIP_BODY
#define CU2HIP_WIDE_ATOMICS(scope)                                                                 \
  CU2HIP_WIDE_ATOMIC(atomicExch##scope, T)                                                         \
  CU2HIP_WIDE_ATOMIC(atomicCAS##scope, T, T)
CU2HIP_WIDE_ATOMICS()
CU2HIP_WIDE_ATOMICS(_block)
CU2HIP_WIDE_ATOMICS(_system)

enum {
  __NV_ATOMIC_RELAXED,
  __NV_ATOMIC_CONSUME,
  __NV_ATOMIC_ACQUIRE,
  __NV_ATOMIC_RELEASE,
  __NV_ATOMIC_ACQ_REL,
  __NV_ATOMIC_SEQ_CST
};
enum {
  __NV_THREAD_SCOPE_THREAD,
  __NV_THREAD_SCOPE_BLOCK,
  __NV_THREAD_SCOPE_CLUSTER,
  __NV_THREAD_SCOPE_DEVICE,
  __NV_THREAD_SCOPE_SYSTEM
};
#define CU2HIP_ORDERED_UPDATE(name)                                                                \
  template <class T, class... A> __device__ T __nv_atomic_fetch_##name(T *, A...) CU2HIP_BODY;     \
  CU2HIP_LOOSE(void, __nv_atomic_##name);
CU2HIP_ORDERED_UPDATE(add)
CU2HIP_ORDERED_UPDATE(sub)
CU2HIP_ORDERED_UPDATE(and)
CU2HIP_ORDERED_UPDATE(or)
CU2HIP_ORDERED_UPDATE(xor)
CU2HIP_ORDERED_UPDATE(min)
CU2HIP_ORDERED_UPDATE(max)
template <class T, class... A> __device__ T __nv_atomic_load_n(const T *, A...) CU2HIP_BODY;
template <class T, class... A> __device__ T __nv_atomic_exchange_n(T *, A...) CU2HIP_BODY;
CU2HIP_LOOSE(bool, __nv_atomic_compare_exchange);
CU2HIP_LOOSE(bool, __nv_atomic_compare_exchange_n);
CU2HIP_LOOSE(void, __nv_atomic_exchange);
CU2HIP_LOOSE(void, __nv_atomic_load);
CU2HIP_LOOSE(void, __nv_atomic_store);
CU2HIP_LOOSE(void, __nv_atomic_store_n);
CU2HIP_LOOSE(void, __nv_atomic_thread_fence);

// Warps.
__device__ unsigned __activemask(), __ballot(int), __ballot_sync(unsigned, int);
__device__ int __all(int), __any(int);
__device__ int __all_sync(unsigned, int), __any_sync(unsigned, int), __uni_sync(unsigned, int);
__device__ int __reduce_add_sync(unsigned, int);
__device__ int __reduce_min_sync(unsigned, int), __reduce_max_sync(unsigned, int);
__device__ unsigned __reduce_add_sync(unsigned, unsigned), __reduce_and_sync(unsigned, unsigned);
__device__ unsigned __reduce_min_sync(unsigned, unsigned), __reduce_max_sync(unsigned, unsigned);
__device__ unsigned __reduce_or_sync(unsigned, unsigned), __reduce_xor_sync(unsigned, unsigned);

#define CU2HIP_SHUFFLES(T)                                                                         \
  __device__ T __shfl_sync(unsigned, T, int, int = 32), __shfl(T, int, int = 32);                  \
  __device__ T __shfl_up_sync(unsigned, T, unsigned, int = 32), __shfl_up(T, unsigned, int = 32);  \
  __device__ T __shfl_down_sync(unsigned, T, unsigned, int = 32);                                  \
  __device__ T __shfl_down(T, unsigned, int = 32);                                                 \
  __device__ T __shfl_xor_sync(unsigned, T, int, int = 32), __shfl_xor(T, int, int = 32);
#define CU2HIP_EXCHANGES(T)                                                                        \
  CU2HIP_SHUFFLES(T)                                                                               \
  __device__ unsigned __match_any_sync(unsigned, T), __match_all_sync(unsigned, T, int *);
CU2HIP_EXCHANGES(int)
CU2HIP_EXCHANGES(unsigned)
CU2HIP_EXCHANGES(long)
CU2HIP_EXCHANGES(unsigned long)
CU2HIP_EXCHANGES(long long)
CU2HIP_EXCHANGES(unsigned long long)
CU2HIP_EXCHANGES(float)
CU2HIP_EXCHANGES(double)

#endif
