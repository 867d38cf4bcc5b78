template <class T> __device__ void add(T *p) { atomicAdd(p, *p); }
__global__ void vector(float4 *p) { add(p); }
