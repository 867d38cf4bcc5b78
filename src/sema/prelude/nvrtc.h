// NVRTC, the compiler that programs call at run time.
#ifndef __NVRTC_H__
#define __NVRTC_H__

#include "common_types.h"

#include "nvrtc_types.inc"

#include "nvrtc_calls.inc"

#endif
