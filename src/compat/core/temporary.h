// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// Lets a constructor bind a reference member to a temporary, as nvcc does. The temporary is gone
// when the member has been made, so the member must not be read.
#ifndef CU2HIP_COMPAT_TEMPORARY_H
#define CU2HIP_COMPAT_TEMPORARY_H

#include "spaces.h"

#ifdef __cplusplus
template <class T> CU2HIP_HOST CU2HIP_DEVICE constexpr T &&cu2hip_temporary(T &&value) {
  return static_cast<T &&>(value);
}
#endif

#endif
