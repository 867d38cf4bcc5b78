// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// Finds ROCTx when the program runs, so that it needs no header or link flag, and its annotations
// do nothing where ROCTx is not installed. It needs no HIP either.
#ifndef CU2HIP_COMPAT_ROCTX_H
#define CU2HIP_COMPAT_ROCTX_H

#include "loader.h"

#include <string.h>

#if defined(__ELF__) && defined(__GNUC__)
// A ROCTx that the profiler has loaded comes first, then the newer library, then the older.
static inline void *cu2hip_roctx_search(const char *name) {
  void *library = NULL;
  if (!cu2hip_find_function(NULL, "roctxMarkA") &&
      !(library = cu2hip_open_library("librocprofiler-sdk-roctx.so.1")) &&
      !(library = cu2hip_open_library("libroctx64.so.4"))) {
    return NULL;
  }
  return cu2hip_find_function(library, name);
}

// Searches once. A cache that points to itself means that there is no such function.
static inline void *cu2hip_roctx_function(void **cache, const char *name) {
  void *found = __atomic_load_n(cache, __ATOMIC_ACQUIRE);
  if (!found) {
    found = cu2hip_roctx_search(name);
    found = found ? found : (void *)cache;
    __atomic_store_n(cache, found, __ATOMIC_RELEASE);
  }
  return found == (void *)cache ? NULL : found;
}
#else
static inline void *cu2hip_roctx_function(void **cache, const char *name) {
  (void)cache, (void)name;
  return NULL;
}
#endif

// Declares `call`: the ROCTx function of this name, or a null pointer.
#define CU2HIP_ROCTX(Result, name, parameters)                                                     \
  static void *cache;                                                                              \
  Result(*call) parameters;                                                                        \
  void *const found = cu2hip_roctx_function(&cache, #name);                                        \
  memcpy(&call, &found, sizeof call)

#endif
