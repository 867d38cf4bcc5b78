// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// Products of halves, bfloat16s and bytes on AMD's matrix cores, for operands in NVIDIA's layout.
// Define CU2HIP_PORTABLE_MATRICES to use plain arithmetic instead.
//
// The unit of work is a tile of 8 x 8 sums. Lane 4 * g + t holds the t-th quarter of row g of A and
// of column g of B, in one or two words, and gets columns 2 * t and 2 * t + 1 of row g. Shuffles
// lay the operands out for a 16 x 16 instruction, and bring the sums back. Only products that
// belong together are added, so a NaN stays in its own row or column.
#ifndef CU2HIP_COMPAT_MATRIX_CORES_H
#define CU2HIP_COMPAT_MATRIX_CORES_H

#include "warp.h"

#if CU2HIP_KERNELS && (CU2HIP_AMD || CU2HIP_NVIDIA)
extern "C++" {

// The family of instructions: 9 is MFMA, and 11 and 12 are the two forms of WMMA.
#if defined(CU2HIP_PORTABLE_MATRICES)
#define CU2HIP_CORES 0
#elif defined(__gfx90a__) || defined(__gfx942__) || defined(__gfx950__)
#define CU2HIP_CORES 9
#elif defined(__GFX11__)
#define CU2HIP_CORES 11
#elif defined(__gfx1200__) || defined(__gfx1201__)
#define CU2HIP_CORES 12
#else
#define CU2HIP_CORES 0
#endif

namespace cu2hip_cores {

// The types of element.
struct none {};
struct halves {};
struct bfloats {};
template <bool IsSigned> struct bytes {};

template <class Element> struct takes {
  static constexpr bool value = CU2HIP_CORES != 0;
};
template <> struct takes<none> {
  static constexpr bool value = false;
};

// MFMA writes to all 64 lanes, also to those of a warp that has taken another branch.
CU2HIP_WARP_FUNCTION bool are_free() {
#if CU2HIP_CORES == 9
  return __builtin_expect(cu2hip_warp::wave_ballot(true) == ~0ull, 1);
#else
  return true;
#endif
}

#if CU2HIP_CORES
template <class T, int Count> using vector = T __attribute__((ext_vector_type(Count)));

// How many of a line's four quarters one lane gives to an instruction.
constexpr int quarters = CU2HIP_CORES == 9 ? 1 : CU2HIP_CORES == 12 ? 2 : 4;
typedef vector<int, 2 * quarters> operand;
template <class Sum> using sums = vector<Sum, CU2HIP_CORES == 9 ? 4 : 8>;

template <class T> CU2HIP_WARP_FUNCTION vector<T, 4 * quarters> as(operand words) {
  return __builtin_bit_cast(vector<T, 4 * quarters>, words);
}

#if CU2HIP_CORES == 9
CU2HIP_WARP_FUNCTION sums<float> multiply(halves, halves, operand x, operand y, int) {
  return __builtin_amdgcn_mfma_f32_16x16x16f16(as<_Float16>(x), as<_Float16>(y), sums<float>(0), 0,
                                               0, 0);
}
CU2HIP_WARP_FUNCTION sums<float> multiply(bfloats, bfloats, operand x, operand y, int) {
  return __builtin_amdgcn_mfma_f32_16x16x16bf16_1k(as<short>(x), as<short>(y), sums<float>(0), 0, 0,
                                                   0);
}
CU2HIP_WARP_FUNCTION sums<int> multiply_signed(operand x, operand y, int words) {
#ifdef __gfx90a__
  const sums<int> first = __builtin_amdgcn_mfma_i32_16x16x16i8(x[0], y[0], sums<int>(0), 0, 0, 0);
  return words == 1 ? first : __builtin_amdgcn_mfma_i32_16x16x16i8(x[1], y[1], first, 0, 0, 0);
#else
  (void)words;
  return __builtin_amdgcn_mfma_i32_16x16x32_i8(__builtin_bit_cast(long, x),
                                               __builtin_bit_cast(long, y), sums<int>(0), 0, 0, 0);
#endif
}
// MFMA has only signed bytes. An unsigned one is its own bits with the top one flipped, less -128.
template <bool XIsSigned, bool YIsSigned>
CU2HIP_WARP_FUNCTION sums<int> multiply(bytes<XIsSigned>, bytes<YIsSigned>, operand x, operand y,
                                        int words) {
  const operand least = int(0x80808080);
  const auto times_y = [&](operand left) {
    return YIsSigned
               ? multiply_signed(left, y, words)
               : multiply_signed(left, y ^ least, words) - multiply_signed(left, least, words);
  };
  return XIsSigned ? times_y(x) : times_y(x ^ least) - times_y(least);
}
#else
#if CU2HIP_CORES == 11
#define CU2HIP_WMMA(types) __builtin_amdgcn_wmma_##types##_w32
#else
#define CU2HIP_WMMA(types) __builtin_amdgcn_wmma_##types##_w32_gfx12
#endif
CU2HIP_WARP_FUNCTION sums<float> multiply(halves, halves, operand x, operand y, int,
                                          sums<float> start = 0) {
  return CU2HIP_WMMA(f32_16x16x16_f16)(as<_Float16>(x), as<_Float16>(y), start);
}
CU2HIP_WARP_FUNCTION sums<float> multiply(bfloats, bfloats, operand x, operand y, int,
                                          sums<float> start = 0) {
  return CU2HIP_WMMA(f32_16x16x16_bf16)(as<short>(x), as<short>(y), start);
}
template <bool XIsSigned, bool YIsSigned>
CU2HIP_WARP_FUNCTION sums<int> multiply(bytes<XIsSigned>, bytes<YIsSigned>, operand x, operand y,
                                        int words) {
  const sums<int> first =
      CU2HIP_WMMA(i32_16x16x16_iu8)(XIsSigned, x.even, YIsSigned, y.even, sums<int>(0), false);
  return words == 1
             ? first
             : CU2HIP_WMMA(i32_16x16x16_iu8)(XIsSigned, x.odd, YIsSigned, y.odd, first, false);
}
#undef CU2HIP_WMMA
#endif

// The calling lane's part of a line, of which the wave's lanes 4 * line and on hold the quarters.
template <int Words>
CU2HIP_WARP_FUNCTION operand gather(const unsigned (&held)[Words], unsigned line) {
  const unsigned first = ::__lane_id() / 16 * quarters % 4;
  operand words = 0;
#pragma unroll
  for (int i = 0; i < quarters * Words; i++) {
    words[i / Words * 2 + i % Words] =
        cu2hip_warp::permute(int(held[i % Words]), 4 * line + first + i / Words);
  }
  return words;
}

// The instruction multiplies columns of B, as its rows, by rows of A, as its columns. That leaves
// each lane four sums of one row. Bit 3 of its number says which two are wanted: with 64 lanes
// those of the row's own warp, and with 32 a pair of columns.
template <class A, class B, int Words, class Sum>
CU2HIP_WARP_FUNCTION void add_tile(A, B, const unsigned (&a)[Words], const unsigned (&b)[Words],
                                   Sum &left, Sum &right) {
  const unsigned lane = ::__lane_id(), i = lane % 16;
  const unsigned row = CU2HIP_CORES == 9 ? i : i % 8;
  const unsigned column = CU2HIP_CORES == 9    ? (i & 2) * 4 + i / 4 * 2 + i % 2
                          : CU2HIP_CORES == 11 ? i % 2 * 4 + i / 2 % 4
                                               : i / 8 * 4 + i % 4;
  const sums<Sum> all = multiply(B(), A(), gather(b, column), gather(a, row), Words);
  const unsigned holder = lane % 4 * (CU2HIP_CORES == 9 ? 16 : 8) + lane / 4;
  left += cu2hip_warp::permute<Sum>(lane & 8 ? all[2] : all[0], holder);
  right += cu2hip_warp::permute<Sum>(lane & 8 ? all[3] : all[1], holder);
}
#else
template <class A, class B, int Words, class Sum>
CU2HIP_WARP_FUNCTION void add_tile(A, B, const unsigned (&)[Words], const unsigned (&)[Words],
                                   Sum &, Sum &) {}
#endif

// Lets code that tests `takes` compile for every type.
template <int Words, class Sum>
CU2HIP_WARP_FUNCTION void add_tile(none, none, const unsigned (&)[Words], const unsigned (&)[Words],
                                   Sum &, Sum &) {}

} // namespace cu2hip_cores

} // extern "C++"
#endif

#endif
