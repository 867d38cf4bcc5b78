// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// Opens a shared library when the program runs, with no link flag. Where that cannot be done,
// nothing is found.
#ifndef CU2HIP_COMPAT_LOADER_H
#define CU2HIP_COMPAT_LOADER_H

#include <stddef.h>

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

static inline void *cu2hip_open_library(const char *file) {
  const int lazy = 1;
  return cu2hip_dlopen ? cu2hip_dlopen(file, lazy) : NULL;
}

// A null library stands for all that are loaded.
static inline void *cu2hip_find_function(void *library, const char *name) {
  return cu2hip_dlsym ? cu2hip_dlsym(library, name) : NULL;
}
#else
static inline void *cu2hip_open_library(const char *file) {
  (void)file;
  return NULL;
}

static inline void *cu2hip_find_function(void *library, const char *name) {
  (void)library, (void)name;
  return NULL;
}
#endif

#endif
