struct alignas(8) Cell { int x; };
__global__ void kernel(Cell *out) {
  __shared__ alignas(cudaPos) char room[64];
  alignas(16) __shared__ float tile[4];
  *out = *(Cell *)room;
}
