#include <hip/hip_runtime.h>
#include "cu2hip_compat/lambda_traits.h"
template <class F> int kind(F) {
  return __nv_is_extended_device_lambda_closure_type(F) +
         2 * __nv_is_extended_host_device_lambda_closure_type(F);
}
int f() { return kind(cu2hip_device_lambda([] __device__() {})) + kind(cu2hip_host_device_lambda([] __host__ __device__() {})); }

// These stay.
int g() { return kind([] {}); }
__global__ void kernel() {
  [] __device__() {}();
}
