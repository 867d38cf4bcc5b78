__global__ void least(int *box) { atomicMin(box, 3); }
void make(int **box) { cudaMalloc(box, sizeof(int)); }
