#include <cub/cub.cuh>
namespace primitives = cub;
using Block = cub::BlockReduce<int, 64>;
using Warp = primitives::WarpReduce<int>;

// These stay.
namespace zoo { namespace cub { constexpr int paws = 4; } int legs() { return cub::paws; } }
namespace at { namespace cuda { int stream(); } }
int stream = at::cuda::stream();
