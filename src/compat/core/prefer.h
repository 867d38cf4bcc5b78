// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// CU2HIP_PREFER, in a function's declaration, lets it stand beside HIP's function of the same
// signature and win every call that both fit. It is a part of the signature, so each declaration of
// the function has it.
#ifndef CU2HIP_COMPAT_PREFER_H
#define CU2HIP_COMPAT_PREFER_H

#include "base.h"

#if CU2HIP_AMD && defined(__clang__) && defined(__cplusplus)
#define CU2HIP_PREFER __attribute__((enable_if(true, "")))
#else
#define CU2HIP_PREFER
#endif

#endif
