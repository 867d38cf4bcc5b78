// The mathematical constants, such as CUDART_PI_F.
#ifndef __MATH_CONSTANTS_H__
#define __MATH_CONSTANTS_H__

#include "host_defines.h"

#include "device_types.inc"

#endif
