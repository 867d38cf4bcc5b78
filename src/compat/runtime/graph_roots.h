// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// Makes every root of a graph wait for the earlier work of its stream. HIP holds back only the
// first, so a graph is given one empty root before the others while it is being instantiated.
#ifndef CU2HIP_COMPAT_GRAPH_ROOTS_H
#define CU2HIP_COMPAT_GRAPH_ROOTS_H

#include "base.h"

#if CU2HIP_AMD || CU2HIP_NVIDIA
#include <stdlib.h>

// Sets `added` to the new root, or to null if the graph has no need of one.
static inline hipError_t cu2hip_join_roots(hipGraph_t graph, hipGraphNode_t *added) {
  size_t count = 0;
  *added = NULL;
  hipError_t error = CU2HIP_AMD ? hipGraphGetRootNodes(graph, NULL, &count) : hipSuccess;
  if (error != hipSuccess || count < 2) {
    return error;
  }
  hipGraphNode_t *const roots = (hipGraphNode_t *)calloc(count, sizeof(hipGraphNode_t));
  error = roots ? hipGraphGetRootNodes(graph, roots, &count) : hipErrorOutOfMemory;
  if (error == hipSuccess) {
    error = hipGraphAddEmptyNode(added, graph, NULL, 0);
  }
  for (size_t i = 0; i < count && error == hipSuccess; i++) {
    error = hipGraphAddDependencies(graph, added, &roots[i], 1);
  }
  free(roots);
  return error;
}

// The body of a function that returns what `call` does, with the graph's roots joined meanwhile.
#define CU2HIP_WITH_ONE_ROOT(graph, call)                                                          \
  hipGraphNode_t root;                                                                             \
  hipError_t error = cu2hip_join_roots(graph, &root);                                              \
  if (error == hipSuccess) {                                                                       \
    error = call;                                                                                  \
  }                                                                                                \
  const hipError_t removed = root ? hipGraphDestroyNode(root) : hipSuccess;                        \
  return error != hipSuccess ? error : removed

#ifdef __cplusplus
#define CU2HIP_OR_ZERO = 0
#else
#define CU2HIP_OR_ZERO
#endif

static inline hipError_t cu2hipGraphInstantiateWithFlags(hipGraphExec_t *made, hipGraph_t graph,
                                                         unsigned long long flags CU2HIP_OR_ZERO) {
  CU2HIP_WITH_ONE_ROOT(graph, hipGraphInstantiateWithFlags(made, graph, flags));
}

static inline hipError_t cu2hipGraphInstantiateWithLog(hipGraphExec_t *made, hipGraph_t graph,
                                                       hipGraphNode_t *faulty, char *log,
                                                       size_t log_size) {
  CU2HIP_WITH_ONE_ROOT(graph, hipGraphInstantiate(made, graph, faulty, log, log_size));
}

#if CU2HIP_ROCM_SINCE(6, 4)
static inline hipError_t cu2hipGraphInstantiateWithParams(hipGraphExec_t *made, hipGraph_t graph,
                                                          hipGraphInstantiateParams *params) {
  CU2HIP_WITH_ONE_ROOT(graph, hipGraphInstantiateWithParams(made, graph, params));
}
#endif

// The graph must have the shape that the executable was made from.
static inline hipError_t cu2hipGraphExecUpdateWithNode(hipGraphExec_t target, hipGraph_t graph,
                                                       hipGraphNode_t *faulty,
                                                       hipGraphExecUpdateResult *result) {
  CU2HIP_WITH_ONE_ROOT(graph, hipGraphExecUpdate(target, graph, faulty, result));
}

#undef CU2HIP_OR_ZERO
#undef CU2HIP_WITH_ONE_ROOT

#endif

#endif
