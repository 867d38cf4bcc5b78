// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// What translated inline PTX stands on: registers, modifiers, moves, comparisons and barriers.
// An instruction is a function of the same name; its types are template arguments, and its
// modifiers the last argument. All of that folds away when the call is inlined.
#ifndef CU2HIP_COMPAT_PTX_H
#define CU2HIP_COMPAT_PTX_H

#include "base.h"
#include "opaque.h"

#if (CU2HIP_AMD || CU2HIP_NVIDIA) && CU2HIP_KERNELS
#include <stdint.h>
#include <string.h>
#include <type_traits>
#include <utility>

#define CU2HIP_PTX __device__ __forceinline__

namespace cu2hip_ptx {

// clang-format off
enum mode : uint64_t {
  plain = 0,
  // A comparison is the set of outcomes for which it holds.
  lt = 1, eq = 2, gt = 4, unordered = 8, le = lt | eq, ge = gt | eq, ne = lt | gt, num = ne | eq,
  ltu = lt | unordered, equ = eq | unordered, gtu = gt | unordered,
  leu = le | unordered, geu = ge | unordered, neu = ne | unordered,
  then_and = 1 << 4, then_or = 1 << 5, then_xor = 1 << 6,
  then_add = 1 << 7, then_min = 1 << 8, then_max = 1 << 9,
  rz = 1 << 10, rm = 1 << 11, rp = 1 << 12, rna = 1 << 13, integral = 1 << 14,
  rni = integral, rzi = rz | integral, rmi = rm | integral, rpi = rp | integral,
  ftz = 1 << 15, sat = 1 << 16, satfinite = 1 << 17, relu = 1 << 18, keep_nan = 1 << 19,
  wrap = 1 << 20, by2 = 1 << 21, by4 = 1 << 22,
  global = 1 << 23, shared = 1 << 24, cta = 1 << 25, sys = 1 << 26,
  coherent = 1 << 27, acquire = 1 << 28, release = 1 << 29, acq_rel = acquire | release,
};
// clang-format on

__host__ __device__ constexpr mode operator|(mode a, mode b) {
  return mode(uint64_t(a) | uint64_t(b));
}

// A macro chooses among the translations of its PTX by the spelling of its arguments.
__host__ __device__ constexpr bool is(const char *a, const char *b) {
  return *a == *b && (!*a || is(a + 1, b + 1));
}
#if CU2HIP_AMD
__device__
    __attribute__((error("this macro's PTX was not translated for these arguments")))
#else
__device__
#endif
    void
    not_translated();

template <class To, class From> CU2HIP_PTX To same_bits(From from) {
  To to;
  memcpy(&to, &from, sizeof to);
  return to;
}

// A register has bits and no type. Integers are held extended, as their own type says.
struct reg {
  uint64_t bits;

  CU2HIP_PTX reg() : bits(0) {}
  template <class Word, typename std::enable_if<std::is_integral<Word>::value ||
                                                    (std::is_enum<Word>::value &&
                                                     !std::is_same<Word, mode>::value),
                                                int>::type = 0>
  CU2HIP_PTX reg(Word value) : bits(uint64_t(value)) {}
  // Older ROCm releases make threadIdx.x an object that converts to a number.
  template <class Object, class Word = decltype(+std::declval<Object>()),
            typename std::enable_if<std::is_class<Object>::value, int>::type = 0>
  CU2HIP_PTX reg(const Object &object) : reg(+object) {}
  template <class Pointee> CU2HIP_PTX reg(Pointee *pointer) : bits(uint64_t(pointer)) {}
  CU2HIP_PTX reg(float value) : bits(same_bits<uint32_t>(value)) {}
  CU2HIP_PTX reg(double value) : bits(same_bits<uint64_t>(value)) {}

