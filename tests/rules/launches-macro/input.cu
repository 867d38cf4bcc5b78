template <int A, int B> __global__ void add(int k) {}
__global__ void none() {}
#define CONFIG(blocks) <<<blocks, 1>>>
void launch(cudaStream_t stream) {
  none<<<1, 2>>>();
  add<1, 2><<<1, 1, 0, stream>>>(3);
  none CONFIG(2)();
}
