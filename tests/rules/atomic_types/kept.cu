__global__ void plain(float *sum, int *n) { atomicAdd(sum + 1, 1), atomicMax(n, 1), atomicCAS(n, 0, 1); }