  template <class Type> CU2HIP_PTX Type as() const { return (Type)bits; }
  CU2HIP_PTX explicit operator bool() const { return bits != 0; }
};

template <> CU2HIP_PTX float reg::as<float>() const {
  return same_bits<float>(uint32_t(bits));
}
template <> CU2HIP_PTX double reg::as<double>() const {
  return same_bits<double>(bits);
}

// An output operand: a register that goes into its variable when the statement ends.
template <class Variable> struct output : reg {
  Variable *variable;

  CU2HIP_PTX output(Variable &to, reg first) : reg(first), variable(&to) {}
  CU2HIP_PTX output(output &&other) noexcept : reg(other), variable(other.variable) {
    other.variable = nullptr;
  }
  CU2HIP_PTX ~output() {
    if (variable) {
      *variable = as<typename std::remove_cv<Variable>::type>();
    }
  }
  CU2HIP_PTX void operator=(reg value) { bits = value.bits; }
};

template <class Variable> CU2HIP_PTX output<Variable> out(Variable &variable) {
  return {variable, reg()};
}
template <class Variable> CU2HIP_PTX output<Variable> inout(Variable &variable) {
  return {variable, reg(variable)};
}

// {a, b, c, d} as a source.
template <int Count> struct regs {
  reg at[Count];
};
template <class... Values> CU2HIP_PTX regs<sizeof...(Values)> vec(Values... values) {
  return {{reg(values)...}};
}

// The result of an instruction that may also set a predicate: d|p.
struct pair : reg {
  reg second;
  CU2HIP_PTX pair(reg value, reg predicate) : reg(value), second(predicate) {}
};

// {a, b, c, d} or d|p as a destination.
template <int Count> struct tied {
  reg *at[Count];

  CU2HIP_PTX void operator=(regs<Count> values) {
    for (int i = 0; i < Count; i++) {
      *at[i] = values.at[i];
    }
  }
  CU2HIP_PTX void operator=(pair values) { *this = vec(reg(values), values.second); }
};
template <class... Registers> CU2HIP_PTX tied<sizeof...(Registers)> tie(Registers &&...each) {
  return {{&each...}};
}

// A value within a constant expression, which PTX computes in 64 bits.
CU2HIP_PTX long long whole(reg a) {
  return a.as<long long>();
}

CU2HIP_PTX uint64_t low_bits(unsigned count) {
  return count >= 64 ? ~uint64_t(0) : (uint64_t(1) << count) - 1;
}

template <class Type> CU2HIP_PTX reg mov(reg a) {
  return a.as<Type>();
}

template <class Word, int Count> CU2HIP_PTX reg pack(regs<Count> parts) {
  const unsigned width = 8 * sizeof(Word) / Count;
  uint64_t whole = 0;
  for (int i = 0; i < Count; i++) {
    whole |= (parts.at[i].bits & low_bits(width)) << (width * i);
  }
  return whole;
}

template <class Word, int Count> CU2HIP_PTX regs<Count> unpack(reg whole) {
  const unsigned width = 8 * sizeof(Word) / Count;
  regs<Count> parts;
  for (int i = 0; i < Count; i++) {
    parts.at[i] = (whole.bits >> (width * i)) & low_bits(width);
  }
  return parts;
}

template <class Type> CU2HIP_PTX bool compare(Type a, Type b, mode how) {
  return ((how & lt) && a < b) || ((how & eq) && a == b) || ((how & gt) && a > b) ||
         ((how & unordered) && (a != a || b != b));
}

CU2HIP_PTX pair combine(bool holds, reg with, mode how) {
  const bool c = bool(with);
  return how & then_and   ? pair(holds && c, !holds && c)
         : how & then_or  ? pair(holds || c, !holds || c)
         : how & then_xor ? pair(holds != c, holds == c)
                          : pair(holds, !holds);
}

template <class To> CU2HIP_PTX reg truth(reg holds) {
  return !holds ? reg() : std::is_same<To, float>::value ? reg(1.0f) : reg(-1);
}

template <class Word> CU2HIP_PTX pair setp(reg a, reg b, mode how, reg c = reg()) {
  return combine(compare(a.as<Word>(), b.as<Word>(), how), c, how);
}
template <class To, class Word> CU2HIP_PTX reg set(reg a, reg b, mode how, reg c = reg()) {
  return truth<To>(setp<Word>(a, b, how, c));
}
template <class Type> CU2HIP_PTX reg selp(reg a, reg b, reg c) {
  return c ? a.as<Type>() : b.as<Type>();
}
template <class Type, class Sign> CU2HIP_PTX reg slct(reg a, reg b, reg c, mode how = plain) {
  const bool flushed = (how & ftz) && !(c.bits & 0x7f800000);
  return selp<Type>(a, b, flushed || c.as<Sign>() >= 0);
}

CU2HIP_PTX unsigned thread_in_block() {
  return threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z);
}

