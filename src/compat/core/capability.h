// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// The compute capability that the translation stands for, counted as __CUDA_ARCH__ is. Tests of
// that macro were decided for this value, so to change it, translate again.
#ifndef CU2HIP_COMPAT_CAPABILITY_H
#define CU2HIP_COMPAT_CAPABILITY_H

#define CU2HIP_COMPUTE_CAPABILITY 800

#endif
