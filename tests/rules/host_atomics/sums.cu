__global__ void sum(int *box) { atomicAdd(box, 3); }
