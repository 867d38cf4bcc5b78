// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// nvcuda::wmma on any AMD GPU, on the matrix cores for half, bfloat16 and 8-bit integers, and else
// by shuffles and plain arithmetic. A fragment's elements lie in the lanes as they do on an NVIDIA
// H100, unless the program asks for wmma_native.h.
#ifndef CU2HIP_COMPAT_WMMA_H
#define CU2HIP_COMPAT_WMMA_H

#include "matrix_cores.h"

#if CU2HIP_KERNELS && CU2HIP_NVIDIA
#include <mma.h>
#elif CU2HIP_KERNELS && CU2HIP_AMD
extern "C++" {

#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>

namespace nvcuda {
namespace wmma {

struct row_major {};
struct col_major {};
struct matrix_a {};
struct matrix_b {};
struct accumulator {};
enum layout_t { mem_row_major, mem_col_major };

namespace precision {
struct tf32 {};
} // namespace precision

namespace experimental {
namespace precision {
struct u4 {};
struct s4 {};
struct b1 {};
} // namespace precision
enum bmmaBitOp { bmmaBitOpXOR = 1, bmmaBitOpAND = 2 };
enum bmmaAccumulateOp { bmmaAccumulateOpPOPC = 1 };
} // namespace experimental

} // namespace wmma
} // namespace nvcuda

namespace cu2hip_wmma {

using namespace nvcuda::wmma;

template <class Left, class Right> struct Same {
  static constexpr bool value = false;
};
template <class Left> struct Same<Left, Left> {
  static constexpr bool value = true;
};

// How a type is kept in a fragment and in memory, and what its products are summed in.
// `packed` elements share one `Stored`.
template <class StoredType, class SumType, int Packed = 1, class MemoryType = StoredType>
struct Format {
  using Stored = StoredType;
  using Sum = SumType;
  using Memory = MemoryType;
  using OnCores = cu2hip_cores::none;
  static constexpr int packed = Packed;
  static CU2HIP_WARP_FUNCTION Sum value(Stored x, int) { return x; }
};

template <class T> struct Element : Format<T, T> {};
template <> struct Element<signed char> : Format<signed char, int> {
  using OnCores = cu2hip_cores::bytes<true>;
};
template <> struct Element<unsigned char> : Format<unsigned char, int> {
  using OnCores = cu2hip_cores::bytes<false>;
};

template <> struct Element<__half> : Format<__half, float> {
  using OnCores = cu2hip_cores::halves;
  static CU2HIP_WARP_FUNCTION float value(__half x, int) { return __half2float(x); }
};

template <> struct Element<__hip_bfloat16> : Format<__hip_bfloat16, float> {
  using OnCores = cu2hip_cores::bfloats;
  static CU2HIP_WARP_FUNCTION float value(__hip_bfloat16 x, int) { return __bfloat162float(x); }
};

template <> struct Element<precision::tf32> : Format<float, float> {
  static CU2HIP_WARP_FUNCTION float value(float x, int) {
    return __uint_as_float(__float_as_uint(x) & ~0x1fffu);
  }
};

template <> struct Element<experimental::precision::u4> : Format<unsigned, int, 8, void> {
  static CU2HIP_WARP_FUNCTION int value(unsigned x, int i) {
    return static_cast<int>(x >> 4 * i & 15);
  }
};

template <> struct Element<experimental::precision::s4> : Format<int, int, 8, void> {
  static CU2HIP_WARP_FUNCTION int value(int x, int i) { return ((x >> 4 * i & 15) ^ 8) - 8; }
};

template <> struct Element<experimental::precision::b1> : Format<unsigned, int, 32, void> {};

// An operand is cut into tiles of 8 lines: rows of A, columns of B. Four lanes share a line of a
// tile, and each holds a run of it that fills one register.
template <class Use, int Rows, int Columns, int Depth, class T> struct Shape {
  using Stored = typename Element<T>::Stored;
  static constexpr bool is_a = Same<Use, matrix_a>::value;
  static constexpr int run = sizeof(Stored) < 4 ? 4 / sizeof(Stored) : 1;
  static constexpr int line_tiles = (is_a ? Rows : Columns) / 8;
  static constexpr int depth_tiles = Depth / Element<T>::packed / run / 4;
  static constexpr int held = line_tiles * depth_tiles * run;
  static constexpr int stored = Same<T, __half>::value ? 16 : held; // CUDA repeats them up to 16

  struct Run {
    Stored x[run];
  };

  static CU2HIP_WARP_FUNCTION int start_of(int line_tile, int depth_tile) {
    const bool in_pairs = is_a ? Rows > 8 : Columns == 32;
    return run * (in_pairs ? (line_tile / 2 * depth_tiles + depth_tile) * 2 + line_tile % 2
                           : line_tile * depth_tiles + depth_tile);
  }

  // The lane's own words of a tile of lines.
  static CU2HIP_WARP_FUNCTION void words_of(const Stored *x, int line_tile,
                                            unsigned (&words)[depth_tiles]) {
#pragma unroll
    for (int tile = 0; tile < depth_tiles; tile++) {
      __builtin_memcpy(&words[tile], x + start_of(line_tile, tile), sizeof(unsigned));
    }
  }

  // The run that the `part`th of a line's four lanes holds.
  static CU2HIP_WARP_FUNCTION Run fetch(const Stored *x, int line_tile, unsigned line,
                                        int depth_tile, unsigned part) {
    Run own;
    __builtin_memcpy(static_cast<void *>(&own), x + start_of(line_tile, depth_tile), sizeof own);
    return cu2hip_warp::permute(own, cu2hip_warp::lane_at(line * 4 + part, 32));
  }
};

// An accumulator is cut into tiles of 8 x 8, of which each lane holds two neighbours.
template <int Rows, int Columns, int Depth, class T>
struct Shape<accumulator, Rows, Columns, Depth, T> {
  static constexpr int stored = Rows * Columns / 32;
  static CU2HIP_WARP_FUNCTION int row_tile(int i) { return i / 2 % (Rows / 8); }
  static CU2HIP_WARP_FUNCTION int column_tile(int i) { return i / 2 / (Rows / 8); }
  static CU2HIP_WARP_FUNCTION unsigned row(int i) {
    return Columns == 32 ? along(i) : cu2hip_lane_id() / 4;
  }
  static CU2HIP_WARP_FUNCTION unsigned column(int i) {
    return Columns == 32 ? cu2hip_lane_id() / 4 : along(i);
  }
  static CU2HIP_WARP_FUNCTION unsigned along(int i) { return cu2hip_lane_id() % 4 * 2 + i % 2; }

  static CU2HIP_WARP_FUNCTION size_t offset(int i, size_t stride, layout_t layout) {
    const unsigned y = row_tile(i) * 8 + row(i), x = column_tile(i) * 8 + column(i);
    return layout == mem_row_major ? y * stride + x : x * stride + y;
  }
};

// Calls add(i, run of A, run of B) for each element of the accumulator and each run of its line.
template <int Rows, int Columns, int Depth, class T, class Stored, class Add>
CU2HIP_WARP_FUNCTION void for_each_run(const Stored *a, const Stored *b, Add add) {
  using Left = Shape<matrix_a, Rows, Columns, Depth, T>;
  using Right = Shape<matrix_b, Rows, Columns, Depth, T>;
  using Sums = Shape<accumulator, Rows, Columns, Depth, T>;
  // Beside the matrix cores this seldom runs, so it is kept short.
  constexpr int unrolled = cu2hip_cores::takes<typename Element<T>::OnCores>::value ? 1 : 4;
#pragma unroll unrolled
  for (unsigned part = 0; part < 4; part++) {
#pragma unroll
    for (int tile = 0; tile < Left::depth_tiles; tile++) {
#pragma unroll
      for (int i = 0; i < Sums::stored; i++) {
        const typename Left::Run left = Left::fetch(a, Sums::row_tile(i), Sums::row(i), tile, part);
        const typename Right::Run right =
            Right::fetch(b, Sums::column_tile(i), Sums::column(i), tile, part);
        add(i, left.x, right.x);
      }
    }
  }
}

// An accumulator of 32 columns is held as its transpose is, so there the operands change places.
template <int Rows, int Columns, int Depth, class T, class Stored, class Sum>
CU2HIP_WARP_FUNCTION void add_on_cores(const Stored *a, const Stored *b, Sum *sums) {
  using Left = Shape<matrix_a, Rows, Columns, Depth, T>;
  using Sums = Shape<accumulator, Rows, Columns, Depth, T>;
  const typename Element<T>::OnCores type;
#pragma unroll
  for (int i = 0; i < Sums::stored; i += 2) {
    unsigned row[Left::depth_tiles], column[Left::depth_tiles];
    Left::words_of(a, Sums::row_tile(i), row);
    Shape<matrix_b, Rows, Columns, Depth, T>::words_of(b, Sums::column_tile(i), column);
    cu2hip_cores::add_tile(type, type, Columns == 32 ? column : row, Columns == 32 ? row : column,
                           sums[i], sums[i + 1]);
  }
}

template <class T> CU2HIP_WARP_FUNCTION T finite(T x, T most) {
  return x != x ? 0 : x > most ? most : x < -most ? -most : x;
}

// to = start + sum, in the accumulator's type.
CU2HIP_WARP_FUNCTION void finish(int &to, int start, int sum, bool saturate) {
  const long long exact = 0ll + start + sum;
  to = !saturate || exact == static_cast<int>(exact) ? static_cast<int>(exact)
       : exact < 0                                   ? -0x7fffffff - 1
                                                     : 0x7fffffff;
}

CU2HIP_WARP_FUNCTION void finish(double &to, double start, double sum, bool saturate) {
  to = saturate ? finite(start + sum, __DBL_MAX__) : start + sum;
}

CU2HIP_WARP_FUNCTION void finish(float &to, float start, float sum, bool saturate) {
  to = saturate ? finite(start + sum, __FLT_MAX__) : start + sum;
}

CU2HIP_WARP_FUNCTION void finish(__half &to, float start, float sum, bool saturate) {
  to = __float2half(saturate ? finite(start + sum, 65504.0f) : start + sum);
}

template <class T> CU2HIP_WARP_FUNCTION T repeated(T value, Same<char[1], void>) {
  return value;
}

template <class T, int Count> CU2HIP_WARP_FUNCTION T repeated(T value, Same<char[Count], void>) {
  const unsigned field = (1u << 32 / Count) - 1;
  return static_cast<T>((static_cast<unsigned>(value) & field) * (~0u / field));
}

} // namespace cu2hip_wmma

namespace nvcuda {
namespace wmma {

template <class Use, int Rows, int Columns, int Depth, class T, class Layout = void>
struct fragment {
  using element_type = typename cu2hip_wmma::Element<T>::Stored;
  using storage_element_type = element_type;
  enum {
    num_storage_elements = cu2hip_wmma::Shape<Use, Rows, Columns, Depth, T>::stored,
    num_elements = num_storage_elements * cu2hip_wmma::Element<T>::packed,
  };
  alignas(4) alignas(element_type) element_type x[num_storage_elements];
};

// To nearest, and away from zero on a tie.
CU2HIP_WARP_FUNCTION float __float_to_tf32(float x) {
  return x != x ? x : __uint_as_float((__float_as_uint(x) + 0x1000) & ~0x1fffu);
}

template <class Use, int Rows, int Columns, int Depth, class T, class Layout>
CU2HIP_WARP_FUNCTION void fill_fragment(fragment<Use, Rows, Columns, Depth, T, Layout> &f,
                                        typename cu2hip_wmma::Element<T>::Stored value) {
#pragma unroll
  for (auto &element : f.x) {
    element = cu2hip_wmma::repeated(
        value, cu2hip_wmma::Same<char[cu2hip_wmma::Element<T>::packed], void>());
  }
}

template <class Use, int Rows, int Columns, int Depth, class T, class Layout>
CU2HIP_WARP_FUNCTION void load_matrix_sync(fragment<Use, Rows, Columns, Depth, T, Layout> &f,
                                           const typename cu2hip_wmma::Element<T>::Memory *from,
                                           unsigned stride) {
  using Shape = cu2hip_wmma::Shape<Use, Rows, Columns, Depth, T>;
  const bool lines_are_contiguous = Shape::is_a == cu2hip_wmma::Same<Layout, row_major>::value;
  const size_t step = stride / cu2hip_wmma::Element<T>::packed;
  cu2hip_syncwarp();
#pragma unroll
  for (int i = 0; i < Shape::held; i++) {
    const int in_run = i % Shape::run, tile = i / Shape::run;
    const int line_tile = tile / Shape::depth_tiles, depth_tile = tile % Shape::depth_tiles;
    const unsigned line = line_tile * 8 + cu2hip_lane_id() / 4;
    const unsigned depth = (depth_tile * 4 + cu2hip_lane_id() % 4) * Shape::run + in_run;
    f.x[Shape::start_of(line_tile, depth_tile) + in_run] =
        static_cast<const typename Shape::Stored *>(
            from)[lines_are_contiguous ? line * step + depth : depth * step + line];
  }
#pragma unroll
  for (int i = Shape::held; i < Shape::stored; i++) {
    f.x[i] = f.x[i % Shape::held];
  }
}

template <int Rows, int Columns, int Depth, class T>
CU2HIP_WARP_FUNCTION void load_matrix_sync(fragment<accumulator, Rows, Columns, Depth, T> &f,
                                           const typename cu2hip_wmma::Element<T>::Memory *from,
                                           unsigned stride, layout_t layout) {
  cu2hip_syncwarp();
#pragma unroll
  for (int i = 0; i < f.num_elements; i++) {
    f.x[i] =
        from[cu2hip_wmma::Shape<accumulator, Rows, Columns, Depth, T>::offset(i, stride, layout)];
  }
}

template <int Rows, int Columns, int Depth, class T>
CU2HIP_WARP_FUNCTION void store_matrix_sync(typename cu2hip_wmma::Element<T>::Memory *to,
                                            const fragment<accumulator, Rows, Columns, Depth, T> &f,
                                            unsigned stride, layout_t layout) {
  cu2hip_syncwarp();
#pragma unroll
  for (int i = 0; i < f.num_elements; i++) {
    to[cu2hip_wmma::Shape<accumulator, Rows, Columns, Depth, T>::offset(i, stride, layout)] =
        f.x[i];
  }
  cu2hip_syncwarp();
}

template <int Rows, int Columns, int Depth, class Total, class T, class LayoutA, class LayoutB,
          class Start>
CU2HIP_WARP_FUNCTION void mma_sync(fragment<accumulator, Rows, Columns, Depth, Total> &d,
                                   const fragment<matrix_a, Rows, Columns, Depth, T, LayoutA> &a,
                                   const fragment<matrix_b, Rows, Columns, Depth, T, LayoutB> &b,
                                   const fragment<accumulator, Rows, Columns, Depth, Start> &c,
                                   bool saturate = false) {
  using Element = cu2hip_wmma::Element<T>;
  using Stored = typename Element::Stored;
  typename Element::Sum sums[Rows * Columns / 32];
#pragma unroll
  for (auto &sum : sums) {
    sum = -typename Element::Sum(); // adding to -0 costs nothing
  }
  if (cu2hip_cores::takes<typename Element::OnCores>::value && cu2hip_cores::are_free()) {
    cu2hip_wmma::add_on_cores<Rows, Columns, Depth, T>(a.x, b.x, sums);
  } else {
    cu2hip_wmma::for_each_run<Rows, Columns, Depth, T>(
        a.x, b.x, [&](int i, const Stored *left, const Stored *right) {
#pragma unroll
          for (int j = 0;
               j < cu2hip_wmma::Shape<matrix_a, Rows, Columns, Depth, T>::run * Element::packed;
               j++) {
            sums[i] += Element::value(left[j / Element::packed], j) *
                       Element::value(right[j / Element::packed], j);
          }
        });
  }
#pragma unroll
  for (int i = 0; i < d.num_elements; i++) {
    cu2hip_wmma::finish(d.x[i], cu2hip_wmma::Element<Start>::value(c.x[i], 0), sums[i], saturate);
  }
}

CU2HIP_WARP_FUNCTION void
bmma_sync(fragment<accumulator, 8, 8, 128, int> &d,
          const fragment<matrix_a, 8, 8, 128, experimental::precision::b1, row_major> &a,
          const fragment<matrix_b, 8, 8, 128, experimental::precision::b1, col_major> &b,
          const fragment<accumulator, 8, 8, 128, int> &c,
          experimental::bmmaBitOp op = experimental::bmmaBitOpXOR,
          experimental::bmmaAccumulateOp = experimental::bmmaAccumulateOpPOPC) {
  d = c;
  cu2hip_wmma::for_each_run<8, 8, 128, experimental::precision::b1>(
      a.x, b.x, [&](int i, const unsigned *left, const unsigned *right) {
        d.x[i] +=
            __builtin_popcount(op == experimental::bmmaBitOpXOR ? *left ^ *right : *left & *right);
      });
}

} // namespace wmma
} // namespace nvcuda

} // extern "C++"

#if defined(CU2HIP_NATIVE_FRAGMENTS) && CU2HIP_CORES
#include "wmma_native.h"
#endif
#endif

#endif
