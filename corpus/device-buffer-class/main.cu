// Modern C++ around the runtime: an owning buffer, exceptions and a variadic launch helper.
#include <cuda_runtime.h>
#include <cstdio>
#include <memory>
#include <stdexcept>
#include <vector>

namespace gpu {
inline void check(::cudaError_t status) {
  if (status != ::cudaSuccess) throw std::runtime_error(::cudaGetErrorString(status));
}

template <typename T> class Buffer {
public:
  explicit Buffer(size_t count) : count_(count) {
    void *memory;
    check(cudaMalloc(&memory, count * sizeof(T)));
    memory_.reset(memory);
  }

  T *data() const { return static_cast<T *>(memory_.get()); }

  std::vector<T> download() const {
    std::vector<T> host(count_);
    check(cudaMemcpy(host.data(), data(), count_ * sizeof(T),
                     cudaMemcpyKind::cudaMemcpyDeviceToHost));
    return host;
  }

private:
  std::unique_ptr<void, decltype(&cudaFree)> memory_{nullptr, cudaFree};
  size_t count_;
};

template <typename... Parameters, typename... Arguments>
void launch(void (*kernel)(Parameters...), unsigned threads, Arguments... arguments) {
  kernel<<<1, threads>>>(arguments...);
  check(cudaPeekAtLastError());
}
} // namespace gpu

template <typename T, int Power> __global__ void powers(T *out, T offset) {
  T value = 1;
  for (int i = 0; i < Power; i++) value *= threadIdx.x + offset;
  out[threadIdx.x] = value;
}

int main() {
  gpu::Buffer<long> buffer(40);
  gpu::launch(powers<long, 7>, 40, buffer.data(), 2L);
  const std::vector<long> values = buffer.download();
  printf("%ld %ld\n", values.front(), values.back());
}
