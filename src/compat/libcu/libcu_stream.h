// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// In place of <cuda/stream_ref>: a stream that is passed by value and is not owned.
#ifndef CU2HIP_COMPAT_LIBCU_STREAM_H
#define CU2HIP_COMPAT_LIBCU_STREAM_H

#include "libcu.h"

#if CU2HIP_NVIDIA && defined(__cplusplus)
#if __has_include(<cuda/stream_ref>)
#include <cuda/stream_ref>
#endif
#elif CU2HIP_AMD && defined(__cplusplus)
#include <stdexcept>
#include <string>

namespace cu2hip {
namespace libcu {

class cuda_error : public std::runtime_error {
public:
  cuda_error(int status, const char *message)
      : runtime_error(std::string(hipGetErrorString(hipError_t(status))) + ": " + message),
        status_(hipError_t(status)) {}
  hipError_t status() const noexcept { return status_; }

private:
  hipError_t status_;
};

class stream_ref {
public:
  typedef hipStream_t value_type;

  stream_ref() = default;
  __host__ __device__ constexpr stream_ref(hipStream_t stream) noexcept : stream_(stream) {}
  stream_ref(int) = delete;
  stream_ref(std::nullptr_t) = delete;

  __host__ __device__ constexpr hipStream_t get() const noexcept { return stream_; }
  void sync() const { check(hipStreamSynchronize(plain()), "the stream was not synchronized"); }
  void wait() const { sync(); }
  bool is_done() const {
    const hipError_t status = hipStreamQuery(plain());
    check(status == hipErrorNotReady ? hipSuccess : status, "the stream was not queried");
    return status == hipSuccess;
  }
  bool ready() const { return is_done(); }
  int priority() const {
    int value = 0;
    check(hipStreamGetPriority(plain(), &value), "the stream's priority was not read");
    return value;
  }

  __host__ __device__ friend constexpr bool operator==(stream_ref a, stream_ref b) noexcept {
    return a.stream_ == b.stream_;
  }
  __host__ __device__ friend constexpr bool operator!=(stream_ref a, stream_ref b) noexcept {
    return a.stream_ != b.stream_;
  }

private:
  // HIP's queries crash on the handle of the legacy stream, which is 1.
  hipStream_t plain() const { return reinterpret_cast<size_t>(stream_) == 1 ? nullptr : stream_; }
  static void check(hipError_t status, const char *message) {
    if (status != hipSuccess) {
      throw cuda_error(status, message);
    }
  }

  hipStream_t stream_ = nullptr;
};

} // namespace libcu
} // namespace cu2hip

#endif

#endif
