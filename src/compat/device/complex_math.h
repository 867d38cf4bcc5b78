// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// The quotient and the absolute value of complex numbers. CUDA scales them first. HIP squares as
// they are, which gives infinity or NaN for floats beyond about 1e19 or below 1e-19.
#ifndef CU2HIP_COMPAT_COMPLEX_MATH_H
#define CU2HIP_COMPAT_COMPLEX_MATH_H

#include "base.h"

#if CU2HIP_AMD || CU2HIP_NVIDIA
#include <hip/hip_complex.h>
#include <math.h>
#endif

#if CU2HIP_NVIDIA
#define cu2hipCabs cuCabs
#define cu2hipCabsf cuCabsf
#define cu2hipCdiv cuCdiv
#define cu2hipCdivf cuCdivf
#elif CU2HIP_AMD

#define CU2HIP_COMPLEX(f, T, Complex)                                                              \
  static inline __host__ __device__ T cu2hipCabs##f(Complex z) {                                   \
    return hypot##f(z.x, z.y);                                                                     \
  }                                                                                                \
  static inline __host__ __device__ Complex cu2hipCdiv##f(Complex p, Complex q) {                  \
    const T scale = 1 / (fabs##f(q.x) + fabs##f(q.y));                                             \
    const T px = p.x * scale, py = p.y * scale, qx = q.x * scale, qy = q.y * scale;                \
    const T inverse_norm = 1 / (qx * qx + qy * qy);                                                \
    return make_##Complex((px * qx + py * qy) * inverse_norm, (py * qx - px * qy) * inverse_norm); \
  }
CU2HIP_COMPLEX(f, float, hipFloatComplex)
CU2HIP_COMPLEX(, double, hipDoubleComplex)
#undef CU2HIP_COMPLEX

#endif

#endif
