#include "cu2hip_compat/absent_runtime.h"
#include <cstdio>
#include <hip/hip_runtime.h>

struct Loop {
  cu2hip_cudaGraphConditionalHandle handle;
  cu2hip_cudaGraphConditionalNodeType type;
};

const char *name_of(cu2hip_cudaGraphConditionalNodeType type) {
  switch (type) {
  case cu2hip_cudaGraphCondTypeWhile:
    return "loop";
  default:
    return "branch";
  }
}

bool is_about_clusters(hipDeviceAttribute_t attribute) { return attribute == cu2hip_cudaDevAttrClusterLaunch; }
hipDeviceAttribute_t about_clusters() { return cu2hip_cudaDevAttrClusterLaunch; }

int main() {
  const Loop loop = {0, cu2hip_cudaGraphCondTypeWhile};
  printf("%s %d %d %d\n", name_of(loop.type), loop.type, is_about_clusters(hipDeviceAttributeWarpSize), is_about_clusters(about_clusters()));
}
