// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// cuBLAS's settings for emulating floats and doubles with narrower numbers. They permit a faster
// way to the product, so hipBLAS may leave them aside and compute in the full precision.
#ifndef CU2HIP_COMPAT_BLAS_EMULATION_H
#define CU2HIP_COMPAT_BLAS_EMULATION_H

#include "blas.h"

#if (CU2HIP_AMD || CU2HIP_NVIDIA) && __has_include(<hipblas/hipblas.h>)

typedef enum cu2hipEmulationStrategy_t {
  CU2HIP_EMULATION_STRATEGY_DEFAULT,
  CU2HIP_EMULATION_STRATEGY_PERFORMANT,
  CU2HIP_EMULATION_STRATEGY_EAGER
} cu2hipEmulationStrategy_t;

typedef enum cu2hipBlasEmulationStrategy_t {
  CU2HIP_BLAS_EMULATION_STRATEGY_DEFAULT,
  CU2HIP_BLAS_EMULATION_STRATEGY_PERFORMANT,
  CU2HIP_BLAS_EMULATION_STRATEGY_EAGER
} cu2hipBlasEmulationStrategy_t;

typedef enum cu2hipEmulationMantissaControl_t {
  CU2HIP_EMULATION_MANTISSA_CONTROL_DYNAMIC,
  CU2HIP_EMULATION_MANTISSA_CONTROL_FIXED
} cu2hipEmulationMantissaControl_t;

typedef enum cu2hipEmulationSpecialValuesSupport_t {
  CU2HIP_EMULATION_SPECIAL_VALUES_SUPPORT_NONE,
  CU2HIP_EMULATION_SPECIAL_VALUES_SUPPORT_INFINITY,
  CU2HIP_EMULATION_SPECIAL_VALUES_SUPPORT_NAN,
  CU2HIP_EMULATION_SPECIAL_VALUES_SUPPORT_DEFAULT = 0xFFFF
} cu2hipEmulationSpecialValuesSupport_t;

// Stands for each of the functions that set one.
static inline hipblasStatus_t cu2hipBlasSetHint(hipblasHandle_t handle, int value) {
  (void)value;
  return handle ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_NOT_INITIALIZED;
}

#endif

#endif
