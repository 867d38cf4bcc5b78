// CUDA's vector types and dim3. The vectors are plain aggregates with no operators, unlike HIP's.
#ifndef __VECTOR_TYPES_H__
#define __VECTOR_TYPES_H__
#define __VECTOR_FUNCTIONS_H__

#include "host_defines.h"

#define CU2HIP_VECTOR4(Name, T, alignment)                                                         \
  typedef struct __align__(alignment) Name {                                                       \
    T x, y, z, w;                                                                                  \
  } Name;                                                                                          \
  CU2HIP_BOTH Name make_##Name(T, T, T, T);

#define CU2HIP_VECTORS(Name, T)                                                                    \
  typedef struct Name##1 {                                                                         \
    T x;                                                                                           \
  }                                                                                                \
  Name##1;                                                                                         \
  typedef struct __align__(2 * sizeof(T)) Name##2 {                                                \
    T x, y;                                                                                        \
  }                                                                                                \
  Name##2;                                                                                         \
  typedef struct Name##3 {                                                                         \
    T x, y, z;                                                                                     \
  }                                                                                                \
  Name##3;                                                                                         \
  CU2HIP_BOTH Name##1 make_##Name##1(T);                                                           \
  CU2HIP_BOTH Name##2 make_##Name##2(T, T);                                                        \
  CU2HIP_BOTH Name##3 make_##Name##3(T, T, T);                                                     \
  CU2HIP_VECTOR4(Name##4, T, sizeof(T) < 4 ? 4 * sizeof(T) : 16)

// CUDA 13 has the widest ones in two alignments.
#define CU2HIP_WIDE_VECTORS(Name, T)                                                               \
  CU2HIP_VECTORS(Name, T)                                                                          \
  CU2HIP_VECTOR4(Name##4_16a, T, 16)                                                               \
  CU2HIP_VECTOR4(Name##4_32a, T, 32)

CU2HIP_VECTORS(char, signed char)
CU2HIP_VECTORS(uchar, unsigned char)
CU2HIP_VECTORS(short, short)
CU2HIP_VECTORS(ushort, unsigned short)
CU2HIP_VECTORS(int, int)
CU2HIP_VECTORS(uint, unsigned)
CU2HIP_VECTORS(float, float)
CU2HIP_WIDE_VECTORS(long, long)
CU2HIP_WIDE_VECTORS(ulong, unsigned long)
CU2HIP_WIDE_VECTORS(longlong, long long)
CU2HIP_WIDE_VECTORS(ulonglong, unsigned long long)
CU2HIP_WIDE_VECTORS(double, double)

typedef struct dim3 {
  unsigned x, y, z;
#ifdef __cplusplus
  CU2HIP_BOTH constexpr dim3(unsigned a = 1, unsigned b = 1, unsigned c = 1) : x(a), y(b), z(c) {}
  CU2HIP_BOTH constexpr dim3(uint3 from) : x(from.x), y(from.y), z(from.z) {}
  CU2HIP_BOTH constexpr operator uint3() const { return uint3{x, y, z}; }
#endif
} dim3;

#endif
