// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// PTX's integer, bit and carry instructions. Where C++ leaves a result undefined (overflow, long
// shifts), these give PTX's.
#ifndef CU2HIP_COMPAT_PTX_INTEGER_H
#define CU2HIP_COMPAT_PTX_INTEGER_H

#include "ptx.h"

#if (CU2HIP_AMD || CU2HIP_NVIDIA) && CU2HIP_KERNELS
namespace cu2hip_ptx {

template <class Word> using unsigned_of = typename std::make_unsigned<Word>::type;

template <class Word> CU2HIP_PTX uint64_t extended(reg a) {
  return uint64_t(a.as<Word>());
}
template <class Word> CU2HIP_PTX bool is_negative(reg a) {
  return std::is_signed<Word>::value && int64_t(extended<Word>(a)) < 0;
}
template <class Word> CU2HIP_PTX uint64_t largest() {
  return low_bits(8 * sizeof(Word) - std::is_signed<Word>::value);
}

// cvt between integers.
template <class To, class From> CU2HIP_PTX reg cvt(reg a, mode how = plain) {
  const uint64_t value = extended<From>(a);
  const int64_t least = std::is_signed<To>::value ? int64_t(~largest<To>()) : 0;
  if (!(how & sat)) {
    return To(value);
  }
  if (is_negative<From>(a)) {
    return To(int64_t(value) < least ? uint64_t(least) : value);
  }
  return To(value > largest<To>() ? largest<To>() : value);
}

template <class Word> CU2HIP_PTX reg add(reg a, reg b, mode how = plain) {
  return cvt<Word, int64_t>(extended<Word>(a) + extended<Word>(b), how);
}
template <class Word> CU2HIP_PTX reg sub(reg a, reg b, mode how = plain) {
  return cvt<Word, int64_t>(extended<Word>(a) - extended<Word>(b), how);
}
template <class Word> CU2HIP_PTX reg neg(reg a) {
  return Word(0 - a.bits);
}
template <class Word> CU2HIP_PTX reg abs_(reg a) {
  return is_negative<Word>(a) ? neg<Word>(a) : a;
}
template <class Word> CU2HIP_PTX reg min_(reg a, reg b) {
  return a.as<Word>() < b.as<Word>() ? a.as<Word>() : b.as<Word>();
}
template <class Word> CU2HIP_PTX reg max_(reg a, reg b) {
  return a.as<Word>() < b.as<Word>() ? b.as<Word>() : a.as<Word>();
}
template <class Word> CU2HIP_PTX reg sad(reg a, reg b, reg c) {
  return Word(c.bits + max_<Word>(a, b).bits - min_<Word>(a, b).bits);
}

template <class Word> CU2HIP_PTX reg mul_lo(reg a, reg b) {
  return Word(a.bits * b.bits);
}
template <class Word> CU2HIP_PTX reg mul_wide(reg a, reg b) {
  return extended<Word>(a) * extended<Word>(b);
}
template <class Word> CU2HIP_PTX reg mul_hi(reg a, reg b) {
  return sizeof(Word) < 8              ? Word(mul_wide<Word>(a, b).bits >> (8 * sizeof(Word) % 64))
         : std::is_signed<Word>::value ? Word(__mul64hi(a.as<long long>(), b.as<long long>()))
                                       : Word(__umul64hi(a.bits, b.bits));
}
template <class Word> CU2HIP_PTX reg mad_lo(reg a, reg b, reg c) {
  return add<Word>(mul_lo<Word>(a, b), c);
}
template <class Word> CU2HIP_PTX reg mad_hi(reg a, reg b, reg c, mode how = plain) {
  return add<Word>(mul_hi<Word>(a, b), c, how);
}
template <class Word> CU2HIP_PTX reg mad_wide(reg a, reg b, reg c) {
  return mul_wide<Word>(a, b).bits + c.bits;
}

// The low `count` bits, extended as the type says.
template <class Word> CU2HIP_PTX uint64_t extend_from(uint64_t bits, unsigned count) {
  const bool negative = std::is_signed<Word>::value && count > 0 && ((bits >> (count - 1)) & 1);
  return negative ? bits | ~low_bits(count) : bits & low_bits(count);
}
template <class Word> CU2HIP_PTX uint64_t product24(reg a, reg b) {
  return extend_from<Word>(a.bits, 24) * extend_from<Word>(b.bits, 24);
}
template <class Word> CU2HIP_PTX reg mad24_lo(reg a, reg b, reg c = reg()) {
  return add<Word>(product24<Word>(a, b), c);
}
template <class Word> CU2HIP_PTX reg mad24_hi(reg a, reg b, reg c = reg(), mode how = plain) {
  return add<Word>(product24<Word>(a, b) >> 16, c, how);
}

// Division by zero gives all ones, as NVIDIA's GPUs do.
template <class Word> CU2HIP_PTX reg div_(reg a, reg b) {
  const Word divisor = b.as<Word>();
  return divisor == 0                                         ? reg(Word(-1))
         : std::is_signed<Word>::value && divisor == Word(-1) ? neg<Word>(a)
                                                              : reg(Word(a.as<Word>() / divisor));
}
template <class Word> CU2HIP_PTX reg rem(reg a, reg b) {
  return b.as<Word>() == 0 ? reg(Word(-1)) : sub<Word>(a, mul_lo<Word>(div_<Word>(a, b), b));
}

// The carry flag outlives a statement: chains run through macros and one-line functions. So each
// thread has one in shared memory, which the optimiser removes once it has seen the whole chain.
static CU2HIP_PTX bool &carry() {
  __shared__ bool flags[1024];
  return flags[thread_in_block()];
}

template <class Word> CU2HIP_PTX reg add_and_carry(reg a, reg b, bool carry_in) {
#if CU2HIP_AMD
  unsigned flag = carry_in;
  uint64_t sum = __builtin_addc(a.as<unsigned>(), b.as<unsigned>(), flag, &flag);
  if (sizeof(Word) == 8) {
    sum |= uint64_t(__builtin_addc(unsigned(a.bits >> 32), unsigned(b.bits >> 32), flag, &flag))
           << 32;
  }
  carry() = flag;
#else
  typedef unsigned_of<Word> Bits;
  const Bits sum = a.as<Bits>() + b.as<Bits>() + carry_in;
  carry() = carry_in ? sum <= a.as<Bits>() : sum < a.as<Bits>();
#endif
  return Word(sum);
}

template <class Word> CU2HIP_PTX reg add_cc(reg a, reg b) {
  return add_and_carry<Word>(a, b, false);
}
template <class Word> CU2HIP_PTX reg addc_cc(reg a, reg b) {
  return add_and_carry<Word>(a, b, carry());
}
template <class Word> CU2HIP_PTX reg addc(reg a, reg b) {
  return Word(a.bits + b.bits + carry());
}
// The hardware subtracts by adding the complement, so the flag is set where nothing was borrowed.
// That shows in chains that mix sums and differences.
template <class Word> CU2HIP_PTX reg sub_cc(reg a, reg b) {
  return add_and_carry<Word>(a, ~b.bits, true);
}
template <class Word> CU2HIP_PTX reg subc_cc(reg a, reg b) {
  return addc_cc<Word>(a, ~b.bits);
}
template <class Word> CU2HIP_PTX reg subc(reg a, reg b) {
  return addc<Word>(a, ~b.bits);
}

#define CU2HIP_PTX_CARRY_MAD(name, sum, product)                                                   \
  template <class Word> CU2HIP_PTX reg name(reg a, reg b, reg c) {                                 \
    return sum<Word>(product<Word>(a, b), c);                                                      \
  }
CU2HIP_PTX_CARRY_MAD(mad_lo_cc, add_cc, mul_lo)
CU2HIP_PTX_CARRY_MAD(mad_hi_cc, add_cc, mul_hi)
CU2HIP_PTX_CARRY_MAD(madc_lo_cc, addc_cc, mul_lo)
CU2HIP_PTX_CARRY_MAD(madc_hi_cc, addc_cc, mul_hi)
CU2HIP_PTX_CARRY_MAD(madc_lo, addc, mul_lo)
CU2HIP_PTX_CARRY_MAD(madc_hi, addc, mul_hi)
#undef CU2HIP_PTX_CARRY_MAD

template <class Word> CU2HIP_PTX reg and_(reg a, reg b) {
  return Word(a.as<Word>() & b.as<Word>());
}
template <class Word> CU2HIP_PTX reg or_(reg a, reg b) {
  return Word(a.as<Word>() | b.as<Word>());
}
template <class Word> CU2HIP_PTX reg xor_(reg a, reg b) {
  return Word(a.as<Word>() ^ b.as<Word>());
}
template <class Word> CU2HIP_PTX reg not_(reg a) {
  return Word(~a.bits);
}
template <class Word> CU2HIP_PTX reg cnot(reg a) {
  return !a.as<Word>();
}

// A function of two words, from its four-row truth table.
CU2HIP_PTX uint32_t lop2(uint32_t b, uint32_t c, unsigned table) {
  const uint32_t if_set = (table & 8 ? c : 0) | (table & 4 ? ~c : 0);
  const uint32_t if_clear = (table & 2 ? c : 0) | (table & 1 ? ~c : 0);
  return if_clear ^ (b & (if_set ^ if_clear));
}
template <class> CU2HIP_PTX reg lop3(reg a, reg b, reg c, reg table) {
  const unsigned rows = table.as<unsigned>();
  const uint32_t y = b.as<uint32_t>(), z = c.as<uint32_t>();
  return lop2(y, z, rows) ^ (a.as<uint32_t>() & lop2(y, z, rows ^ (rows >> 4)));
}

template <class Word> CU2HIP_PTX reg shl(reg a, reg b) {
  const uint32_t count = b.as<uint32_t>();
  return count >= 8 * sizeof(Word) ? Word(0) : Word(a.as<unsigned_of<Word>>() << count);
}
template <class Word> CU2HIP_PTX reg shr(reg a, reg b) {
  const uint32_t count = b.as<uint32_t>();
  return count >= 8 * sizeof(Word) ? Word(is_negative<Word>(a) ? -1 : 0)
                                   : Word(a.as<Word>() >> count);
}

CU2HIP_PTX unsigned wrapped_or_clamped(reg count, mode how) {
  const uint32_t value = count.as<uint32_t>();
  return how & wrap ? value & 31 : value < 32 ? value : 32;
}
CU2HIP_PTX uint64_t joined(reg low, reg high) {
  return high.bits << 32 | low.as<uint32_t>();
}
template <class> CU2HIP_PTX reg shf_l(reg a, reg b, reg c, mode how = plain) {
  return uint32_t(joined(a, b) << wrapped_or_clamped(c, how) >> 32);
}
template <class> CU2HIP_PTX reg shf_r(reg a, reg b, reg c, mode how = plain) {
  return uint32_t(joined(a, b) >> wrapped_or_clamped(c, how));
}
template <class> CU2HIP_PTX reg bmsk(reg start, reg count, mode how = plain) {
  return uint32_t(low_bits(wrapped_or_clamped(count, how)) << wrapped_or_clamped(start, how));
}
template <class Word> CU2HIP_PTX reg szext(reg a, reg count, mode how = plain) {
  return Word(extend_from<Word>(a.bits, wrapped_or_clamped(count, how)));
}

template <class Word> CU2HIP_PTX reg popc(reg a) {
  return __popcll(a.as<Word>());
}
template <class Word> CU2HIP_PTX reg clz(reg a) {
  return sizeof(Word) == 4 ? __clz(a.as<int>()) : __clzll(a.as<long long>());
}
template <class Word> CU2HIP_PTX reg brev(reg a) {
  return sizeof(Word) == 4 ? Word(__brev(a.as<unsigned>())) : Word(__brevll(a.bits));
}
template <class Word> CU2HIP_PTX reg bfind(reg a) {
  return uint32_t(8 * sizeof(Word) - 1 - clz<Word>(is_negative<Word>(a) ? ~a.bits : a.bits).bits);
}
template <class Word> CU2HIP_PTX reg bfind_shiftamt(reg a) {
  const uint32_t position = bfind<Word>(a).template as<uint32_t>();
  return position == ~0u ? position : uint32_t(8 * sizeof(Word) - 1 - position);
}

template <class Word> CU2HIP_PTX reg bfe(reg a, reg start, reg length) {
  const unsigned count = length.as<uint8_t>();
  const reg shifted = shr<Word>(a, start.as<uint8_t>());
  return count >= 8 * sizeof(Word) ? shifted : reg(Word(extend_from<Word>(shifted.bits, count)));
}
template <class Word> CU2HIP_PTX reg bfi(reg field, reg into, reg start, reg length) {
  const uint64_t mask = shl<Word>(low_bits(length.as<uint8_t>()), start.as<uint8_t>()).bits;
  return Word((into.bits & ~mask) | (shl<Word>(field, start.as<uint8_t>()).bits & mask));
}

// Each digit of the selector picks one of eight bytes; with its top bit set, that byte's sign.
template <class> CU2HIP_PTX reg prmt(reg a, reg b, reg selector) {
  const uint32_t digits = selector.as<uint32_t>();
  const uint32_t spread =
      (digits & 0xf) | (digits & 0xf0) << 4 | (digits & 0xf00) << 8 | (digits & 0xf000) << 12;
#if CU2HIP_AMD
  const uint32_t bytes =
      __builtin_amdgcn_perm(b.as<uint32_t>(), a.as<uint32_t>(), spread & 0x07070707);
#else
  const uint32_t bytes = __byte_perm(a.as<uint32_t>(), b.as<uint32_t>(), digits & 0x7777);
#endif
  const uint32_t wants_sign = (spread >> 3) & 0x01010101;
  return (bytes & ~(wants_sign * 0xff)) | ((bytes >> 7) & wants_sign) * 0xff;
}

// A named mode is four selectors, of which the third operand picks one.
#define CU2HIP_PTX_PERMUTATION(name, selectors)                                                    \
  template <class Word> CU2HIP_PTX reg name(reg a, reg b, reg c) {                                 \
    return prmt<Word>(a, b, uint64_t(selectors) >> (16 * (c.bits & 3)));                           \
  }
CU2HIP_PTX_PERMUTATION(prmt_f4e, 0x6543543243213210)
CU2HIP_PTX_PERMUTATION(prmt_b4e, 0x0123701267015670)
CU2HIP_PTX_PERMUTATION(prmt_rc8, 0x3333222211110000)
CU2HIP_PTX_PERMUTATION(prmt_ecl, 0x3333322232113210)
CU2HIP_PTX_PERMUTATION(prmt_ecr, 0x3210221011100000)
CU2HIP_PTX_PERMUTATION(prmt_rc16, 0x3232101032321010)
#undef CU2HIP_PTX_PERMUTATION

template <class Word> CU2HIP_PTX int64_t part(reg a, unsigned index, unsigned width) {
  return int64_t(extend_from<Word>(a.bits >> (index * width), width));
}

template <class Left, class Right> CU2HIP_PTX reg dp4a(reg a, reg b, reg c) {
  uint32_t sum = c.as<uint32_t>();
  for (unsigned i = 0; i < 4; i++) {
    sum += uint32_t(int(part<Left>(a, i, 8)) * int(part<Right>(b, i, 8)));
  }
  return sum;
}
template <class Left, class Right> CU2HIP_PTX reg dp2a_lo(reg a, reg b, reg c) {
  return add<uint32_t>(c, part<Left>(a, 0, 16) * part<Right>(b, 0, 8) +
                              part<Left>(a, 1, 16) * part<Right>(b, 1, 8));
}
template <class Left, class Right> CU2HIP_PTX reg dp2a_hi(reg a, reg b, reg c) {
  return dp2a_lo<Left, Right>(a, b.bits >> 16, c);
}

} // namespace cu2hip_ptx

#endif
#endif
