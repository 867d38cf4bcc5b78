// A stand-in for all of CUB. Its classes have their true template parameters and results, and their
// functions take anything.
#if !defined(CU2HIP_CUB_H) && defined(__CUDA__)
#define CU2HIP_CUB_H

#include "cuda_bf16.h"

// CUB brings these in, and programs count on it.
#include <cfloat>
#include <cstdint>
#include <iostream>
#include <limits>

#define CUB_VERSION 200700
#define CUB_MAJOR_VERSION 2
#define CUB_MINOR_VERSION 7
#define CUB_SUBMINOR_VERSION 0
#define CUB_NS_QUALIFIER ::cub
#define CUB_RUNTIME_FUNCTION __host__ __device__
#define CUB_PTX_ARCH 0
#define CUB_PTX_WARP_THREADS 32
#define CUB_PTX_LOG_WARP_THREADS 5
#define CUB_WARP_THREADS(unused) 32
#define CUB_LOG_WARP_THREADS(unused) 5
#define CUB_MAX(a, b) ((a) < (b) ? (b) : (a))
#define CUB_MIN(a, b) ((a) > (b) ? (b) : (a))
#define CUB_QUOTIENT_FLOOR(a, b) ((a) / (b))
#define CUB_QUOTIENT_CEILING(a, b) (((a) + (b) - 1) / (b))
#define CUB_ROUND_UP_NEAREST(a, b) (CUB_QUOTIENT_CEILING(a, b) * (b))
#define CUB_ROUND_DOWN_NEAREST(a, b) ((a) / (b) * (b))
#define CubDebug(status) ::cub::Debug((cudaError_t)(status))
#define CubDebugExit(status)                                                                       \
  if (CubDebug(status)) {                                                                          \
    exit(1);                                                                                       \
  }

