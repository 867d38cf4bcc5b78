// AMD's instructions as plain C++. `retarget` replaces llvm.amdgcn.NAME by builtin_amdgcn_NAME, so
// to give the model another instruction, define that function here. The __ockl_ and __ocml_
// functions take the place of those parts of AMD's device libraries that need the real driver.
#include "machine.h"

#define BUILTIN extern "C" MODEL_DEVICE
#define HELPER static inline MODEL_DEVICE

using half = _Float16;
template <class T, int N> using vector = T __attribute__((ext_vector_type(N)));

// Where a thread is.

#define COORDINATE(axis, i)                                                                        \
  BUILTIN u32 builtin_amdgcn_workitem_id_##axis() {                                                \
    return model_lane->thread[i];                                                                  \
  }                                                                                                \
  BUILTIN u32 builtin_amdgcn_workgroup_id_##axis() {                                               \
    return model_lane->block[i];                                                                   \
  }
COORDINATE(x, 0)
COORDINATE(y, 1)
COORDINATE(z, 2)

BUILTIN const void *builtin_amdgcn_implicitarg_ptr() {
  return &model_lane->launch->hidden;
}
BUILTIN const void *builtin_amdgcn_dispatch_ptr() {
  return &model_lane->launch->packet;
}
BUILTIN u64 builtin_amdgcn_dispatch_id() {
  return model_lane->launch->number;
}
BUILTIN u32 builtin_amdgcn_wavefrontsize() {
  return MODEL_LANES;
}

HELPER u64 lanes_below() {
  return (1ull << model_lane->index) - 1;
}

BUILTIN u32 builtin_amdgcn_mbcnt_lo(u32 mask, u32 base) {
  return base + __builtin_popcountll(mask & lanes_below());
}

BUILTIN u32 builtin_amdgcn_mbcnt_hi(u32 mask, u32 base) {
  return base + __builtin_popcountll(mask & lanes_below() >> 32);
}

// Across lanes.

BUILTIN u64 builtin_amdgcn_ballot_i64(bool vote) {
  return model_exchange(vote)->nonzero;
}
BUILTIN u32 builtin_amdgcn_ballot_i32(bool vote) {
  return model_exchange(vote)->nonzero;
}

BUILTIN u32 builtin_amdgcn_ds_bpermute(u32 address, u32 value) {
  return model_exchange(value)->values[address / 4 % MODEL_LANES];
}

BUILTIN u32 builtin_amdgcn_ds_permute(u32 address, u32 value) {
  const Exchange *all = model_exchange(u64{address / 4 % MODEL_LANES + 1} << 32 | value);
  u32 received = 0;
  for (const u64 sent : all->values) {
    received = sent >> 32 == model_lane->index + 1 ? sent : received;
  }
  return received;
}

// Matrix instructions of 16 x 16 x 16. A lane gives a part of row `lane % 16` of A and of that column
// of B, and holds sums of that column.

// The elements of a 64-bit word as numbers.
HELPER float element(u64 word, int i, half) {
  return __builtin_bit_cast(half, static_cast<u16>(word >> 16 * i));
}
HELPER float element(u64 word, int i, short) {
  return __builtin_bit_cast(float, static_cast<u32>(word >> 16 * i) << 16);
}
HELPER int byte_of(u64 word, int i, bool is_signed) {
  return is_signed ? static_cast<signed char>(word >> 8 * i) : static_cast<int>(word >> 8 * i & 255);
}

// With 64 lanes each quarter of the wave has four steps of k, and four rows of the sums.
template <class Sum, class Product> HELPER vector<Sum, 4> mfma(u64 a, u64 b, vector<Sum, 4> sums, Product product) {
  const u32 lane = model_lane->index;
  const Exchange *all = model_exchange(b);
  if (all->active != ~0ull) {
    model_fail("MFMA would overwrite the registers of lanes that are not active");
  }
  u64 column[4];
  for (u32 part = 0; part < 4; part++) {
    column[part] = all->values[16 * part + lane % 16];
  }
  all = model_exchange(a);
  for (int n = 0; n < 64; n++) {
    sums[n / 16] += product(all->values[n / 4 % 4 * 16 + lane / 16 * 4 + n / 16], column[n / 4 % 4], n % 4);
  }
  return sums;
}

