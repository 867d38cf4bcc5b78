#include <cstdio>
#include <cuda_runtime.h>

struct Loop {
  cudaGraphConditionalHandle handle;
  cudaGraphConditionalNodeType type;
};

const char *name_of(cudaGraphConditionalNodeType type) {
  switch (type) {
  case cudaGraphCondTypeWhile:
    return "loop";
  default:
    return "branch";
  }
}

bool is_about_clusters(cudaDeviceAttr attribute) { return attribute == cudaDevAttrClusterLaunch; }
cudaDeviceAttr about_clusters() { return cudaDevAttrClusterLaunch; }

int main() {
  const Loop loop = {0, cudaGraphCondTypeWhile};
  printf("%s %d %d %d\n", name_of(loop.type), loop.type, is_about_clusters(cudaDevAttrWarpSize), is_about_clusters(about_clusters()));
}
