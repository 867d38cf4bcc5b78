#include <hip/hip_runtime.h>
#include "masks.h"
#include <hiprand/hiprand_kernel.h>
int before;
#undef HW_ID // HIP has a macro of this name.
 enum Register { HW_ID, OTHER };
#undef GETREG_IMMED // HIP has a macro of this name.
#define GETREG_IMMED(n) (n)
__global__ void count(unsigned *v) {
  const unsigned MASK3 = 3;
  *v &= MASKS + MASK3 + GETREG_IMMED(HW_ID);
}

// These are reported.
#ifndef HW_ID_SE_ID_SIZE
#define HW_ID_SE_ID_SIZE 9
#endif
enum { XORWOW_N = 5 };

// No header of this unit has these.
int DO_PRAGMA, internal;
