// What the parts of the model's HIP runtime share. There is one device, its memory is the
// process's, and work is done at once, in the order it is asked for, unless a graph captures it.
#ifndef MODEL_RUNTIME_H
#define MODEL_RUNTIME_H

#include "machine.h"

#include <functional>
#include <hip/hip_runtime_api.h>

using Work = std::function<void()>;

// Notes an error for hipGetLastError, and returns it.
hipError_t device_error(hipError_t error);

// How most queries end.
template <class T, class U> hipError_t answer(T *where, U value) {
  if (where) {
    *where = static_cast<T>(value);
  }
  return device_error(where ? hipSuccess : hipErrorInvalidValue);
}

hipError_t stream_submit(hipStream_t stream, Work work);

// Checks the launch and copies its arguments.
hipError_t kernel_prepare(const hipKernelNodeParams &call, bool cooperative, Work &work);

// Copies `extent.width` bytes of each row.
Work memory_copy(hipPitchedPtr to, hipPitchedPtr from, hipExtent extent);
Work memory_copy_3d(const hipMemcpy3DParms &copy);
Work memory_fill(const hipMemsetParams &fill);

// The memory of an array, and the size of its elements.
hipPitchedPtr image_memory(hipArray_const_t array, size_t *element_bytes = nullptr);

// What kernels print appears when the host next waits for them.
hipError_t print_flush();

#endif
