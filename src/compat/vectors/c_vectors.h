// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// In C, HIP's vectors of two and four elements have the alignment of one element. In C++ they have
// that of their size. These take their place in C, so that both languages lay a struct out alike.
#ifndef CU2HIP_COMPAT_C_VECTORS_H
#define CU2HIP_COMPAT_C_VECTORS_H

#include "base.h"

#if CU2HIP_AMD && !defined(__cplusplus)

#include <hip/hip_complex.h>

#define CU2HIP_ALIGN(name) typedef name cu2hip_##name __attribute__((aligned(sizeof(name))));
#define CU2HIP_ALIGN_BOTH(stem) CU2HIP_ALIGN(stem##2) CU2HIP_ALIGN(stem##4)
CU2HIP_ALIGN_BOTH(char)
CU2HIP_ALIGN_BOTH(uchar)
CU2HIP_ALIGN_BOTH(short)
CU2HIP_ALIGN_BOTH(ushort)
CU2HIP_ALIGN_BOTH(int)
CU2HIP_ALIGN_BOTH(uint)
CU2HIP_ALIGN_BOTH(long)
CU2HIP_ALIGN_BOTH(ulong)
CU2HIP_ALIGN_BOTH(longlong)
CU2HIP_ALIGN_BOTH(ulonglong)
CU2HIP_ALIGN_BOTH(float)
CU2HIP_ALIGN_BOTH(double)
#undef CU2HIP_ALIGN_BOTH
#undef CU2HIP_ALIGN

#define char2 cu2hip_char2
#define char4 cu2hip_char4
#define uchar2 cu2hip_uchar2
#define uchar4 cu2hip_uchar4
#define short2 cu2hip_short2
#define short4 cu2hip_short4
#define ushort2 cu2hip_ushort2
#define ushort4 cu2hip_ushort4
#define int2 cu2hip_int2
#define int4 cu2hip_int4
#define uint2 cu2hip_uint2
#define uint4 cu2hip_uint4
#define long2 cu2hip_long2
#define long4 cu2hip_long4
#define ulong2 cu2hip_ulong2
#define ulong4 cu2hip_ulong4
#define longlong2 cu2hip_longlong2
#define longlong4 cu2hip_longlong4
#define ulonglong2 cu2hip_ulonglong2
#define ulonglong4 cu2hip_ulonglong4
#define float2 cu2hip_float2
#define float4 cu2hip_float4
#define double2 cu2hip_double2
#define double4 cu2hip_double4
#define hipComplex cu2hip_float2
#define hipFloatComplex cu2hip_float2
#define hipDoubleComplex cu2hip_double2

#endif

#endif
