__device__ int same(unsigned word) { return reinterpret_cast<int &>(word); }
template <class To, class From> __device__ To bits(From value) { return reinterpret_cast<To &>(value); }
__device__ float other(unsigned word) { return bits<float>(word); }
