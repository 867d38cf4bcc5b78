// Each of these asks for the feature, and stays an error.
void needs(cudaGraph_t graph, cudaLaunchAttribute *attribute, int *value) {
  cudaGraphConditionalHandle handle;
  cudaGraphConditionalHandleCreate(&handle, graph, 1, cudaGraphCondAssignDefault);
  cudaDeviceGetAttribute(value, cudaDevAttrClusterLaunch, 0);
  cudaDeviceAttr stored = cudaDevAttrClusterLaunch;
  attribute->id = cudaLaunchAttributeClusterDimension;
  cudaConditionalNodeParams has_members;
}

// The project's own name stays.
namespace own {
enum Kind { cudaGraphCondTypeIf };
bool is_branch(Kind kind) { return kind == cudaGraphCondTypeIf; }
} // namespace own
