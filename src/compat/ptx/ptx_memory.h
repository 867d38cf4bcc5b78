// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// PTX's loads, stores, atomics and asynchronous copies. Ordering and coherence are kept; hints
// about eviction and prefetching are not.
#ifndef CU2HIP_COMPAT_PTX_MEMORY_H
#define CU2HIP_COMPAT_PTX_MEMORY_H

#include "address_space.h"
#include "atomic_core.h"
#include "ptx_formats.h"

#if (CU2HIP_AMD || CU2HIP_NVIDIA) && CU2HIP_KERNELS
namespace cu2hip_ptx {

// An address in shared memory is a 32-bit offset.
#if CU2HIP_AMD
CU2HIP_PTX void *pointer(reg address, mode how) {
  typedef __attribute__((address_space(1))) void *GlobalPointer;
  typedef __attribute__((address_space(3))) void *SharedPointer;
  return how & shared   ? (void *)(SharedPointer)(uintptr_t)address.as<uint32_t>()
         : how & global ? (void *)address.as<GlobalPointer>()
                        : address.as<void *>();
}
template <class> CU2HIP_PTX reg cvta_to(reg address, mode how) {
  return how & shared ? reg(address.as<uint32_t>()) : address;
}
#else
CU2HIP_PTX void *pointer(reg address, mode how) {
  return how & shared ? __cvta_shared_to_generic(address.as<uint32_t>()) : address.as<void *>();
}
template <class> CU2HIP_PTX reg cvta_to(reg address, mode how) {
  return how & shared ? reg(__cvta_generic_to_shared(address.as<void *>())) : address;
}
#endif

template <class> CU2HIP_PTX reg cvta(reg address, mode how) {
  return pointer(address, how);
}

CU2HIP_PTX reg isspacep(reg address, mode how) {
  return (how & shared ? __isShared(address.as<void *>()) : __isGlobal(address.as<void *>())) != 0;
}

// Modifiers that a macro passes as text: "ld." #modifier ".u32".
__host__ __device__ constexpr bool starts_with(const char *text, const char *word) {
  return !*word || (*text == *word && starts_with(text + 1, word + 1));
}
__host__ __device__ constexpr mode if_named(const char *text, const char *word, mode meaning) {
  return !*text ? plain : starts_with(text, word) ? meaning : if_named(text + 1, word, meaning);
}
__host__ __device__ constexpr mode modes_in(const char *text) {
  return coherent | if_named(text, "shared", shared) | if_named(text, "sys", sys) |
         if_named(text, "acquire", acquire) | if_named(text, "release", release);
}

template <int Size> struct word_of;
#define CU2HIP_PTX_WORD(Word)                                                                      \
  template <> struct word_of<sizeof(Word)> {                                                       \
    __extension__ typedef Word __attribute__((may_alias)) type;                                    \
  };
CU2HIP_PTX_WORD(uint8_t)
CU2HIP_PTX_WORD(uint16_t)
CU2HIP_PTX_WORD(uint32_t)
CU2HIP_PTX_WORD(uint64_t)
CU2HIP_PTX_WORD(__uint128_t)
#undef CU2HIP_PTX_WORD

// A volatile access passes the caches that other compute units do not see.
template <int Size> CU2HIP_PTX void read(void *to, reg address, mode how) {
  typedef typename word_of<Size>::type Word;
  const Word *from = static_cast<const Word *>(pointer(address, how));
  const Word word =
      how & (coherent | acquire) ? Word(*static_cast<const volatile Word *>(from)) : Word(*from);
  memcpy(to, &word, Size);
  if (how & acquire) {
    fence(how);
  }
}

template <int Size> CU2HIP_PTX void write(reg address, const void *from, mode how) {
  typedef typename word_of<Size>::type Word;
  Word word;
  memcpy(&word, from, Size);
  if (how & release) {
    fence(how);
  }
  if (how & (coherent | release)) {
    *static_cast<volatile Word *>(pointer(address, how)) = word;
  } else {
    *static_cast<Word *>(pointer(address, how)) = word;
  }
}

template <class Type, int Count> CU2HIP_PTX regs<Count> ld(reg address, mode how = plain) {
  Type values[Count];
  const int step = sizeof values < 16 ? sizeof values : 16;
  for (unsigned done = 0; done < sizeof values; done += step) {
    read<step>(values + done / sizeof(Type), address.bits + done, how);
  }
  regs<Count> loaded;
  for (int i = 0; i < Count; i++) {
    loaded.at[i] = values[i];
  }
  return loaded;
}
template <class Type> CU2HIP_PTX reg ld(reg address, mode how = plain) {
  return ld<Type, 1>(address, how).at[0];
}

template <class Type, int Count>
CU2HIP_PTX void st(reg address, regs<Count> stored, mode how = plain) {
  Type values[Count];
  const int step = sizeof values < 16 ? sizeof values : 16;
  for (int i = 0; i < Count; i++) {
    values[i] = stored.at[i].template as<Type>();
  }
  for (unsigned done = 0; done < sizeof values; done += step) {
    write<step>(address.bits + done, values + done / sizeof(Type), how);
  }
}
template <class Type> CU2HIP_PTX void st(reg address, reg value, mode how = plain) {
  st<Type>(address, vec(value), how);
}

// The copy is done at once, so there is never anything to wait for. What is not read is zeroed.
CU2HIP_PTX void cp_async(reg to, reg from, reg size, reg size_read) {
  const uint32_t whole = size.as<uint32_t>(), wanted = size_read.as<uint32_t>();
  if (wanted < whole) {
    for (uint32_t i = 0; i < whole; i++) {
      st<uint8_t>(to.bits + i, i < wanted ? ld<uint8_t>(from.bits + i, global) : reg(), shared);
    }
  } else if (whole == 16) {
    st<uint32_t>(to, ld<uint32_t, 4>(from, global), shared);
  } else if (whole == 8) {
    st<uint64_t>(to, ld<uint64_t>(from, global), shared);
  } else {
    st<uint32_t>(to, ld<uint32_t>(from, global), shared);
  }
}
CU2HIP_PTX void cp_async(reg to, reg from, reg size) {
  cp_async(to, from, size, size);
}
CU2HIP_PTX void cp_async_unless(reg to, reg from, reg size, reg ignore_source) {
  cp_async(to, from, size, ignore_source ? reg() : size);
}

#if CU2HIP_AMD
namespace any_memory = cu2hip::atomics::any_memory;
#else
namespace any_memory {
using ::atomicAnd;
using ::atomicDec;
using ::atomicInc;
using ::atomicMax;
using ::atomicMin;
using ::atomicOr;
using ::atomicXor;
} // namespace any_memory
#endif

// The type for which HIP has atomic functions.
template <class Type> struct atomic_type {
  typedef Type type;
};
template <> struct atomic_type<uint64_t> {
  typedef unsigned long long type;
};
template <> struct atomic_type<int64_t> {
  typedef long long type;
};
template <class Type> using atomic_of = typename atomic_type<Type>::type;
template <class Type>
using atomic_bits =
    typename std::conditional<sizeof(Type) == 8, unsigned long long, unsigned>::type;

template <class Operation> CU2HIP_PTX reg in_order(mode how, Operation operation) {
  if (how & release) {
    fence(how);
  }
  const reg old = operation();
  if (how & acquire) {
    fence(how);
  }
  return old;
}

// Any update, as a compare-and-swap loop on the aligned word that holds `size` bytes.
template <class Word, class Update>
CU2HIP_PTX reg atom_loop(reg address, unsigned size, mode how, Update update) {
  return in_order(how, [&]() -> reg {
    const unsigned shift = 8 * (address.bits % sizeof(Word));
    const Word mask = Word(low_bits(8 * size));
    Word *word = static_cast<Word *>(pointer(address.bits - shift / 8, how));
    Word seen = *static_cast<volatile Word *>(word), expected;
    do {
      expected = seen;
      const Word part = Word(update(reg((expected >> shift) & mask)).bits) & mask;
      const Word next = (expected & ~(mask << shift)) | part << shift;
      seen = how & sys ? atomicCAS_system(word, expected, next) : atomicCAS(word, expected, next);
    } while (seen != expected);
    return (seen >> shift) & mask;
  });
}

// `result` says what the operation does to `old`, for the scope that `native` does not reach.
#define CU2HIP_PTX_ATOM(name, native, Native, result)                                              \
  template <class Type> CU2HIP_PTX reg name(reg address, reg b, mode how = plain) {                \
    if (how & sys) {                                                                               \
      return atom_loop<atomic_bits<Type>>(address, sizeof(Type), how,                              \
                                          [&](reg old) -> reg { return (void)old, result; });      \
    }                                                                                              \
    return in_order(how, [&]() -> reg {                                                            \
      return native(static_cast<Native<Type> *>(pointer(address, how)), b.as<Native<Type>>());     \
    });                                                                                            \
  }
CU2HIP_PTX_ATOM(atom_add, atomicAdd, atomic_bits, add<Type>(old, b))
CU2HIP_PTX_ATOM(atom_fadd, atomicAdd, atomic_of, old.as<Type>() + b.as<Type>())
CU2HIP_PTX_ATOM(atom_min, any_memory::atomicMin, atomic_of, min_<Type>(old, b))
CU2HIP_PTX_ATOM(atom_max, any_memory::atomicMax, atomic_of, max_<Type>(old, b))
CU2HIP_PTX_ATOM(atom_and, any_memory::atomicAnd, atomic_bits, old.bits & b.bits)
CU2HIP_PTX_ATOM(atom_or, any_memory::atomicOr, atomic_bits, old.bits | b.bits)
CU2HIP_PTX_ATOM(atom_xor, any_memory::atomicXor, atomic_bits, old.bits ^ b.bits)
CU2HIP_PTX_ATOM(atom_exch, atomicExch, atomic_bits, b)
CU2HIP_PTX_ATOM(atom_inc, any_memory::atomicInc, atomic_bits,
                old.bits >= b.as<Type>() ? 0 : old.bits + 1)
CU2HIP_PTX_ATOM(atom_dec, any_memory::atomicDec, atomic_bits,
                old.bits - 1 >= b.as<Type>() ? b.bits : old.bits - 1)
#undef CU2HIP_PTX_ATOM

template <class Type> CU2HIP_PTX reg atom_cas(reg address, reg b, reg c, mode how = plain) {
  typedef atomic_bits<Type> Word;
  if (sizeof(Type) < sizeof(Word) || (how & sys)) {
    return atom_loop<Word>(address, sizeof(Type), how,
                           [&](reg old) -> reg { return old.bits == b.as<Type>() ? c : old; });
  }
  return in_order(how, [&]() -> reg {
    return atomicCAS(static_cast<Word *>(pointer(address, how)), b.as<Word>(), c.as<Word>());
  });
}

template <class Half> CU2HIP_PTX reg atom_hadd(reg address, reg b, mode how = plain) {
  return atom_loop<unsigned>(address, 2 * Half::count, how, [&](reg old) -> reg {
    uint64_t sums = 0;
    for (int i = 0; i < Half::count; i++) {
      sums |= Half::encode(element<Half>(old, i, plain) + element<Half>(b, i, plain)).bits
              << 16 * i;
    }
    return sums;
  });
}

} // namespace cu2hip_ptx

#endif
#endif
