// What the runtime and the driver API both rest on, whichever of them a unit includes.
#ifndef CU2HIP_COMMON_TYPES_H
#define CU2HIP_COMMON_TYPES_H

#include "host_defines.h"

#include <stddef.h>
#include <stdint.h>

typedef struct CUuuid_st {
  char bytes[16];
} CUuuid;

#endif
