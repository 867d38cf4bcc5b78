__global__ void least(int *box) { atomicMin(box, 3); }
void make(int **box) { cudaMallocManaged(box, sizeof(int)); }
