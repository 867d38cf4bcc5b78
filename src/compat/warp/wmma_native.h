// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// With CU2HIP_NATIVE_FRAGMENTS, 16 x 16 x 16 fragments of half, bfloat16 and float lie in the lanes
// as AMD's matrix cores take them, so a product needs no shuffle. That suits code which, as CUDA's
// guide asks, does not know which element of the matrix x[i] is.
//
// Lane 16 * h + j has column j of B, and eight rows of column j of the sums. WMMA gives it row j of
// A. MFMA's large shapes would mix the two warps of a wave, so it multiplies 4 x 4 x 4 in each
// group of four lanes, whose r-th has rows 8 * h + r and 8 * h + 4 + r.
#ifndef CU2HIP_COMPAT_WMMA_NATIVE_H
#define CU2HIP_COMPAT_WMMA_NATIVE_H

#include "wmma.h"

#if CU2HIP_KERNELS && CU2HIP_AMD && defined(CU2HIP_NATIVE_FRAGMENTS) && CU2HIP_CORES
extern "C++" {

namespace cu2hip_wmma {

template <bool IsA> struct NativeOperand {
  static constexpr int stored = CU2HIP_CORES == 12 ? 8 : IsA && CU2HIP_CORES == 9 ? 32 : 16;

  static CU2HIP_WARP_FUNCTION size_t offset(unsigned i, size_t stride, bool lines_are_contiguous) {
    const unsigned lane = cu2hip_lane_id();
    const unsigned line = stored == 32 ? lane / 16 * 8 + i / 16 * 4 + lane % 4 : lane % 16;
    const unsigned depth = (lane / 16 * stored + i) % 16;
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

CU2HIP_WARP_FUNCTION FourSums add_four(const __half *a, const __half *b, FourSums sums) {
  return __builtin_amdgcn_mfma_f32_4x4x4f16(cu2hip_cores::as<_Float16>(operand_at(a)),
                                            cu2hip_cores::as<_Float16>(operand_at(b)), sums, 0, 0,
                                            0);
}
CU2HIP_WARP_FUNCTION FourSums add_four(const __hip_bfloat16 *a, const __hip_bfloat16 *b,
                                       FourSums sums) {
  return __builtin_amdgcn_mfma_f32_4x4x4bf16_1k(cu2hip_cores::as<short>(operand_at(a)),
                                                cu2hip_cores::as<short>(operand_at(b)), sums, 0, 0,
                                                0);
}

// This seldom runs, so it is a loop. Turning the sums spares it an index into registers, and
// shuffling B to its own lane keeps its conversions from being moved into the common path.
template <class T>
CU2HIP_WARP_FUNCTION void add_by_shuffles(const T *a, const T *b, EightSums &sums) {
#pragma nounroll
  for (unsigned member = 0; member < 4; member++, sums = sums.s12305674) {
#pragma unroll
    for (int i = 0; i < 32; i += 4) {
      const cu2hip_cores::operand words[] = {
          cu2hip_warp::permute(operand_at(a + i), cu2hip_warp::lane_at(member, 4)),
          cu2hip_warp::permute(operand_at(b + i % 16), ::__lane_id())};
      T parts[2][4];
      __builtin_memcpy(static_cast<void *>(parts), words, sizeof parts);
#pragma unroll
      for (int k = 0; k < 4; k++) {
        sums[i / 16 * 4] += Element<T>::value(parts[0][k], 0) * Element<T>::value(parts[1][k], 0);
      }
    }
  }
}

template <class T>
CU2HIP_WARP_FUNCTION EightSums add_native(const T *a, const T *b, EightSums sums) {
  if (cu2hip_cores::are_free()) {
#pragma unroll
    for (int k = 0; k < 16; k += 4) {
      sums.lo = add_four(a + k, b + k, sums.lo);
      sums.hi = add_four(a + 16 + k, b + k, sums.hi);
    }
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
