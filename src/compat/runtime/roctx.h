// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// Finds ROCTx when the program runs, so that it needs no header or link flag, and its annotations
// do nothing where ROCTx is not installed. It needs no HIP either.
#ifndef CU2HIP_COMPAT_ROCTX_H
#define CU2HIP_COMPAT_ROCTX_H

#include <string.h>

#if defined(__ELF__) && defined(__GNUC__)
#ifdef __cplusplus
extern "C" {
#endif
// Weak, since a C library before glibc 2.34 has these only with -ldl.
void *cu2hip_dlopen(const char *file, int mode) __asm__("dlopen") __attribute__((weak));
void *cu2hip_dlsym(void *library, const char *name) __asm__("dlsym") __attribute__((weak));
#ifdef __cplusplus
}
#endif

// A ROCTx that the profiler has loaded comes first, then the newer library, then the older.
static inline void *cu2hip_roctx_search(const char *name) {
  const int lazy = 1;
  void *library = NULL;
  if (!cu2hip_dlopen || !cu2hip_dlsym) {
    return NULL;
  }
  if (!cu2hip_dlsym(NULL, "roctxMarkA") &&
      !(library = cu2hip_dlopen("librocprofiler-sdk-roctx.so.1", lazy)) &&
      !(library = cu2hip_dlopen("libroctx64.so.4", lazy))) {
    return NULL;
  }
  return cu2hip_dlsym(library, name);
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
