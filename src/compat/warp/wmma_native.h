// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// With CU2HIP_NATIVE_FRAGMENTS, 16 x 16 x 16 fragments of half, bfloat16 and float lie in the lanes
// as AMD's matrix cores take them, so a product needs no shuffle. That suits code which, as CUDA's
// guide asks, does not know which element of the matrix x[i] is.
//
// Lane 16 * h + j has column j of B, and eight rows of column j of the sums. WMMA gives it row j of
// A. MFMA's large shapes would mix the two warps of a wave, so it multiplies 4 x 4 x 4 in each
// group of four lanes. There lane 16 * h + 4 * q + r has quarter q of rows 8 * h + r and 8 * h + 4
// + r.
#ifndef CU2HIP_COMPAT_WMMA_NATIVE_H
#define CU2HIP_COMPAT_WMMA_NATIVE_H

#include "wmma.h"

#if CU2HIP_KERNELS && CU2HIP_AMD && defined(CU2HIP_NATIVE_FRAGMENTS) && CU2HIP_CORES
extern "C++" {

namespace cu2hip_wmma {

template <bool IsA> struct NativeOperand {
  static constexpr bool in_quarters = IsA && CU2HIP_CORES == 9;
  static constexpr int stored = in_quarters || CU2HIP_CORES == 12 ? 8 : 16;

  static CU2HIP_WARP_FUNCTION size_t offset(unsigned i, size_t stride, bool lines_are_contiguous) {
    const unsigned lane = cu2hip_lane_id();
    const unsigned line = in_quarters ? lane / 16 * 8 + i / 4 * 4 + lane % 4 : lane % 16;
    const unsigned depth = in_quarters ? (lane & 12) + i % 4 : lane / 16 * stored % 16 + i;
    return lines_are_contiguous ? line * stride + depth : depth * stride + line;
  }
};

struct NativeSums {
  static constexpr int stored = 8;

  static CU2HIP_WARP_FUNCTION size_t offset(unsigned i, size_t stride, layout_t layout) {
    const unsigned half = cu2hip_lane_id() / 16, x = cu2hip_lane_id() % 16;
    const unsigned y = CU2HIP_CORES == 11 ? 2 * i + half : 8 * half + i;
    return layout == mem_row_major ? y * stride + x : x * stride + y;
  }
};

template <> struct Shape<matrix_a, 16, 16, 16, __half> : NativeOperand<true> {};
template <> struct Shape<matrix_b, 16, 16, 16, __half> : NativeOperand<false> {};
template <> struct Shape<matrix_a, 16, 16, 16, __hip_bfloat16> : NativeOperand<true> {};
template <> struct Shape<matrix_b, 16, 16, 16, __hip_bfloat16> : NativeOperand<false> {};
template <> struct Shape<accumulator, 16, 16, 16, __half> : NativeSums {};
template <> struct Shape<accumulator, 16, 16, 16, float> : NativeSums {};

// void for the types of operand that have such fragments.
template <class T> struct IfNative {};
template <> struct IfNative<__half> {
  using type = void;
};
template <> struct IfNative<__hip_bfloat16> : IfNative<__half> {};

using EightSums = cu2hip_cores::vector<float, 8>;

template <class T> CU2HIP_WARP_FUNCTION cu2hip_cores::operand operand_at(const T *x) {
  cu2hip_cores::operand words;
  __builtin_memcpy(&words, x, sizeof words);
  return words;
}

#if CU2HIP_CORES == 9
using FourSums = cu2hip_cores::sums<float>;

// The 2 has each four groups share the A of one of them.
template <int Quarter>
CU2HIP_WARP_FUNCTION FourSums add_quarter(const __half *a, const __half *b, FourSums sums) {
  return __builtin_amdgcn_mfma_f32_4x4x4f16(cu2hip_cores::as<_Float16>(operand_at(a)),
                                            cu2hip_cores::as<_Float16>(operand_at(b + 4 * Quarter)),
                                            sums, 2, Quarter, 0);
}
template <int Quarter>
CU2HIP_WARP_FUNCTION FourSums add_quarter(const __hip_bfloat16 *a, const __hip_bfloat16 *b,
                                          FourSums sums) {
  return __builtin_amdgcn_mfma_f32_4x4x4bf16_1k(
      cu2hip_cores::as<short>(operand_at(a)), cu2hip_cores::as<short>(operand_at(b + 4 * Quarter)),
      sums, 2, Quarter, 0);
}

template <int Quarter, class T>
CU2HIP_WARP_FUNCTION void add_quarter(const T *a, const T *b, EightSums &sums) {
  sums.lo = add_quarter<Quarter>(a, b, sums.lo);
  sums.hi = add_quarter<Quarter>(a + 4, b, sums.hi);
}

// This seldom runs, so it is a loop. Turning the column spares it an index into registers.
template <class T>
CU2HIP_WARP_FUNCTION void add_by_shuffles(const T *a, const T *b, EightSums &sums) {
  cu2hip_cores::vector<unsigned short, 16> column;
  __builtin_memcpy(&column, b, sizeof column);
#pragma nounroll
  for (unsigned quarter = 0; quarter < 4; quarter++, column = column.s456789abcdef0123) {
#pragma unroll
    for (unsigned i = 0; i < 8; i++) {
      const cu2hip_cores::operand words = cu2hip_warp::permute(
          operand_at(a + i / 4 * 4), cu2hip_warp::lane_at(4 * quarter + i % 4, 16));
      T left[4], right[4];
      __builtin_memcpy(static_cast<void *>(left), &words, sizeof left);
      __builtin_memcpy(static_cast<void *>(right), &column, sizeof right);
#pragma unroll
      for (int k = 0; k < 4; k++) {
        sums[i] += Element<T>::value(left[k], 0) * Element<T>::value(right[k], 0);
      }
    }
  }
}

template <class T>
CU2HIP_WARP_FUNCTION EightSums add_native(const T *a, const T *b, EightSums sums) {
  if (cu2hip_cores::are_free()) {
    add_quarter<0>(a, b, sums);
    add_quarter<1>(a, b, sums);
    add_quarter<2>(a, b, sums);
    add_quarter<3>(a, b, sums);
  } else {
    add_by_shuffles(a, b, sums);
  }
  return sums;
}
#else
template <class T>
CU2HIP_WARP_FUNCTION EightSums add_native(const T *a, const T *b, EightSums sums) {
  const typename Element<T>::OnCores type;
  return cu2hip_cores::multiply(type, type, operand_at(a), operand_at(b), 2, sums);
}
#endif

} // namespace cu2hip_wmma

namespace nvcuda {
namespace wmma {

template <class Use, class T, class Layout>
CU2HIP_WARP_FUNCTION typename cu2hip_wmma::IfNative<T>::type
load_matrix_sync(fragment<Use, 16, 16, 16, T, Layout> &f,
                 const typename cu2hip_wmma::Element<T>::Memory *from, unsigned stride) {
  const bool lines_are_contiguous =
      cu2hip_wmma::Same<Use, matrix_a>::value == cu2hip_wmma::Same<Layout, row_major>::value;
  cu2hip_syncwarp();
#pragma unroll
  for (int i = 0; i < f.num_elements; i++) {
    f.x[i] = from[cu2hip_wmma::Shape<Use, 16, 16, 16, T>::offset(i, stride, lines_are_contiguous)];
  }
}

template <class Total, class T, class LayoutA, class LayoutB, class Start>
CU2HIP_WARP_FUNCTION typename cu2hip_wmma::IfNative<T>::type
mma_sync(fragment<accumulator, 16, 16, 16, Total> &d,
         const fragment<matrix_a, 16, 16, 16, T, LayoutA> &a,
         const fragment<matrix_b, 16, 16, 16, T, LayoutB> &b,
         const fragment<accumulator, 16, 16, 16, Start> &c, bool saturate = false) {
  cu2hip_wmma::EightSums sums;
#pragma unroll
  for (int i = 0; i < 8; i++) {
    sums[i] = cu2hip_wmma::Element<Start>::value(c.x[i], 0);
  }
  sums = cu2hip_wmma::add_native(a.x, b.x, sums);
#pragma unroll
  for (int i = 0; i < 8; i++) {
    cu2hip_wmma::finish(d.x[i], -0.0f, sums[i], saturate);
  }
}

} // namespace wmma
} // namespace nvcuda

} // extern "C++"
#endif

#endif