// 4 x 4 x 4 in each four lanes.
template <class T> HELPER vector<float, 4> mfma_4x4(u64 a, u64 b, vector<float, 4> sums) {
  const Exchange *all = model_exchange(a);
  if (all->active != ~0ull) {
    model_fail("MFMA would overwrite the registers of lanes that are not active");
  }
  const u32 group = model_lane->index / 4;
  for (int n = 0; n < 16; n++) {
    sums[n / 4] += element(all->values[4 * group + n / 4], n % 4, T()) * element(b, n % 4, T());
  }
  return sums;
}

// With 32 lanes each has a whole line, and every second row of the sums.
template <class Sum, class Words, class Product> HELPER vector<Sum, 8> wmma(Words a, Words b, vector<Sum, 8> sums, Product product) {
  for (int part = 0; part < 4; part++) {
    const Exchange *all = model_exchange(a[part]);
    for (int n = 0; n < 32; n++) {
      sums[n / 4] += product(all->values[n / 4 * 2 + model_lane->index / 16], b[part], n % 4);
    }
  }
  return sums;
}

#define MULTIPLY_REALS(mfma_name, wmma_name, T) \
  BUILTIN vector<float, 4> builtin_amdgcn_mfma_f32_16x16x16##mfma_name(vector<T, 4> a, vector<T, 4> b, vector<float, 4> c, int, int, int) { \
    return mfma<float>(__builtin_bit_cast(u64, a), __builtin_bit_cast(u64, b), c, [](u64 x, u64 y, int i) { return element(x, i, T()) * element(y, i, T()); }); \
  } \
  BUILTIN vector<float, 4> builtin_amdgcn_mfma_f32_4x4x4##mfma_name(vector<T, 4> a, vector<T, 4> b, vector<float, 4> c, int, int, int) { \
    return mfma_4x4<T>(__builtin_bit_cast(u64, a), __builtin_bit_cast(u64, b), c); \
  } \
  BUILTIN vector<float, 8> builtin_amdgcn_wmma_f32_16x16x16_##wmma_name(vector<T, 16> a, vector<T, 16> b, vector<float, 8> c) { \
    using Words = vector<u64, 4>; \
    return wmma<float>(__builtin_bit_cast(Words, a), __builtin_bit_cast(Words, b), c, [](u64 x, u64 y, int i) { return element(x, i, T()) * element(y, i, T()); }); \
  }
MULTIPLY_REALS(f16, f16_v8f32_v16f16, half)
MULTIPLY_REALS(bf16_1k, bf16_v8f32_v16i16, short)

BUILTIN vector<int, 4> builtin_amdgcn_mfma_i32_16x16x16i8(u32 a, u32 b, vector<int, 4> c, int, int, int) {
  return mfma<int>(a, b, c, [](u64 x, u64 y, int i) { return byte_of(x, i, true) * byte_of(y, i, true); });
}
BUILTIN vector<int, 8> builtin_amdgcn_wmma_i32_16x16x16_iu8_v8i32_v4i32(bool a_is_signed, vector<u32, 4> a, bool b_is_signed, vector<u32, 4> b, vector<int, 8> c, bool) {
  return wmma<int>(a, b, c, [=](u64 x, u64 y, int i) { return byte_of(x, i, a_is_signed) * byte_of(y, i, b_is_signed); });
}

#define READ_LANE(suffix, T, Bits)                                                                 \
  BUILTIN T builtin_amdgcn_readlane_##suffix(T value, u32 lane) {                                  \
    const Exchange *all = model_exchange(__builtin_bit_cast(Bits, value));                         \
    return __builtin_bit_cast(T, static_cast<Bits>(all->values[lane % MODEL_LANES]));              \
  }                                                                                                \
  BUILTIN T builtin_amdgcn_readfirstlane_##suffix(T value) {                                       \
    const Exchange *all = model_exchange(__builtin_bit_cast(Bits, value));                         \
    return __builtin_bit_cast(T, static_cast<Bits>(all->values[__builtin_ctzll(all->active)]));    \
  }
READ_LANE(i32, u32, u32)
READ_LANE(i64, u64, u64)
READ_LANE(f32, float, u32)

BUILTIN u32 builtin_amdgcn_ds_swizzle(u32 value, u32 pattern) {
  const u32 self = model_lane->index;
  const u32 in_quad = (self & ~3u) | (pattern >> (self & 3) * 2 & 3);
  const u32 by_bits = (self & 32) | (((self & pattern) | pattern >> 5) ^ pattern >> 10) % 32;
  return model_exchange(value)->values[pattern & 0x8000 ? in_quad : by_bits];
}

