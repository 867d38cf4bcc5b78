// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// nvcc only warns where a braced initialiser narrows a value, as in `dim3 grid{n / 256}`. So does
// clang from here on.
#ifndef CU2HIP_COMPAT_NARROWING_H
#define CU2HIP_COMPAT_NARROWING_H

#if defined(__clang__) && defined(__cplusplus)
#pragma clang diagnostic warning "-Wc++11-narrowing"
#endif

#endif
