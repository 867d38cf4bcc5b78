__global__ void wide(long long *p) { atomicOr(&p[1], 1); }
