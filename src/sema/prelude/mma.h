// The warp's matrix functions, nvcuda::wmma.
#if !defined(CU2HIP_MMA_H) && defined(__CUDA__)
#define CU2HIP_MMA_H

#include "cuda_bf16.h"

namespace nvcuda {
namespace wmma {

struct matrix_a;
struct matrix_b;
struct accumulator;
struct row_major;
struct col_major;
enum layout_t { mem_row_major, mem_col_major };

namespace precision {
struct tf32;
}
namespace experimental {
namespace precision {
struct u4;
struct s4;
struct b1;
} // namespace precision
enum bmmaBitOp { bmmaBitOpXOR = 1, bmmaBitOpAND };
enum bmmaAccumulateOp { bmmaAccumulateOpPOPC = 1 };
} // namespace experimental

// What a fragment stores for each of the types that are only tags.
template <class T> struct cu2hip_stored {
  typedef T type;
};
template <> struct cu2hip_stored<precision::tf32> {
  typedef float type;
};
template <> struct cu2hip_stored<experimental::precision::u4> {
  typedef unsigned type;
};
template <> struct cu2hip_stored<experimental::precision::s4> {
  typedef int type;
};
template <> struct cu2hip_stored<experimental::precision::b1> {
  typedef unsigned type;
};

// The count is one lane's share of the matrix. NVIDIA's is larger for some shapes.
template <class Use, int m, int n, int k, class T, class Layout = void> struct fragment {
  typedef typename cu2hip_stored<T>::type element_type, storage_element_type;
  enum {
    num_elements = (__is_same(Use, matrix_a)   ? m * k
                    : __is_same(Use, matrix_b) ? k * n
                                               : m * n) /
                   32,
    num_storage_elements = num_elements
  };
  storage_element_type x[num_storage_elements];
};

template <class F>
__device__ void fill_fragment(F &, const typename F::storage_element_type &) CU2HIP_BODY;
template <class F, class T> __device__ void load_matrix_sync(F &, const T *, unsigned) CU2HIP_BODY;
template <class F, class T>
__device__ void load_matrix_sync(F &, const T *, unsigned, layout_t) CU2HIP_BODY;
template <class F, class T>
__device__ void store_matrix_sync(T *, const F &, unsigned, layout_t) CU2HIP_BODY;
template <class D, class A, class B, class C>
__device__ void mma_sync(D &, const A &, const B &, const C &, bool = false) CU2HIP_BODY;
CU2HIP_LOOSE(void, bmma_sync);
__device__ float __float_to_tf32(float);

} // namespace wmma
} // namespace nvcuda

#endif
