// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// The marks that CUDA's headers define for every compiler, and HIP's for hipcc alone.
#ifndef CU2HIP_COMPAT_HOST_MARKS_H
#define CU2HIP_COMPAT_HOST_MARKS_H

#include "base.h"

#if CU2HIP_AMD && !CU2HIP_KERNELS
#ifndef __align__
#define __align__(bytes) __attribute__((aligned(bytes)))
#endif
#ifndef __launch_bounds__
#define __launch_bounds__(...)
#endif
#ifndef __managed__
#define __managed__
#endif
#endif

#endif
