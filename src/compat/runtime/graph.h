// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// The graph calls of CUDA 12 and 13, on the older forms that HIP has.
#ifndef CU2HIP_COMPAT_GRAPH_H
#define CU2HIP_COMPAT_GRAPH_H

#include "graph_roots.h"

#if CU2HIP_AMD || CU2HIP_NVIDIA
#include <string.h>

typedef struct cu2hipGraphExecUpdateResultInfo {
  hipGraphExecUpdateResult result;
  hipGraphNode_t errorNode;
  hipGraphNode_t errorFromNode; // HIP does not tell
} cu2hipGraphExecUpdateResultInfo;

static inline hipError_t cu2hipGraphExecUpdate(hipGraphExec_t target, hipGraph_t graph,
                                               cu2hipGraphExecUpdateResultInfo *info) {
  if (!info) {
    return hipErrorInvalidValue;
  }
  memset(info, 0, sizeof *info);
  return cu2hipGraphExecUpdateWithNode(target, graph, &info->errorNode, &info->result);
}

// HIP takes the source first. Its back end for NVIDIA hands both on in the order given.
static inline hipError_t cu2hipGraphKernelNodeCopyAttributes(hipGraphNode_t to,
                                                             hipGraphNode_t from) {
  return CU2HIP_AMD ? hipGraphKernelNodeCopyAttributes(from, to)
                    : hipGraphKernelNodeCopyAttributes(to, from);
}

// HIP has only the ordinary edge, whose data is this many bytes of zero.
#define CU2HIP_EDGE_BYTES 8

static inline int cu2hip_edges_are_ordinary(const void *edges, size_t count) {
  for (size_t i = 0; edges && i < count * CU2HIP_EDGE_BYTES; i++) {
    if (((const unsigned char *)edges)[i]) {
      return 0;
    }
  }
  return 1;
}

// Passes a query's status on, and describes the edges that it found.
static inline hipError_t cu2hip_describe_edges(hipError_t error, void *edges, const size_t *count) {
  if (error == hipSuccess && edges) {
    memset(edges, 0, *count * CU2HIP_EDGE_BYTES);
  }
  return error;
}

static inline hipError_t cu2hipGraphAddDependencies(hipGraph_t graph, const hipGraphNode_t *from,
                                                    const hipGraphNode_t *to, const void *edges,
                                                    size_t count) {
  return cu2hip_edges_are_ordinary(edges, count) ? hipGraphAddDependencies(graph, from, to, count)
                                                 : hipErrorNotSupported;
}

static inline hipError_t cu2hipGraphRemoveDependencies(hipGraph_t graph, const hipGraphNode_t *from,
                                                       const hipGraphNode_t *to, const void *edges,
                                                       size_t count) {
  return cu2hip_edges_are_ordinary(edges, count)
             ? hipGraphRemoveDependencies(graph, from, to, count)
             : hipErrorNotSupported;
}

static inline hipError_t cu2hipGraphGetEdges(hipGraph_t graph, hipGraphNode_t *from,
                                             hipGraphNode_t *to, void *edges, size_t *count) {
  return cu2hip_describe_edges(hipGraphGetEdges(graph, from, to, count), edges, count);
}

static inline hipError_t cu2hipGraphNodeGetDependencies(hipGraphNode_t node, hipGraphNode_t *found,
                                                        void *edges, size_t *count) {
  return cu2hip_describe_edges(hipGraphNodeGetDependencies(node, found, count), edges, count);
}

static inline hipError_t cu2hipGraphNodeGetDependentNodes(hipGraphNode_t node,
                                                          hipGraphNode_t *found, void *edges,
                                                          size_t *count) {
  return cu2hip_describe_edges(hipGraphNodeGetDependentNodes(node, found, count), edges, count);
}

static inline hipError_t cu2hipStreamUpdateCaptureDependencies(hipStream_t stream,
                                                               hipGraphNode_t *nodes,
                                                               const void *edges, size_t count,
                                                               unsigned flags) {
  return cu2hip_edges_are_ordinary(edges, count)
             ? hipStreamUpdateCaptureDependencies(stream, nodes, count, flags)
             : hipErrorNotSupported;
}

#if CU2HIP_AMD
// `edges` points to the caller's pointer, which becomes null: every call takes that as ordinary.
static inline hipError_t cu2hipStreamGetCaptureInfo(hipStream_t stream,
                                                    hipStreamCaptureStatus *status,
                                                    unsigned long long *id, hipGraph_t *graph,
                                                    const hipGraphNode_t **nodes, void *edges,
                                                    size_t *count) {
  if (edges) {
    memset(edges, 0, sizeof(void *));
  }
  return hipStreamGetCaptureInfo_v2(stream, status, id, graph, nodes, count);
}
#ifdef __cplusplus
// The sixth of six arguments is the count before CUDA 13, and the edges from then on.
extern "C++" {
static inline hipError_t cu2hipStreamGetCaptureInfo6(hipStream_t stream,
                                                     hipStreamCaptureStatus *status,
                                                     unsigned long long *id, hipGraph_t *graph,
                                                     const hipGraphNode_t **nodes, size_t *count) {
  return cu2hipStreamGetCaptureInfo(stream, status, id, graph, nodes, NULL, count);
}
template <class Edge>
inline hipError_t cu2hipStreamGetCaptureInfo6(hipStream_t stream, hipStreamCaptureStatus *status,
                                              unsigned long long *id, hipGraph_t *graph,
                                              const hipGraphNode_t **nodes, const Edge **edges) {
  size_t count;
  return cu2hipStreamGetCaptureInfo(stream, status, id, graph, nodes, edges, &count);
}
}
#else
#define cu2hipStreamGetCaptureInfo6 hipStreamGetCaptureInfo_v2
#endif
#else
#define cu2hipStreamGetCaptureInfo6(...)                                                           \
  hipCUDAErrorTohipError(cudaStreamGetCaptureInfo(__VA_ARGS__))
#define cu2hipStreamGetCaptureInfo(...)                                                            \
  hipCUDAErrorTohipError(cudaStreamGetCaptureInfo_v3(__VA_ARGS__))
#endif

#if CU2HIP_ROCM_SINCE(6, 4)
static inline hipError_t cu2hipGraphAddNode(hipGraphNode_t *added, hipGraph_t graph,
                                            const hipGraphNode_t *after, const void *edges,
                                            size_t count, hipGraphNodeParams *params) {
  return cu2hip_edges_are_ordinary(edges, count)
             ? hipGraphAddNode(added, graph, after, count, params)
             : hipErrorNotSupported;
}
#endif

#endif

#endif
