#include <hip/hip_runtime.h>
#include "cu2hip_compat/warp.h"
__global__ void branches(int *p, int lane) {
  const int place = threadIdx.x % 32, group = threadIdx.x / 32;
  if (place < 16) p[0] = cu2hip_shfl_sync(0xffffffff, p[1], 20);
  else p[0] = cu2hip_shfl_sync(0xffffffff, p[2], 3);
  if (threadIdx.x % 2) { cu2hip_syncwarp(); } else { cu2hip_syncwarp(); }
  // A whole warp takes one branch, or each call names only its own lanes.
  if (group == 0) { cu2hip_syncwarp(); } else { cu2hip_syncwarp(); }
  if (lane < 16) { cu2hip_syncwarp(); } else { cu2hip_syncwarp(); }
  if (place < 16) { cu2hip_syncwarp(0xffff); } else { cu2hip_syncwarp(0xffff0000); }
}
