// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// CUB's CubDebugExit, which hipCUB lacks.
#ifndef CU2HIP_COMPAT_CUB_DEBUG_H
#define CU2HIP_COMPAT_CUB_DEBUG_H

#include "base.h"

#if CU2HIP_AMD || CU2HIP_NVIDIA
#include <stdlib.h>

// Not wrapped in do-while: CUB's may be used with no semicolon after it.
#define CU2HIP_CUB_DEBUG_EXIT(status)                                                              \
  if (HipcubDebug(status) != hipSuccess) {                                                         \
    exit(1);                                                                                       \
  }
#endif

#endif
