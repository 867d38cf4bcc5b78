#include <hip/hip_runtime.h>
#include <thrust/device_ptr.h>
namespace gpu { namespace v1 { __global__ void twice(int *v) { *v *= 2; } } }
namespace detail { using namespace gpu::v1; }
void run(int *v) { detail::twice<<<1, 1>>>(v); }

namespace lib {
namespace internal { inline int seven() { return 7; } }
inline int inside() { return internal::seven(); }
int later();
}
using namespace lib;
int outside() { return lib::internal::seven(); }

// These stay.
int lib::later() { return internal::seven(); }
int qualified() { return lib::internal::seven(); }
int local() {
  namespace internal = lib::internal;
  const int detail = internal::seven();
  return detail;
}