BUILTIN u32 builtin_amdgcn_permlanex16_i32(u32 old, u32 value, u32 low, u32 high, bool, bool zero) {
  const u32 self = model_lane->index;
  const u32 source = ((self ^ 16) & ~15u) | ((u64{high} << 32 | low) >> self % 16 * 4 & 15);
  const Exchange *all = model_exchange(value);
  return all->active >> source & 1 || zero ? all->values[source] : old;
}

// The lane that a DPP control word reads, or -1 for none.
HELPER int dpp_source(u32 control, int self) {
  const int row = self & ~15, column = self & 15, n = control & 15;
  if (control < 0x100) {
    return (self & ~3) | (control >> (self & 3) * 2 & 3);
  }
  switch (control) {
  case 0x101 ... 0x10f: // row_shl
    return column + n < 16 ? self + n : -1;
  case 0x111 ... 0x11f: // row_shr
    return column >= n ? self - n : -1;
  case 0x121 ... 0x12f: // row_ror
    return row | ((column - n) & 15);
  case 0x130: // wave_shl
    return self < 63 ? self + 1 : -1;
  case 0x134: // wave_rol
    return (self + 1) & 63;
  case 0x138: // wave_shr
    return self - 1;
  case 0x13c: // wave_ror
    return (self - 1) & 63;
  case 0x140: // row_mirror
    return self ^ 15;
  case 0x141: // row_half_mirror
    return self ^ 7;
  case 0x142: // row_bcast:15
    return row - 1;
  case 0x143: // row_bcast:31
    return self >= 32 ? 31 : -1;
  case 0x150 ... 0x15f: // row_share
    return row | n;
  case 0x160 ... 0x16f: // row_xmask
    return self ^ n;
  }
  model_fail("the model has no such DPP control");
}

#define DPP(suffix, T)                                                                             \
  BUILTIN T builtin_amdgcn_update_dpp_##suffix(T old, T value, u32 control, u32 rows, u32 banks,   \
                                               bool zero) {                                        \
    const int self = model_lane->index, source = dpp_source(control, self);                        \
    const Exchange *all = model_exchange(value);                                                   \
    if (!(rows >> self / 16 & banks >> self / 4 % 4 & 1)) {                                        \
      return old;                                                                                  \
    }                                                                                              \
    return source >= 0 && all->active >> source & 1 ? all->values[source] : zero ? 0 : old;        \
  }
DPP(i32, u32)
DPP(i64, u64)

// Waiting.

BUILTIN void builtin_amdgcn_wave_barrier() {
  model_step();
}
BUILTIN void builtin_amdgcn_s_barrier() {
  model_block_barrier();
}
BUILTIN void builtin_amdgcn_s_sleep(u32) {
  model_step();
}
BUILTIN void builtin_amdgcn_s_waitcnt(u32) {}
BUILTIN void builtin_amdgcn_sched_barrier(u32) {}
BUILTIN void __ockl_grid_sync() {
  model_grid_barrier();
}
BUILTIN int __ockl_grid_is_valid() {
  return model_lane->launch->cooperative;
}
BUILTIN void builtin_trap() {
  model_fail("a kernel trapped");
}
BUILTIN void builtin_amdgcn_endpgm() {
  model_fail("the model has no s_endpgm");
}

// The steady counter runs at 100 MHz.
BUILTIN u64 builtin_readcyclecounter() {
  return model_nanoseconds();
}
BUILTIN u64 builtin_amdgcn_s_memtime() {
  return model_nanoseconds();
}
BUILTIN u64 builtin_readsteadycounter() {
  return model_nanoseconds() / 10;
}
BUILTIN u64 builtin_amdgcn_s_memrealtime() {
  return model_nanoseconds() / 10;
}

// Memory and registers.

BUILTIN bool builtin_amdgcn_is_shared(const void *address) {
  return model_is_shared(address);
}
BUILTIN bool builtin_amdgcn_is_private(const void *address) {
  return model_is_private(address);
}
BUILTIN u64 __ockl_dm_alloc(u64 size) {
  return model_allocate(size);
}
BUILTIN void __ockl_dm_dealloc(u64 address) {
  model_release(address);
}
BUILTIN u32 builtin_amdgcn_s_getreg(u32) {
  return 0;
}
BUILTIN u32 builtin_amdgcn_groupstaticsize() {
  return 0;
}

// The device library writes no register but the rounding mode.
BUILTIN void builtin_amdgcn_s_setreg(u32, u32 mode) {
  model_set_rounding(mode);
}

// Floating point. Approximate instructions give the correctly rounded result here.

HELPER float flushed(float x) {
  return __builtin_issubnormal(x) ? __builtin_copysignf(0, x) : x;
}

