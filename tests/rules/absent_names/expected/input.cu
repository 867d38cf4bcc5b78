#include <hip/hip_runtime.h>
#include "cu2hip_compat/absent_runtime.h"
#include "cu2hip_compat/launch_config.h"
#include "cu2hip_compat/warp_query.h"
// Each of these asks for the feature, and stays an error.
void needs(hipGraph_t graph, cu2hipLaunchAttribute *attribute, int *value) {
  cu2hip_cudaGraphConditionalHandle handle;
  cudaGraphConditionalHandleCreate(&handle, graph, 1, cu2hip_cudaGraphCondAssignDefault);
  cu2hipDeviceGetAttributeWarp32(value, cudaDevAttrClusterLaunch, 0);
  hipDeviceAttribute_t stored = cudaDevAttrClusterLaunch;
  attribute->id = cudaLaunchAttributeClusterDimension;
  cudaConditionalNodeParams has_members;
}

// The project's own name stays.
namespace own {
enum Kind { cudaGraphCondTypeIf };
bool is_branch(Kind kind) { return kind == cudaGraphCondTypeIf; }
} // namespace own
