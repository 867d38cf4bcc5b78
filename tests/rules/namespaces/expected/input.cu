#include <hip/hip_runtime.h>
#include "cu2hip_compat/cub_warp.h"
#include <hipcub/hipcub.hpp>
namespace primitives = hipcub;
using Block = hipcub::BlockReduce<int, 64>;
using Warp = cu2hip_cub::WarpReduce<int>;

// These stay.
namespace zoo { namespace cub { constexpr int paws = 4; } int legs() { return cub::paws; } }
namespace at { namespace cuda { int stream(); } }
int stream = at::cuda::stream();
