// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// PTX's matrix instructions, with NVIDIA's layout of elements over the 32 lanes of a warp. Products
// of f16, bf16 and 8-bit integers go to the matrix cores. The rest is shuffles and plain
// arithmetic.
//
// A warp is eight groups of four lanes. Over its four lanes, a group holds a row of A, a column of
// B, and a row of C and D. A matrix of 16 rows has rows 8 to 15 in further registers.
#ifndef CU2HIP_COMPAT_PTX_MATRIX_H
#define CU2HIP_COMPAT_PTX_MATRIX_H

#include "matrix_cores.h"
#include "ptx_memory.h"

#if (CU2HIP_AMD || CU2HIP_NVIDIA) && CU2HIP_KERNELS
namespace cu2hip_ptx {

struct row {};
struct col {};
struct s4 {};
struct u4 {};
struct b1 {};

namespace matrix {

template <class Word> CU2HIP_PTX Word from_lane(reg value, unsigned lane) {
  return cu2hip_shfl_sync(~0u, value.as<Word>(), int(lane));
}

// How a register holds elements of this type, and what they are multiplied and summed as.
template <class Real> struct packed {
  typedef uint32_t word;
  typedef float sum;
  static constexpr int width = std::is_same<Real, e4m3>::value || std::is_same<Real, e5m2>::value
                                   ? 8
                                   : 16,
                       count = 32 / width;
  static CU2HIP_PTX float at(word bits, int index) {
    return Real::decode((bits >> (width * index)) & low_bits(width));
  }
};
template <class Real, class Word, Word Kept> struct whole_real {
  typedef Word word;
  typedef Real sum;
  static constexpr int count = 1;
  static CU2HIP_PTX Real at(word bits, int) { return same_bits<Real>(bits & Kept); }
};
template <> struct packed<double> : whole_real<double, uint64_t, ~uint64_t(0)> {};
template <> struct packed<float> : whole_real<float, uint32_t, ~0u> {};
template <> struct packed<tf32> : whole_real<float, uint32_t, 0xffffe000u> {};
template <int Width, class Extended> struct packed_integer {
  typedef uint32_t word;
  typedef int32_t sum;
  static constexpr int count = 32 / Width;
  static CU2HIP_PTX int32_t at(word bits, int index) {
    return int32_t(Extended(bits << (32 - Width * (index + 1))) >> (32 - Width));
  }
};
template <> struct packed<int8_t> : packed_integer<8, int32_t> {};
template <> struct packed<uint8_t> : packed_integer<8, uint32_t> {};
template <> struct packed<s4> : packed_integer<4, int32_t> {};
template <> struct packed<u4> : packed_integer<4, uint32_t> {};
template <> struct packed<b1> : packed_integer<32, uint32_t> {};
template <> struct packed<int32_t> : packed_integer<32, int32_t> {};

template <class> struct on_cores {
  typedef cu2hip_cores::none type;
};
template <> struct on_cores<f16> {
  typedef cu2hip_cores::halves type;
};
template <> struct on_cores<bf16> {
  typedef cu2hip_cores::bfloats type;
};
template <> struct on_cores<int8_t> {
  typedef cu2hip_cores::bytes<true> type;
};
template <> struct on_cores<uint8_t> {
  typedef cu2hip_cores::bytes<false> type;
};

CU2HIP_PTX float add_product(float a, float b, float sum) {
  return fmaf(a, b, sum);
}
CU2HIP_PTX double add_product(double a, double b, double sum) {
  return ::fma(a, b, sum);
}
CU2HIP_PTX int32_t add_product(int32_t a, int32_t b, int32_t sum) {
  return sum + a * b;
}

template <class A, class B, class Word, class Sum>
CU2HIP_PTX Sum add_dot(Word a, Word b, Sum sum, mode how) {
  if (std::is_same<A, b1>::value) {
    return sum + Sum(__popc(uint32_t(how & then_xor ? a ^ b : a & b)));
  }
#pragma unroll
  for (int i = 0; i < packed<A>::count; i++) {
    sum = add_product(packed<A>::at(a, i), packed<B>::at(b, i), sum);
  }
  return sum;
}

template <class C, int Count> CU2HIP_PTX typename packed<C>::sum at(regs<Count> c, int index) {
  const reg holder = c.at[index / packed<C>::count];
  return packed<C>::at(holder.as<typename packed<C>::word>(), index % packed<C>::count);
}

// Integer products are summed apart from C, since only the whole can overflow.
template <class Real> CU2HIP_PTX Real first_sum(Real c) {
  return c;
}
CU2HIP_PTX int32_t first_sum(int32_t) {
  return 0;
}
template <class Real> CU2HIP_PTX Real last_sum(Real sum, Real, mode) {
  return sum;
}
CU2HIP_PTX int32_t last_sum(int32_t sum, int32_t c, mode how) {
  const int64_t exact = int64_t(sum) + c;
  return !(how & satfinite) || exact == int32_t(exact) ? int32_t(exact)
         : exact < 0                                   ? INT32_MIN
                                                       : INT32_MAX;
}

template <class D, int Count, class Sum> CU2HIP_PTX void put(regs<Count> &d, int index, Sum sum) {
  if (std::is_same<D, f16>::value) {
    d.at[index / 2].bits |= f16::encode(float(sum)).bits << (16 * (index % 2));
  } else {
    d.at[index % Count] = sum;
  }
}

template <class A, class B, int ACount, int BCount, class Sum>
CU2HIP_PTX void add_by_shuffles(regs<ACount> a, regs<BCount> b, Sum (&sums)[2 * ACount / BCount],
                                mode how) {
  typedef typename packed<A>::word Word;
  const size_t rows = ACount / BCount;
  const unsigned group = cu2hip_lane_id() & 28, columns = cu2hip_lane_id() % 4 * 8;
  // Beside the matrix cores this seldom runs, so it is kept short.
  constexpr int unrolled = cu2hip_cores::takes<typename on_cores<A>::type>::value ? 1 : 4;
#pragma unroll unrolled
  for (unsigned part = 0; part < 4; part++) {
#pragma unroll
    for (int step = 0; step < BCount; step++) {
      const Word left = from_lane<Word>(b.at[step], columns + part);
      const Word right = from_lane<Word>(b.at[step], columns + 4 + part);
#pragma unroll
      for (size_t i = 0; i < rows; i++) {
        const Word of_row = from_lane<Word>(a.at[step * rows + i], group + part);
        sums[2 * i] = add_dot<A, B>(of_row, left, sums[2 * i], how);
        sums[2 * i + 1] = add_dot<A, B>(of_row, right, sums[2 * i + 1], how);
      }
    }
  }
}

template <class A, class B, int ACount, int BCount, class Sum>
CU2HIP_PTX void add_on_cores(regs<ACount> a, regs<BCount> b, Sum (&sums)[2 * ACount / BCount]) {
  const size_t rows = ACount / BCount;
#pragma unroll
  for (size_t i = 0; i < rows; i++) {
    unsigned row[BCount], column[BCount];
#pragma unroll
    for (int step = 0; step < BCount; step++) {
      row[step] = unsigned(a.at[step * rows + i].bits);
      column[step] = unsigned(b.at[step].bits);
    }
    cu2hip_cores::add_tile(typename on_cores<A>::type(), typename on_cores<B>::type(), row, column,
                           sums[2 * i], sums[2 * i + 1]);
  }
}

// Volta's shape computes four products at once, each in two groups that are 16 lanes apart. `line`
// is a row of A or a column of B, which lies in one lane or else across a group.
template <bool InOneLane> CU2HIP_PTX float quad_element(regs<2> held, unsigned line, unsigned k) {
  const unsigned group = (cu2hip_lane_id() & 12) + (line & 4) * 4;
  const uint64_t both =
      from_lane<uint64_t>(pack<uint64_t>(held), group + (InOneLane ? line & 3 : k));
  return f16::decode((both >> (16 * (InOneLane ? k : line & 3))) & 0xffff);
}

// An accumulator of halves has a row in each lane. All lanes must agree in `x & 4`.
template <int Count> CU2HIP_PTX float quad_half(regs<Count> held, unsigned y, unsigned x) {
  const uint64_t four = from_lane<uint64_t>(x & 4 ? held.at[2].bits | held.at[3].bits << 32
                                                  : held.at[0].bits | held.at[1].bits << 32,
                                            (cu2hip_lane_id() & 28) + y % 4);
  return f16::decode((four >> (16 * (x % 4))) & 0xffff);
}

CU2HIP_PTX reg row_address(reg address, unsigned row, mode how) {
  return how & shared ? reg(from_lane<uint32_t>(address, row))
                      : reg(from_lane<uint64_t>(address, row));
}

} // namespace matrix

// The numbers of registers tell the shape: B has one for each step along k.
template <class, class, class D, class A, class B, class C, int DCount, int ACount, int BCount,
          int CCount>
CU2HIP_PTX regs<DCount> mma(regs<ACount> a, regs<BCount> b, regs<CCount> c, mode how = plain) {
  const int rows = ACount / BCount;
  typename matrix::packed<A>::sum sums[2 * rows];
#pragma unroll
  for (int i = 0; i < 2 * rows; i++) {
    sums[i] = matrix::first_sum(matrix::at<C>(c, i));
  }
  if (cu2hip_cores::takes<typename matrix::on_cores<A>::type>::value && cu2hip_cores::are_free()) {
    matrix::add_on_cores<A, B>(a, b, sums);
  } else {
    matrix::add_by_shuffles<A, B>(a, b, sums, how);
  }
  regs<DCount> d;
#pragma unroll
  for (int i = 0; i < 2 * rows; i++) {
    matrix::put<D>(d, i, matrix::last_sum(sums[i], matrix::at<C>(c, i), how));
  }
  return d;
}

// m8n8k4 on halves.
template <class ALayout, class BLayout, class D, class, class, class C, int DCount, int CCount>
CU2HIP_PTX regs<DCount> mma_quads(regs<2> a, regs<2> b, regs<CCount> c) {
  const unsigned lane = cu2hip_lane_id();
  const bool is_half = std::is_same<D, f16>::value;
  regs<DCount> d;
#pragma unroll
  for (int i = 0; i < 8; i++) {
    const unsigned y = lane / 16 * 4 + (is_half ? lane & 3 : (lane & 1) + (i & 2));
    const unsigned x = is_half ? i : (i & 5) + (lane & 2);
    float sum = std::is_same<C, D>::value ? matrix::at<C>(c, i) : matrix::quad_half(c, y, x);
    for (unsigned k = 0; k < 4; k++) {
      sum = fmaf(matrix::quad_element<std::is_same<ALayout, row>::value>(a, y, k),
                 matrix::quad_element<std::is_same<BLayout, col>::value>(b, x, k), sum);
    }
    matrix::put<D>(d, i, sum);
  }
  return d;
}

// Lanes 8 * i to 8 * i + 7 give the addresses of the rows of matrix i. The barriers order the
// accesses, so they need not be volatile.
template <class, int Count> CU2HIP_PTX regs<Count> ldmatrix(reg address, mode how = plain) {
  const unsigned lane = cu2hip_lane_id(), offset = lane % 4 * 4;
  regs<Count> loaded;
  cu2hip_syncwarp(~0u);
#pragma unroll
  for (int i = 0; i < Count; i++) {
    const reg start = matrix::row_address(address, 8 * i + lane / 4, how);
    loaded.at[i] = ld<uint32_t>(start.bits + offset, mode(how & shared));
  }
  cu2hip_syncwarp(~0u);
  return loaded;
}

template <class, int Count>
CU2HIP_PTX void stmatrix(reg address, regs<Count> stored, mode how = plain) {
  const unsigned lane = cu2hip_lane_id(), offset = lane % 4 * 4;
  cu2hip_syncwarp(~0u);
#pragma unroll
  for (int i = 0; i < Count; i++) {
    const reg start = matrix::row_address(address, 8 * i + lane / 4, how);
    st<uint32_t>(start.bits + offset, stored.at[i], mode(how & shared));
  }
  cu2hip_syncwarp(~0u);
}

template <class> CU2HIP_PTX reg movmatrix(reg held) {
  const unsigned lane = cu2hip_lane_id(), source = lane % 4 * 8 + lane / 8, shift = (lane & 4) * 4;
  return ((matrix::from_lane<uint32_t>(held, source) >> shift) & 0xffff) |
         (matrix::from_lane<uint32_t>(held, source + 4) >> shift << 16);
}

template <int Count> CU2HIP_PTX regs<Count> transposed(regs<Count> held) {
#pragma unroll
  for (int i = 0; i < Count; i++) {
    held.at[i] = movmatrix<uint16_t>(held.at[i]);
  }
  return held;
}

template <class Element, int Count>
CU2HIP_PTX regs<Count> ldmatrix_trans(reg address, mode how = plain) {
  return transposed(ldmatrix<Element, Count>(address, how));
}

template <class Element> CU2HIP_PTX reg ldmatrix(reg address, mode how = plain) {
  return ldmatrix<Element, 1>(address, how).at[0];
}
template <class Element> CU2HIP_PTX reg ldmatrix_trans(reg address, mode how = plain) {
  return ldmatrix_trans<Element, 1>(address, how).at[0];
}

template <class Element, int Count>
CU2HIP_PTX void stmatrix_trans(reg address, regs<Count> stored, mode how = plain) {
  stmatrix<Element>(address, transposed(stored), how);
}

} // namespace cu2hip_ptx

#endif
#endif
