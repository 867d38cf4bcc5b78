// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// The calls that take a symbol, for programs with __managed__ variables, which HIP does not know as
// symbols. Host and device have such a variable at one address, so it is copied as plain memory.
#ifndef CU2HIP_COMPAT_MANAGED_SYMBOLS_H
#define CU2HIP_COMPAT_MANAGED_SYMBOLS_H

#include "base.h"

#if (CU2HIP_AMD || CU2HIP_NVIDIA) && defined(__cplusplus)
#include <stdint.h>

extern "C++" {
namespace cu2hip {

// As in CUDA, a `const void *` is a symbol's address, and anything else is the symbol.
struct symbol {
  const void *address;
  size_t bytes; // 0 where only the address was given

  symbol(const void *given) : address(given), bytes(0) {}
  template <class T>
  symbol(const T &variable) : address((const void *)&variable), bytes(sizeof variable) {}

  char *at(size_t offset) const { return (char *)address + offset; }
  bool holds(size_t offset, size_t count) const {
    return !bytes || (offset <= bytes && count <= bytes - offset);
  }

  // HIP gives each managed variable pages of its own, so others need no question.
  bool is_managed() const {
    if (!CU2HIP_AMD || !address || (uintptr_t)address % 4096 != 0) {
      return false;
    }
    size_t known = 0;
    const bool was_clean = hipPeekAtLastError() == hipSuccess;
    if (hipGetSymbolSize(&known, address) != hipErrorInvalidSymbol) {
      return false;
    }
    if (was_clean) {
      (void)hipGetLastError();
    }
    return true;
  }
};

} // namespace cu2hip

inline hipError_t cu2hipMemcpyToAnySymbol(cu2hip::symbol to, const void *from, size_t bytes,
                                          size_t offset = 0,
                                          hipMemcpyKind kind = hipMemcpyHostToDevice) {
  if (!to.is_managed()) {
    return hipMemcpyToSymbol(to.address, from, bytes, offset, kind);
  }
  return to.holds(offset, bytes) ? hipMemcpy(to.at(offset), from, bytes, hipMemcpyDefault)
                                 : hipErrorInvalidValue;
}

inline hipError_t cu2hipMemcpyToAnySymbolAsync(cu2hip::symbol to, const void *from, size_t bytes,
                                               size_t offset = 0,
                                               hipMemcpyKind kind = hipMemcpyHostToDevice,
                                               hipStream_t stream = 0) {
  if (!to.is_managed()) {
    return hipMemcpyToSymbolAsync(to.address, from, bytes, offset, kind, stream);
  }
  return to.holds(offset, bytes)
             ? hipMemcpyAsync(to.at(offset), from, bytes, hipMemcpyDefault, stream)
             : hipErrorInvalidValue;
}

inline hipError_t cu2hipMemcpyFromAnySymbol(void *to, cu2hip::symbol from, size_t bytes,
                                            size_t offset = 0,
                                            hipMemcpyKind kind = hipMemcpyDeviceToHost) {
  if (!from.is_managed()) {
    return hipMemcpyFromSymbol(to, from.address, bytes, offset, kind);
  }
  return from.holds(offset, bytes) ? hipMemcpy(to, from.at(offset), bytes, hipMemcpyDefault)
                                   : hipErrorInvalidValue;
}

inline hipError_t cu2hipMemcpyFromAnySymbolAsync(void *to, cu2hip::symbol from, size_t bytes,
                                                 size_t offset = 0,
                                                 hipMemcpyKind kind = hipMemcpyDeviceToHost,
                                                 hipStream_t stream = 0) {
  if (!from.is_managed()) {
    return hipMemcpyFromSymbolAsync(to, from.address, bytes, offset, kind, stream);
  }
  return from.holds(offset, bytes)
             ? hipMemcpyAsync(to, from.at(offset), bytes, hipMemcpyDefault, stream)
             : hipErrorInvalidValue;
}

inline hipError_t cu2hipGetAnySymbolAddress(void **address, cu2hip::symbol of) {
  if (!address || !of.is_managed()) {
    return hipGetSymbolAddress(address, of.address);
  }
  *address = of.at(0);
  return hipSuccess;
}

inline hipError_t cu2hipGetAnySymbolSize(size_t *bytes, cu2hip::symbol of) {
  if (!bytes || !of.bytes || !of.is_managed()) {
    return hipGetSymbolSize(bytes, of.address);
  }
  *bytes = of.bytes;
  return hipSuccess;
}

} // extern "C++"
#elif CU2HIP_AMD || CU2HIP_NVIDIA

// C cannot name a managed variable.
#define cu2hipMemcpyToAnySymbol hipMemcpyToSymbol
#define cu2hipMemcpyToAnySymbolAsync hipMemcpyToSymbolAsync
#define cu2hipMemcpyFromAnySymbol hipMemcpyFromSymbol
#define cu2hipMemcpyFromAnySymbolAsync hipMemcpyFromSymbolAsync
#define cu2hipGetAnySymbolAddress hipGetSymbolAddress
#define cu2hipGetAnySymbolSize hipGetSymbolSize

#endif

#endif