#define APPROXIMATE(name, result)                                                                  \
  BUILTIN float builtin_amdgcn_##name##_f32(float operand) {                                       \
    const double x = flushed(operand);                                                             \
    return flushed(result);                                                                        \
  }                                                                                                \
  BUILTIN double builtin_amdgcn_##name##_f64(double x) {                                           \
    return result;                                                                                 \
  }                                                                                                \
  BUILTIN half builtin_amdgcn_##name##_f16(half operand) {                                         \
    const double x = operand;                                                                      \
    return result;                                                                                 \
  }
APPROXIMATE(rcp, 1 / x)
APPROXIMATE(sqrt, __builtin_sqrt(x))
APPROXIMATE(rsq, 1 / __builtin_sqrt(x))
APPROXIMATE(exp2, __builtin_exp2(x))
APPROXIMATE(log, __builtin_log2(x))
APPROXIMATE(sin, __builtin_sin(x * 6.283185307179586))
APPROXIMATE(cos, __builtin_cos(x * 6.283185307179586))

BUILTIN float builtin_amdgcn_fmed3_f32(float a, float b, float c) {
  if (a != a || b != b || c != c) {
    return __builtin_fminf(__builtin_fminf(a, b), c);
  }
  return __builtin_fmaxf(__builtin_fminf(a, b), __builtin_fminf(__builtin_fmaxf(a, b), c));
}

// AMD's versions of these read a table inside the GPU.
BUILTIN double __ocml_sin_f64(double x) {
  return __builtin_sin(x);
}
BUILTIN double __ocml_cos_f64(double x) {
  return __builtin_cos(x);
}
BUILTIN double __ocml_tan_f64(double x) {
  return __builtin_tan(x);
}

BUILTIN double __ocml_sincos_f64(double x, __attribute__((opencl_private)) double *cosine) {
  *cosine = __builtin_cos(x);
  return __builtin_sin(x);
}

BUILTIN float builtin_amdgcn_fdot2(vector<half, 2> a, vector<half, 2> b, float sum, bool) {
  return sum + float{a.x} * float{b.x} + float{a.y} * float{b.y};
}

// Integers.

HELPER long field(u32 word, u32 offset, u32 bits, bool is_signed) {
  const u64 top = u64{word} << (64 - offset - bits);
  return is_signed ? static_cast<long>(top) >> (64 - bits) : top >> (64 - bits);
}

HELPER u32 dot(u32 a, bool a_signed, u32 b, bool b_signed, u32 start, u32 bits, bool clamp) {
  const bool is_signed = a_signed || b_signed;
  long sum = field(start, 0, 32, is_signed);
  for (u32 at = 0; at < 32; at += bits) {
    sum += field(a, at, bits, a_signed) * field(b, at, bits, b_signed);
  }
  const long least = is_signed ? -(1l << 31) : 0, most = least + 0xffffffff;
  return !clamp ? sum : sum < least ? least : sum > most ? most : sum;
}

#define DOT(name, T, is_signed, bits)                                                              \
  BUILTIN u32 builtin_amdgcn_##name(T a, T b, u32 sum, bool clamp) {                               \
    return dot(__builtin_bit_cast(u32, a), is_signed, __builtin_bit_cast(u32, b), is_signed, sum,  \
               bits, clamp);                                                                       \
  }
using short2 = vector<short, 2>;
DOT(sdot2, short2, true, 16)
DOT(udot2, short2, false, 16)
DOT(sdot4, u32, true, 8)
DOT(udot4, u32, false, 8)
DOT(sdot8, u32, true, 4)
DOT(udot8, u32, false, 4)

BUILTIN u32 builtin_amdgcn_sudot4(bool a_signed, u32 a, bool b_signed, u32 b, u32 sum, bool clamp) {
  return dot(a, a_signed, b, b_signed, sum, 8, clamp);
}

BUILTIN u32 builtin_amdgcn_ubfe_i32(u32 word, u32 offset, u32 bits) {
  return bits % 32 ? field(word >> offset % 32, 0, bits % 32, false) : 0;
}

BUILTIN u32 builtin_amdgcn_sbfe_i32(int word, u32 offset, u32 bits) {
  return bits % 32 ? field(word >> offset % 32, 0, bits % 32, true) : 0;
}

BUILTIN u32 builtin_amdgcn_alignbyte(u32 high, u32 low, u32 bytes) {
  return (u64{high} << 32 | low) >> bytes % 4 * 8;
}

