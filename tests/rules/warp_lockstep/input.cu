__global__ void branches(int *p, int lane) {
  const int place = threadIdx.x % 32, group = threadIdx.x / 32;
  if (place < 16) p[0] = __shfl_sync(0xffffffff, p[1], 20);
  else p[0] = __shfl_sync(0xffffffff, p[2], 3);
  if (threadIdx.x % 2) { __syncwarp(); } else { __syncwarp(); }
  // A whole warp takes one branch, or each call names only its own lanes.
  if (group == 0) { __syncwarp(); } else { __syncwarp(); }
  if (lane < 16) { __syncwarp(); } else { __syncwarp(); }
  if (place < 16) { __syncwarp(0xffff); } else { __syncwarp(0xffff0000); }
}
