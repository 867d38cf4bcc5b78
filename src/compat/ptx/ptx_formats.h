// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// PTX's floating-point formats, and cvt to, from and between them.
#ifndef CU2HIP_COMPAT_PTX_FORMATS_H
#define CU2HIP_COMPAT_PTX_FORMATS_H

#include "ptx_integer.h"

#if (CU2HIP_AMD || CU2HIP_NVIDIA) && CU2HIP_KERNELS
#if CU2HIP_NVIDIA
#include <hip/hip_fp16.h>
#endif

namespace cu2hip_ptx {

// A format decodes to a `value` that holds it exactly, and encodes one that it can hold. Those
// with `rounds` set also round any other to the nearest.
template <class Value, int Width, int Digits, int LeastExponent, bool Rounds> struct layout {
  typedef Value value;
  enum { count = 1, width = Width, digits = Digits, least_exponent = LeastExponent };
  enum { rounds = Rounds };
};

struct f64 : layout<double, 64, 53, -1022, true> {
  static CU2HIP_PTX double most() { return 1.7976931348623157e308; }
  static CU2HIP_PTX double decode(reg a) { return a.as<double>(); }
  static CU2HIP_PTX reg encode(double x) { return x; }
};

struct f32 : layout<float, 32, 24, -126, true> {
  static CU2HIP_PTX float most() { return 3.40282347e38f; }
  static CU2HIP_PTX float decode(reg a) { return a.as<float>(); }
  static CU2HIP_PTX reg encode(float x) { return x; }
};

struct tf32 : layout<float, 32, 11, -126, false> {
  static CU2HIP_PTX float most() { return reg(0x7f7fe000).as<float>(); }
  static CU2HIP_PTX reg encode(float x) { return x; }
};

struct f16 : layout<float, 16, 11, -14, true> {
  static CU2HIP_PTX float most() { return 65504; }
#if CU2HIP_AMD
  static CU2HIP_PTX float decode(reg a) { return same_bits<_Float16>(a.as<uint16_t>()); }
  static CU2HIP_PTX reg encode(float x) { return same_bits<uint16_t>(_Float16(x)); }
#else
  static CU2HIP_PTX float decode(reg a) { return __half2float(__ushort_as_half(a.as<uint16_t>())); }
  static CU2HIP_PTX reg encode(float x) { return __half_as_ushort(__float2half_rn(x)); }
#endif
};

struct bf16 : layout<float, 16, 8, -126, true> {
  static CU2HIP_PTX float most() { return decode(0x7f7f); }
  static CU2HIP_PTX float decode(reg a) { return reg(a.bits << 16).as<float>(); }
  static CU2HIP_PTX reg encode(float x) {
    const uint32_t bits = reg(x).as<uint32_t>();
    return x != x ? 0x7fff : (bits + 0x7fff + ((bits >> 16) & 1)) >> 16;
  }
};

struct e5m2 : layout<float, 8, 3, -14, false> {
  static CU2HIP_PTX float most() { return 57344; }
  static CU2HIP_PTX float decode(reg a) { return f16::decode(a.bits << 8); }
  static CU2HIP_PTX reg encode(float x) { return x != x ? 0x7f : f16::encode(x).bits >> 8; }
};

// With an exponent one bit shorter than f16's, and no infinity.
struct e4m3 : layout<float, 8, 4, -6, false> {
  static CU2HIP_PTX float most() { return 448; }
  static CU2HIP_PTX float decode(reg a) {
    const uint32_t bits = a.as<uint32_t>(), size = bits & 0x7f;
    return 256 * f16::decode(size == 0x7f ? 0x7fff : (bits & 0x80) << 8 | size << 7);
  }
  static CU2HIP_PTX reg encode(float x) {
    // clang fuses the scaling and the conversion by adding zero, which loses the sign of -0.
    const uint64_t bits = f16::encode(x / 256).bits;
    return x != x ? 0x7f : ((reg(x).bits >> 24) & 0x80) | ((bits >> 7) & 0x7f);
  }
};

template <class Element> struct twice : Element {
  enum { count = 2 };
};
typedef twice<f16> f16x2;
typedef twice<bf16> bf16x2;
typedef twice<e4m3> e4m3x2;
typedef twice<e5m2> e5m2x2;

template <class Real> struct format_of {
  typedef Real type;
};
template <> struct format_of<float> {
  typedef f32 type;
};
template <> struct format_of<double> {
  typedef f64 type;
};
template <class Real> using format = typename format_of<Real>::type;
template <class Real> using value_of = typename format<Real>::value;

// A subnormal number becomes a zero of its sign.
template <class Real> CU2HIP_PTX reg flushed(reg a, mode how) {
  typedef format<Real> Format;
  const uint64_t sign = uint64_t(1) << (Format::width - 1);
  const uint64_t exponent = low_bits(Format::width - 1) & ~low_bits(Format::digits - 1);
  return (how & ftz) && !(a.bits & exponent) ? reg(a.bits & sign) : a;
}

template <class Real> CU2HIP_PTX value_of<Real> element(reg a, int index, mode how) {
  return format<Real>::decode(flushed<Real>(a.bits >> (index * format<Real>::width % 64), how));
}

template <class Value> CU2HIP_PTX Value clamped(Value x, mode how) {
  if (how & sat) {
    return x > 1 ? 1 : x > 0 ? x : 0;
  }
  return (how & relu) && x <= 0 ? 0 : x;
}

CU2HIP_PTX float to_integral(float x, mode how) {
  return how & rz ? truncf(x) : how & rm ? floorf(x) : how & rp ? ceilf(x) : rintf(x);
}
CU2HIP_PTX double to_integral(double x, mode how) {
  return how & rz    ? trunc(x)
         : how & rm  ? floor(x)
         : how & rp  ? ceil(x)
         : how & rna ? round(x)
                     : rint(x);
}

CU2HIP_PTX bool rounds_inward(bool negative, mode how) {
  return (how & rz) || (how & (negative ? rp : rm));
}

// The bits of the number of this format that `exact` rounds to.
template <class Real, class Value> CU2HIP_PTX reg narrowed(Value exact, mode how) {
  typedef format<Real> Format;
  typedef value_of<Real> Result;
  const bool directed = how & (rz | rm | rp | rna | satfinite);
  const bool is_exact = Format::width >= 8 * sizeof(Value) && Format::rounds;
  const bool is_native = Format::rounds && (Format::width == 32 || sizeof(Value) == 4);
  if (is_exact || (is_native && !directed) || exact != exact) {
    return Format::encode(Result(exact));
  }
  const double x = exact;
  const int exponent = int((reg(x).bits >> 52) & 0x7ff) - 1023;
  const int unit =
      (exponent > Format::least_exponent ? exponent : Format::least_exponent) - Format::digits + 1;
  const double rounded = ldexp(to_integral(ldexp(x, -unit), how), unit);
  if (fabs(rounded) <= Format::most()) {
    return Format::encode(Result(rounded));
  }
  const bool stays_finite = (how & satfinite) || (exponent < 1024 && rounds_inward(x < 0, how));
  return Format::encode(Result(
      copysign(stays_finite ? double(Format::most()) : reg(0x7ffull << 52).as<double>(), x)));
}

// In cvt, .ftz is about f32 alone.
template <class Real> CU2HIP_PTX mode ftz_if_single(mode how) {
  return std::is_same<Real, float>::value ? mode(how & ftz) : plain;
}

template <class To, class From> CU2HIP_PTX uint64_t converted(reg a, int index, mode how) {
  value_of<From> x = element<From>(a, index, ftz_if_single<From>(how));
  if (how & integral) {
    x = to_integral(x, how);
  }
  return flushed<To>(narrowed<To>(clamped(x, how), how), ftz_if_single<To>(how)).bits;
}

template <class To, class From> CU2HIP_PTX reg fcvt(reg a, mode how = plain) {
  const uint64_t low = converted<To, From>(a, 0, how);
  return format<To>::count == 1 ? low
                                : low | converted<To, From>(a, 1, how) << (format<To>::width % 64);
}
template <class To, class From> CU2HIP_PTX reg fcvt(reg high, reg low, mode how = plain) {
  return converted<To, From>(high, 0, how) << format<To>::width | converted<To, From>(low, 0, how);
}

template <class Word, class From> CU2HIP_PTX reg cvt_to_integer(reg a, mode how) {
  typedef value_of<From> Value;
  const Value x = to_integral(element<From>(a, 0, ftz_if_single<From>(how)), how);
  const Value beyond = 2 * Value(largest<Word>() / 2 + 1);
  if (x != x) {
    const bool is_long = sizeof(Word) == 8 || sizeof(Value) == 8;
    return is_long ? Word(uint64_t(1) << (8 * sizeof(Word) - 1)) : Word(0);
  }
  if (x <= (std::is_signed<Word>::value ? -beyond : 0)) {
    return Word(std::is_signed<Word>::value ? ~largest<Word>() : 0);
  }
  return x >= beyond ? Word(largest<Word>()) : Word(x);
}

template <class To, class Word> CU2HIP_PTX reg cvt_from_integer(reg a, mode how = plain) {
  typedef format<To> Format;
  if (Format::width >= 32 && !(how & (rz | rm | rp))) {
    return Format::encode(clamped(value_of<To>(a.as<Word>()), how));
  }
  const bool negative = is_negative<Word>(a);
  const uint64_t size = negative ? 0 - extended<Word>(a) : extended<Word>(a);
  const int excess = 64 - __clzll((long long)size) - Format::digits;
  const int dropped = excess > 0 ? excess : 0;
  const uint64_t kept = size >> dropped, rest = size & low_bits(dropped);
  const bool outward = how & (rz | rm | rp) ? rest && !rounds_inward(negative, how)
                                            : 2 * rest + (kept & 1) > uint64_t(1) << dropped;
  const double rounded = ldexp(double(kept + outward), dropped);
  return narrowed<To>(clamped(negative ? -rounded : rounded, how), how);
}

} // namespace cu2hip_ptx

#endif
#endif
