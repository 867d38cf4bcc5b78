// The parts of the C library that device code may call, but for mathematics, and the standard
// headers that nvcc includes unasked.
#ifndef CU2HIP_DEVICE_LIBRARY_H
#define CU2HIP_DEVICE_LIBRARY_H

#include "host_defines.h"

#include <stddef.h>

// These come before the standard headers, whose using-declarations then bring them into std.
// Clang's own <new> builds the device's new and delete on them.
extern "C" {
__device__ void *malloc(size_t) noexcept;
__device__ void free(void *) noexcept;
__device__ void *memcpy(void *, const void *, size_t) noexcept;
__device__ void *memset(void *, int, size_t) noexcept;
__device__ void *alloca(size_t) noexcept;
__device__ int printf(const char *, ...);
__device__ long clock() noexcept;
__device__ long long clock64();
__device__ void __assert_fail(const char *, const char *, unsigned, const char *) noexcept;
}

#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include <cmath>
#include <cstdlib>
#include <new>
#include <utility>

#endif