namespace cub {

// Types and traits.
struct NullType {};
template <int n> struct Int2Type {
  enum { VALUE = n };
};
template <int n> struct Log2 {
  enum { VALUE = n > 1 ? 32 - __builtin_clz(n > 1 ? n - 1 : 1) : 0 };
};
template <int n> struct PowerOfTwo {
  enum { VALUE = (n & (n - 1)) == 0 };
};
template <bool test, class A, class B> struct If {
  typedef typename std::conditional<test, A, B>::type Type;
};
template <class T> struct Uninitialized {
  CU2HIP_BOTH T &Alias() CU2HIP_BODY;
};
template <class T> struct Traits {
  typedef cu2hip_unknown UnsignedBits;
  static CU2HIP_BOTH T Max(), Lowest();
  CU2HIP_LOOSE(static cu2hip_unknown, TwiddleIn);
  CU2HIP_LOOSE(static cu2hip_unknown, TwiddleOut);
};
template <class T> struct NumericTraits : Traits<T> {};
template <class T> struct FpLimits : Traits<T> {};
template <class K, class V> struct KeyValuePair {
  typedef K Key;
  typedef V Value;
  K key;
  V value;
  KeyValuePair() = default;
  CU2HIP_BOTH KeyValuePair(const K &k, const V &v) : key(k), value(v) {}
};
template <class T> struct DoubleBuffer {
  T *d_buffers[2];
  int selector;
  CU2HIP_BOTH DoubleBuffer(T * = nullptr, T * = nullptr) {}
  CU2HIP_BOTH T *Current() CU2HIP_BODY;
  CU2HIP_BOTH T *Alternate() CU2HIP_BODY;
};
struct CachingDeviceAllocator {
  template <class... A> CachingDeviceAllocator(A...) CU2HIP_BODY;
  CU2HIP_LOOSE(cudaError_t, DeviceAllocate);
  CU2HIP_LOOSE(cudaError_t, DeviceFree);
  CU2HIP_LOOSE(cudaError_t, FreeAllCached);
  CU2HIP_LOOSE(cudaError_t, SetMaxCachedBytes);
};

// Function objects and iterators of which only the name is known.
struct ArgMax : cu2hip_unknown {};
struct ArgMin : cu2hip_unknown {};
struct Difference : cu2hip_unknown {};
struct Division : cu2hip_unknown {};
struct Equality : cu2hip_unknown {};
struct Inequality : cu2hip_unknown {};
struct Max : cu2hip_unknown {};
struct Min : cu2hip_unknown {};
struct Sum : cu2hip_unknown {};
#define CU2HIP_CUB_ITERATOR(Name)                                                                  \
  template <class... T> struct Name : cu2hip_unknown {                                             \
    CU2HIP_OPAQUE(Name)                                                                            \
  };
CU2HIP_CUB_ITERATOR(ArgIndexInputIterator)
CU2HIP_CUB_ITERATOR(ConstantInputIterator)
CU2HIP_CUB_ITERATOR(CountingInputIterator)
CU2HIP_CUB_ITERATOR(DiscardOutputIterator)
CU2HIP_CUB_ITERATOR(TexObjInputIterator)
CU2HIP_CUB_ITERATOR(TransformInputIterator)

// What one thread does.
enum CacheLoadModifier {
  LOAD_DEFAULT,
  LOAD_CA,
  LOAD_CG,
  LOAD_CS,
  LOAD_CV,
  LOAD_LDG,
  LOAD_VOLATILE
};
enum CacheStoreModifier { STORE_DEFAULT, STORE_WB, STORE_CG, STORE_CS, STORE_WT, STORE_VOLATILE };
template <CacheLoadModifier, class... T> struct CacheModifiedInputIterator : cu2hip_unknown {
  CU2HIP_OPAQUE(CacheModifiedInputIterator)
};
template <CacheLoadModifier, class T>
__device__ typename std::remove_cv<T>::type ThreadLoad(T *) CU2HIP_BODY;
template <CacheStoreModifier, class... A> __device__ void ThreadStore(A &&...) CU2HIP_BODY;
template <int threads, class... A> __device__ void LoadDirectStriped(A &&...) CU2HIP_BODY;
template <int threads, class... A> __device__ void StoreDirectStriped(A &&...) CU2HIP_BODY;
template <int threads, class T, class... A> __device__ T ShuffleUp(T, A...) CU2HIP_BODY;
template <int threads, class T, class... A> __device__ T ShuffleDown(T, A...) CU2HIP_BODY;
template <int threads, class T, class... A> __device__ T ShuffleIndex(T, A...) CU2HIP_BODY;
CU2HIP_LOOSE(void, LoadDirectBlocked);
CU2HIP_LOOSE(void, LoadDirectBlockedVectorized);
CU2HIP_LOOSE(void, LoadDirectWarpStriped);
CU2HIP_LOOSE(void, StoreDirectBlocked);
CU2HIP_LOOSE(void, StoreDirectBlockedVectorized);
CU2HIP_LOOSE(void, StoreDirectWarpStriped);
CU2HIP_LOOSE(void, CTA_SYNC);
CU2HIP_LOOSE(void, WARP_SYNC);
CU2HIP_LOOSE(cu2hip_unknown, BFE);
CU2HIP_LOOSE(cu2hip_unknown, DivideAndRoundUp);
CU2HIP_LOOSE(cu2hip_unknown, RowMajorTid);
CU2HIP_LOOSE(cu2hip_unknown, ThreadReduce);
CU2HIP_LOOSE(cu2hip_unknown, WARP_ALL);
CU2HIP_LOOSE(cu2hip_unknown, WARP_ANY);
CU2HIP_LOOSE(cu2hip_unknown, WARP_BALLOT);
CU2HIP_LOOSE(cudaError_t, Debug);
__device__ unsigned LaneId(), WarpId(), LaneMaskLt(), LaneMaskLe(), LaneMaskGt(), LaneMaskGe();

// What a warp or a block does together. Some calls name a template argument.
#define CU2HIP_COLLECTIVE(Name)                                                                    \
  struct TempStorage {};                                                                           \
  __device__ Name();                                                                               \
  __device__ Name(TempStorage &) {}
#define CU2HIP_STEP(Result, name)                                                                  \
  template <int = 0, class... A> __device__ Result name(A &&...) CU2HIP_BODY;

enum BlockReduceAlgorithm {
  BLOCK_REDUCE_RAKING_COMMUTATIVE_ONLY,
  BLOCK_REDUCE_RAKING,
  BLOCK_REDUCE_WARP_REDUCTIONS
};
enum BlockScanAlgorithm { BLOCK_SCAN_RAKING, BLOCK_SCAN_RAKING_MEMOIZE, BLOCK_SCAN_WARP_SCANS };
enum BlockHistogramAlgorithm { BLOCK_HISTO_SORT, BLOCK_HISTO_ATOMIC };
enum BlockLoadAlgorithm {
  BLOCK_LOAD_DIRECT,
  BLOCK_LOAD_STRIPED,
  BLOCK_LOAD_VECTORIZE,
  BLOCK_LOAD_TRANSPOSE,
  BLOCK_LOAD_WARP_TRANSPOSE,
  BLOCK_LOAD_WARP_TRANSPOSE_TIMESLICED
};
enum WarpLoadAlgorithm {
  WARP_LOAD_DIRECT,
  WARP_LOAD_STRIPED,
  WARP_LOAD_VECTORIZE,
  WARP_LOAD_TRANSPOSE
};
enum BlockStoreAlgorithm {
  BLOCK_STORE_DIRECT,
  BLOCK_STORE_STRIPED,
  BLOCK_STORE_VECTORIZE,
  BLOCK_STORE_TRANSPOSE,
  BLOCK_STORE_WARP_TRANSPOSE,
  BLOCK_STORE_WARP_TRANSPOSE_TIMESLICED
};
enum WarpStoreAlgorithm {
  WARP_STORE_DIRECT,
  WARP_STORE_STRIPED,
  WARP_STORE_VECTORIZE,
  WARP_STORE_TRANSPOSE
};

template <class T, int threads = 32, int = 0> struct WarpReduce {
  CU2HIP_COLLECTIVE(WarpReduce)
  CU2HIP_STEP(T, Sum)
  CU2HIP_STEP(T, Max)
  CU2HIP_STEP(T, Min)
  CU2HIP_STEP(T, Reduce)
  CU2HIP_STEP(T, HeadSegmentedSum)
  CU2HIP_STEP(T, TailSegmentedSum)
  CU2HIP_STEP(T, HeadSegmentedReduce)
  CU2HIP_STEP(T, TailSegmentedReduce)
};
template <class T, int threads = 32, int = 0> struct WarpScan {
  CU2HIP_COLLECTIVE(WarpScan)
  CU2HIP_STEP(void, InclusiveSum)
  CU2HIP_STEP(void, ExclusiveSum)
  CU2HIP_STEP(void, InclusiveScan)
  CU2HIP_STEP(void, ExclusiveScan)
  CU2HIP_STEP(void, Scan)
  CU2HIP_STEP(T, Broadcast)
};
template <class T, int items, int threads = 32, int...> struct WarpExchange {
  CU2HIP_COLLECTIVE(WarpExchange)
  CU2HIP_STEP(void, BlockedToStriped)
  CU2HIP_STEP(void, StripedToBlocked)
  CU2HIP_STEP(void, ScatterToStriped)
};
template <class T, int items, WarpLoadAlgorithm = WARP_LOAD_DIRECT, int...> struct WarpLoad {
  CU2HIP_COLLECTIVE(WarpLoad)
  CU2HIP_STEP(void, Load)
};
template <class T, int items, WarpStoreAlgorithm = WARP_STORE_DIRECT, int...> struct WarpStore {
  CU2HIP_COLLECTIVE(WarpStore)
  CU2HIP_STEP(void, Store)
};
template <class K, int items, int threads = 32, class V = NullType, int...> struct WarpMergeSort {
  CU2HIP_COLLECTIVE(WarpMergeSort)
  CU2HIP_STEP(void, Sort)
  CU2HIP_STEP(void, StableSort)
};
template <class T, int threads, BlockReduceAlgorithm = BLOCK_REDUCE_WARP_REDUCTIONS, int...>
struct BlockReduce {
  CU2HIP_COLLECTIVE(BlockReduce)
  CU2HIP_STEP(T, Sum)
  CU2HIP_STEP(T, Reduce)
};
template <class T, int threads, BlockScanAlgorithm = BLOCK_SCAN_RAKING, int...> struct BlockScan {
  CU2HIP_COLLECTIVE(BlockScan)
  CU2HIP_STEP(void, InclusiveSum)
  CU2HIP_STEP(void, ExclusiveSum)
  CU2HIP_STEP(void, InclusiveScan)
  CU2HIP_STEP(void, ExclusiveScan)
};
template <class T, int threads, int items, BlockLoadAlgorithm = BLOCK_LOAD_DIRECT, int...>
struct BlockLoad {
  CU2HIP_COLLECTIVE(BlockLoad)
  CU2HIP_STEP(void, Load)
};
template <class T, int threads, int items, BlockStoreAlgorithm = BLOCK_STORE_DIRECT, int...>
struct BlockStore {
  CU2HIP_COLLECTIVE(BlockStore)
  CU2HIP_STEP(void, Store)
};
template <class T, int threads, int items, int...> struct BlockExchange {
  CU2HIP_COLLECTIVE(BlockExchange)
  CU2HIP_STEP(void, BlockedToStriped)
  CU2HIP_STEP(void, StripedToBlocked)
  CU2HIP_STEP(void, BlockedToWarpStriped)
  CU2HIP_STEP(void, WarpStripedToBlocked)
  CU2HIP_STEP(void, ScatterToBlocked)
  CU2HIP_STEP(void, ScatterToStriped)
  CU2HIP_STEP(void, ScatterToStripedGuarded)
  CU2HIP_STEP(void, ScatterToStripedFlagged)
};
template <class K, int threads, int items, class V = NullType, int...> struct BlockRadixSort {
  CU2HIP_COLLECTIVE(BlockRadixSort)
  CU2HIP_STEP(void, Sort)
  CU2HIP_STEP(void, SortDescending)
  CU2HIP_STEP(void, SortBlockedToStriped)
  CU2HIP_STEP(void, SortDescendingBlockedToStriped)
};
template <class K, int threads, int items, class V = NullType, int...> struct BlockMergeSort {
  CU2HIP_COLLECTIVE(BlockMergeSort)
  CU2HIP_STEP(void, Sort)
  CU2HIP_STEP(void, StableSort)
};
template <class T, int threads, int items, int bins, BlockHistogramAlgorithm = BLOCK_HISTO_SORT,
          int...>
struct BlockHistogram {
  CU2HIP_COLLECTIVE(BlockHistogram)
  CU2HIP_STEP(void, InitHistogram)
  CU2HIP_STEP(void, Histogram)
  CU2HIP_STEP(void, Composite)
};
template <class T, int threads, int...> struct BlockDiscontinuity {
  CU2HIP_COLLECTIVE(BlockDiscontinuity)
  CU2HIP_STEP(void, FlagHeads)
  CU2HIP_STEP(void, FlagTails)
  CU2HIP_STEP(void, FlagHeadsAndTails)
};
template <class T, int threads, int...> struct BlockAdjacentDifference {
  CU2HIP_COLLECTIVE(BlockAdjacentDifference)
  CU2HIP_STEP(void, SubtractLeft)
  CU2HIP_STEP(void, SubtractRight)
  CU2HIP_STEP(void, SubtractLeftPartialTile)
  CU2HIP_STEP(void, SubtractRightPartialTile)
  CU2HIP_STEP(void, FlagHeads)
  CU2HIP_STEP(void, FlagTails)
};
template <class T, int threads, int...> struct BlockShuffle {
  CU2HIP_COLLECTIVE(BlockShuffle)
  CU2HIP_STEP(void, Offset)
  CU2HIP_STEP(void, Rotate)
  CU2HIP_STEP(void, Up)
  CU2HIP_STEP(void, Down)
};

// What the whole device does.
#define CU2HIP_WHOLE(name)                                                                         \
  template <int... n, class... A> static CU2HIP_BOTH cudaError_t name(A &&...) CU2HIP_BODY;
struct DeviceAdjacentDifference {
  CU2HIP_WHOLE(SubtractLeft)
  CU2HIP_WHOLE(SubtractLeftCopy)
  CU2HIP_WHOLE(SubtractRight)
  CU2HIP_WHOLE(SubtractRightCopy)
};
struct DeviceFor {
  CU2HIP_WHOLE(Bulk)
  CU2HIP_WHOLE(ForEach)
  CU2HIP_WHOLE(ForEachN)
};
struct DeviceHistogram {
  CU2HIP_WHOLE(HistogramEven)
  CU2HIP_WHOLE(HistogramRange)
  CU2HIP_WHOLE(MultiHistogramEven)
  CU2HIP_WHOLE(MultiHistogramRange)
};
struct DeviceMemcpy {
  CU2HIP_WHOLE(Batched)
};
struct DeviceMergeSort {
  CU2HIP_WHOLE(SortKeys)
  CU2HIP_WHOLE(SortKeysCopy)
  CU2HIP_WHOLE(SortPairs)
  CU2HIP_WHOLE(SortPairsCopy)
  CU2HIP_WHOLE(StableSortKeys)
  CU2HIP_WHOLE(StableSortPairs)
};
struct DevicePartition {
  CU2HIP_WHOLE(Flagged)
  CU2HIP_WHOLE(If)
};
struct DeviceRadixSort {
  CU2HIP_WHOLE(SortKeys)
  CU2HIP_WHOLE(SortKeysDescending)
  CU2HIP_WHOLE(SortPairs)
  CU2HIP_WHOLE(SortPairsDescending)
};
struct DeviceReduce {
  CU2HIP_WHOLE(ArgMax)
  CU2HIP_WHOLE(ArgMin)
  CU2HIP_WHOLE(Max)
  CU2HIP_WHOLE(Min)
  CU2HIP_WHOLE(Reduce)
  CU2HIP_WHOLE(ReduceByKey)
  CU2HIP_WHOLE(Sum)
  CU2HIP_WHOLE(TransformReduce)
};
struct DeviceRunLengthEncode {
  CU2HIP_WHOLE(Encode)
  CU2HIP_WHOLE(NonTrivialRuns)
};
struct DeviceScan {
  CU2HIP_WHOLE(ExclusiveScan)
  CU2HIP_WHOLE(ExclusiveScanByKey)
  CU2HIP_WHOLE(ExclusiveSum)
  CU2HIP_WHOLE(ExclusiveSumByKey)
  CU2HIP_WHOLE(InclusiveScan)
  CU2HIP_WHOLE(InclusiveScanByKey)
  CU2HIP_WHOLE(InclusiveSum)
  CU2HIP_WHOLE(InclusiveSumByKey)
};
struct DeviceSegmentedRadixSort {
  CU2HIP_WHOLE(SortKeys)
  CU2HIP_WHOLE(SortKeysDescending)
  CU2HIP_WHOLE(SortPairs)
  CU2HIP_WHOLE(SortPairsDescending)
};
struct DeviceSegmentedReduce {
  CU2HIP_WHOLE(ArgMax)
  CU2HIP_WHOLE(ArgMin)
  CU2HIP_WHOLE(Max)
  CU2HIP_WHOLE(Min)
  CU2HIP_WHOLE(Reduce)
  CU2HIP_WHOLE(Sum)
};
struct DeviceSegmentedSort {
  CU2HIP_WHOLE(SortKeys)
  CU2HIP_WHOLE(SortKeysDescending)
  CU2HIP_WHOLE(SortPairs)
  CU2HIP_WHOLE(SortPairsDescending)
  CU2HIP_WHOLE(StableSortKeys)
  CU2HIP_WHOLE(StableSortKeysDescending)
  CU2HIP_WHOLE(StableSortPairs)
  CU2HIP_WHOLE(StableSortPairsDescending)
};
struct DeviceSelect {
  CU2HIP_WHOLE(Flagged)
  CU2HIP_WHOLE(FlaggedIf)
  CU2HIP_WHOLE(If)
  CU2HIP_WHOLE(Unique)
  CU2HIP_WHOLE(UniqueByKey)
};
struct DeviceSpmv {
  CU2HIP_WHOLE(CsrMV)
};

} // namespace cub

#endif