CU2HIP_PTX void fence(mode how = plain) {
  if (how & cta) {
    __threadfence_block();
  } else if (how & sys) {
    __threadfence_system();
  } else {
    __threadfence();
  }
}

// A barrier that the whole block takes is the same whatever its number.
CU2HIP_PTX void bar_sync(reg) {
  __syncthreads();
}
template <class> CU2HIP_PTX reg bar_popc(reg, reg holds) {
  return __syncthreads_count(bool(holds));
}
template <class> CU2HIP_PTX reg bar_and(reg, reg holds) {
  return __syncthreads_and(bool(holds)) != 0;
}
template <class> CU2HIP_PTX reg bar_or(reg, reg holds) {
  return __syncthreads_or(bool(holds)) != 0;
}

// An empty asm statement's operand: the optimiser must assume that it is read, or changed too.
#if CU2HIP_AMD && defined(__AMDGCN__)
#define CU2HIP_PTX_REGISTER "v"
#elif CU2HIP_AMD
#define CU2HIP_PTX_REGISTER "r"
#else
#define CU2HIP_PTX_REGISTER "l"
#endif

CU2HIP_PTX reg opaque(reg value) {
  asm volatile("" : "+" CU2HIP_PTX_REGISTER(value.bits));
  return value;
}

// The "memory" clobber.
CU2HIP_PTX void clobber() {
  asm volatile("" ::: "memory");
}

#if CU2HIP_AMD
CU2HIP_PTX void trap() {
  cu2hip_trap();
}
// One step sleeps for about 64 cycles. PTX allows any time from none to twice what is asked.
template <class> CU2HIP_PTX void nanosleep(reg nanoseconds) {
  const uint32_t asked = nanoseconds.as<uint32_t>();
  for (uint32_t steps = (asked < 1000000 ? asked : 1000000) / 64; steps > 0; steps--) {
    __builtin_amdgcn_s_sleep(1);
  }
}
CU2HIP_PTX uint64_t globaltimer() {
  return uint64_t(::wall_clock64()) * 10;
}
// The hardware's numbers have gaps. Each compute unit takes the first free place in a list instead,
// which lies below the count of multiprocessors.
template <class = void> CU2HIP_PTX unsigned smid() {
  static unsigned holders[1024];
  const unsigned own = ::__smid() + 1;
  unsigned place = 0;
  for (;; place++) {
    unsigned holder = __atomic_load_n(&holders[place], __ATOMIC_RELAXED);
    holder = holder ? holder : atomicCAS(&holders[place], 0u, own);
    if (holder == 0 || holder == own) {
      return place;
    }
  }
}
#else
CU2HIP_PTX void trap() {
  __trap();
}
// cu2hip: off
template <class> CU2HIP_PTX void nanosleep(reg nanoseconds) {
  asm volatile("nanosleep.u32 %0;" ::"r"(nanoseconds.as<uint32_t>()));
}
CU2HIP_PTX uint64_t globaltimer() {
  uint64_t now;
  asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(now));
  return now;
}
CU2HIP_PTX unsigned smid() {
  unsigned id;
  asm volatile("mov.u32 %0, %%smid;" : "=r"(id));
  return id;
}
// cu2hip: on
#endif

} // namespace cu2hip_ptx

#endif
#endif