BUILTIN u32 builtin_amdgcn_perm(u32 high, u32 low, u32 selectors) {
  const u64 bytes = u64{high} << 32 | low;
  u32 result = 0;
  for (u32 at = 0; at < 32; at += 8) {
    const u8 selector = selectors >> at;
    const u8 byte = selector < 8    ? bytes >> selector * 8
                    : selector < 12 ? -(bytes >> ((selector - 8) * 16 + 15) & 1)
                                    : -(selector > 12);
    result |= u32{byte} << at;
  }
  return result;
}

HELPER u32 sum_of_differences(u32 a, u32 b, u32 sum, u32 bits) {
  for (u32 at = 0; at < 32; at += bits) {
    sum += __builtin_labs(field(a, at, bits, false) - field(b, at, bits, false));
  }
  return sum;
}

BUILTIN u32 builtin_amdgcn_sad_u8(u32 a, u32 b, u32 c) {
  return sum_of_differences(a, b, c, 8);
}
BUILTIN u32 builtin_amdgcn_sad_u16(u32 a, u32 b, u32 c) {
  return sum_of_differences(a, b, c, 16);
}

BUILTIN u32 builtin_amdgcn_lerp(u32 a, u32 b, u32 round_up) {
  u32 result = 0;
  for (u32 at = 0; at < 32; at += 8) {
    result |= (field(a, at, 8, false) + field(b, at, 8, false) + (round_up >> at & 1)) / 2 << at;
  }
  return result;
}

// printf and assert. The descriptor that the compiler passes along is 1 for stderr.

BUILTIN u64 __ockl_printf_begin(u64) {
  model_step();
  return 0;
}

BUILTIN u64 __ockl_fprintf_stderr_begin() {
  return 1;
}

#define PRINT(name)                                                                                \
  BUILTIN u64 __ockl_##name##_append_string_n(u64 to, const char *text, u64, u32 last) {           \
    model_print_string(text);                                                                      \
    return last ? model_print_end(to) : to;                                                        \
  }                                                                                                \
  BUILTIN u64 __ockl_##name##_append_args(u64 to, u32 count, u64 a, u64 b, u64 c, u64 d, u64 e,    \
                                          u64 f, u64 g, u32 last) {                                \
    const u64 numbers[] = {a, b, c, d, e, f, g};                                                   \
    for (u32 i = 0; i < count; i++) {                                                              \
      model_print_number(numbers[i]);                                                              \
    }                                                                                              \
    return last ? model_print_end(to) : to;                                                        \
  }
PRINT(printf)
PRINT(fprintf)

// Textures and surfaces.

using Texel = vector<float, 4>;
using Image = const __attribute__((address_space(4))) u32 *;
using float2 = vector<float, 2>;
using int2 = vector<int, 2>;
using int4 = vector<int, 4>;

#define IMAGE(shape, Place, Index, ...)                                                            \
  BUILTIN Texel __ockl_image_sample_##shape(Image image, Image, Place at) {                        \
    const float place[3] = {__VA_ARGS__};                                                          \
    Texel texel;                                                                                   \
    model_sample_image((const void *)image, place, &texel);                                        \
    return texel;                                                                                  \
  }                                                                                                \
  BUILTIN Texel __ockl_image_load_##shape(Image image, Index at) {                                 \
    const int place[3] = {__VA_ARGS__};                                                            \
    Texel texel;                                                                                   \
    model_read_image((const void *)image, place, &texel);                                          \
    return texel;                                                                                  \
  }                                                                                                \
  BUILTIN void __ockl_image_store_##shape(Image image, Index at, Texel texel) {                    \
    const int place[3] = {__VA_ARGS__};                                                            \
    model_write_image((const void *)image, place, &texel);                                         \
  }                                                                                                \
  /* HIP asks only to learn the texel's size, so this gives a format of that size. */              \
  BUILTIN int __ockl_image_channel_data_type_##shape(Image image) {                                \
    const int bytes = model_texel_bytes((const void *)image), uint8 = 11;                          \
    return uint8 + (bytes > 1) + (bytes > 2);                                                      \
  }                                                                                                \
  BUILTIN int __ockl_image_channel_order_##shape(Image image) {                                    \
    const int bytes = model_texel_bytes((const void *)image), r = 1, rg = 3, rgba = 8;             \
    return bytes == 16 ? rgba : bytes == 8 ? rg : r;                                               \
  }
IMAGE(1D, float, int, at)
IMAGE(1Db, float, int, at)
IMAGE(2D, float2, int2, at.x, at.y)
IMAGE(3D, Texel, int4, at.x, at.y, at.z)
