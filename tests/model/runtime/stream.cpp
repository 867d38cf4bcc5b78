// Streams, events and graphs. A node can only depend on earlier ones, unless edges are added later.
#include "runtime.h"

#include <algorithm>
#include <memory>
#include <set>
#include <vector>

struct hipGraphNode {
  Work work;
  std::vector<hipGraphNode_t> after;
  hipGraph_t graph;
};

// Graphs and nodes are never freed, so an instance may keep a node's address as its name.
struct ihipGraph {
  std::vector<hipGraphNode_t> nodes;
  bool capturing;
};

struct hipGraphExec {
  std::vector<std::pair<hipGraphNode_t, Work>> steps;
};

struct ihipStream_t {
  unsigned flags;
  int priority;
  hipGraph_t capture;
};

struct ihipEvent_t {
  u64 nanoseconds;
  hipGraph_t capture;
};

namespace {

ihipStream_t &stream_of(hipStream_t stream) {
  static ihipStream_t legacy, per_thread;
  return stream == hipStreamPerThread          ? per_thread
         : stream && stream != hipStreamLegacy ? *stream
                                               : legacy;
}

hipGraph_t capture_of(hipStream_t stream) {
  hipGraph_t graph = stream_of(stream).capture;
  return graph && graph->capturing ? graph : nullptr;
}

hipError_t add_node(hipGraphNode_t *out, hipGraph_t graph, const hipGraphNode_t *after,
                    size_t count, Work work) {
  graph->nodes.push_back(new hipGraphNode{std::move(work), {after, after + count}, graph});
  return answer(out, graph->nodes.back());
}

void schedule(hipGraphNode_t node, std::set<hipGraphNode_t> &seen, hipGraphExec &instance) {
  if (seen.insert(node).second) {
    for (hipGraphNode_t earlier : node->after) {
      schedule(earlier, seen, instance);
    }
    instance.steps.emplace_back(node, node->work);
  }
}

hipGraphExec instantiate(hipGraph_t graph) {
  hipGraphExec instance;
  std::set<hipGraphNode_t> seen;
  for (hipGraphNode_t node : graph->nodes) {
    schedule(node, seen, instance);
  }
  return instance;
}

Work all_of(const hipGraphExec &instance) {
  return [instance] {
    for (const auto &step : instance.steps) {
      step.second();
    }
  };
}

} // namespace

hipError_t stream_submit(hipStream_t stream, Work work) {
  hipGraphNode_t node;
  if (hipGraph_t graph = capture_of(stream)) {
    return add_node(&node, graph, nullptr, 0, std::move(work));
  }
  work();
  return hipSuccess;
}

hipError_t hipStreamCreateWithPriority(hipStream_t *out, unsigned flags, int priority) {
  return answer(out, new ihipStream_t{flags, priority, nullptr});
}

hipError_t hipStreamCreateWithFlags(hipStream_t *out, unsigned flags) {
  return hipStreamCreateWithPriority(out, flags, 0);
}

hipError_t hipDeviceGetStreamPriorityRange(int *least, int *greatest) {
  *least = 1;
  return answer(greatest, -1);
}

hipError_t hipStreamCreate(hipStream_t *out) {
  return hipStreamCreateWithFlags(out, 0);
}
hipError_t hipStreamGetFlags(hipStream_t s, unsigned *out) {
  return answer(out, stream_of(s).flags);
}
hipError_t hipStreamGetPriority(hipStream_t s, int *out) {
  return answer(out, stream_of(s).priority);
}
int hipGetStreamDeviceId(hipStream_t) {
  return 0;
}
hipError_t hipStreamGetDevice(hipStream_t, hipDevice_t *device) {
  return answer(device, 0);
}
hipError_t hipStreamQuery(hipStream_t) {
  return hipSuccess;
}
hipError_t hipStreamSynchronize(hipStream_t) {
  return print_flush();
}

hipError_t hipStreamDestroy(hipStream_t stream) {
  delete stream;
  return hipSuccess;
}

// Waiting for a captured event joins its capture.
hipError_t hipStreamWaitEvent(hipStream_t stream, hipEvent_t event, unsigned) {
  return event->capture ? answer(&stream_of(stream).capture, event->capture) : hipSuccess;
}

hipError_t hipLaunchHostFunc(hipStream_t stream, hipHostFn_t function, void *data) {
  return stream_submit(stream, [=] { function(data); });
}

hipError_t hipStreamAddCallback(hipStream_t stream, hipStreamCallback_t function, void *data,
                                unsigned) {
  return stream_submit(stream, [=] { function(stream, hipSuccess, data); });
}

hipError_t hipEventCreate(hipEvent_t *out) {
  return answer(out, new ihipEvent_t{});
}
hipError_t hipEventCreateWithFlags(hipEvent_t *out, unsigned) {
  return hipEventCreate(out);
}
hipError_t hipEventQuery(hipEvent_t) {
  return hipSuccess;
}
hipError_t hipEventSynchronize(hipEvent_t) {
  return print_flush();
}

hipError_t hipEventRecord(hipEvent_t event, hipStream_t stream) {
  return answer(event, ihipEvent_t{model_nanoseconds(), capture_of(stream)});
}

hipError_t hipEventRecordWithFlags(hipEvent_t event, hipStream_t stream, unsigned) {
  return hipEventRecord(event, stream);
}

hipError_t hipEventElapsedTime(float *milliseconds, hipEvent_t start, hipEvent_t stop) {
  if (!start->nanoseconds || !stop->nanoseconds) {
    return device_error(hipErrorInvalidHandle);
  }
  return answer(milliseconds,
                static_cast<double>(static_cast<long>(stop->nanoseconds - start->nanoseconds)) /
                    1e6);
}

hipError_t hipEventDestroy(hipEvent_t event) {
  delete event;
  return hipSuccess;
}

hipError_t hipStreamBeginCapture(hipStream_t stream, hipStreamCaptureMode) {
  return answer(&stream_of(stream).capture, new ihipGraph{{}, true});
}

hipError_t hipStreamEndCapture(hipStream_t stream, hipGraph_t *out) {
  hipGraph_t graph = capture_of(stream);
  if (!graph) {
    return device_error(hipErrorIllegalState);
  }
  graph->capturing = false;
  return answer(out, graph);
}

hipError_t hipStreamIsCapturing(hipStream_t stream, hipStreamCaptureStatus *out) {
  return answer(out,
                capture_of(stream) ? hipStreamCaptureStatusActive : hipStreamCaptureStatusNone);
}

hipError_t hipGraphCreate(hipGraph_t *out, unsigned) {
  return answer(out, new ihipGraph{});
}
hipError_t hipGraphClone(hipGraph_t *out, hipGraph_t graph) {
  return answer(out, new ihipGraph(*graph));
}
hipError_t hipGraphDestroy(hipGraph_t) {
  return hipSuccess;
}

hipError_t hipGraphGetNodes(hipGraph_t graph, hipGraphNode_t *nodes, size_t *count) {
  *count = nodes ? std::min(*count, graph->nodes.size()) : graph->nodes.size();
  std::copy_n(graph->nodes.begin(), nodes ? *count : 0, nodes);
  return hipSuccess;
}

hipError_t hipGraphAddDependencies(hipGraph_t, const hipGraphNode_t *from, const hipGraphNode_t *to,
                                   size_t count) {
  for (size_t i = 0; i < count; i++) {
    to[i]->after.push_back(from[i]);
  }
  return hipSuccess;
}

hipError_t hipGraphGetRootNodes(hipGraph_t graph, hipGraphNode_t *roots, size_t *count) {
  size_t found = 0;
  for (hipGraphNode_t node : graph->nodes) {
    if (!node->after.empty()) {
      continue;
    }
    if (!roots) {
      found++;
    } else if (found < *count) {
      roots[found++] = node;
    }
  }
  return answer(count, found);
}

hipError_t hipGraphDestroyNode(hipGraphNode_t node) {
  const auto drop = [node](std::vector<hipGraphNode_t> &nodes) {
    nodes.erase(std::remove(nodes.begin(), nodes.end(), node), nodes.end());
  };
  drop(node->graph->nodes);
  for (hipGraphNode_t other : node->graph->nodes) {
    drop(other->after);
  }
  return hipSuccess;
}

#define NODE_PLACE hipGraphNode_t *out, hipGraph_t graph, const hipGraphNode_t *after, size_t count
#define ADD_NODE(...) add_node(out, graph, after, count, __VA_ARGS__)

hipError_t hipGraphAddEmptyNode(NODE_PLACE) {
  return ADD_NODE([] {});
}

hipError_t hipGraphAddKernelNode(NODE_PLACE, const hipKernelNodeParams *call) {
  Work work;
  const hipError_t error = kernel_prepare(*call, false, work);
  return error == hipSuccess ? ADD_NODE(work) : error;
}

hipError_t hipGraphAddMemcpyNode(NODE_PLACE, const hipMemcpy3DParms *copy) {
  return ADD_NODE(memory_copy_3d(*copy));
}

hipError_t hipGraphAddMemcpyNode1D(NODE_PLACE, void *to, const void *from, size_t size,
                                   hipMemcpyKind kind) {
  return ADD_NODE([=] { (void)hipMemcpyAsync(to, from, size, kind, nullptr); });
}

hipError_t hipGraphAddMemsetNode(NODE_PLACE, const hipMemsetParams *fill) {
  return ADD_NODE(memory_fill(*fill));
}

hipError_t hipGraphAddHostNode(NODE_PLACE, const hipHostNodeParams *host) {
  return ADD_NODE([call = *host] { call.fn(call.userData); });
}

hipError_t hipGraphAddChildGraphNode(NODE_PLACE, hipGraph_t child) {
  return ADD_NODE(all_of(instantiate(child)));
}

hipError_t hipGraphKernelNodeSetParams(hipGraphNode_t node, const hipKernelNodeParams *call) {
  return kernel_prepare(*call, false, node->work);
}

hipError_t hipGraphInstantiateWithFlags(hipGraphExec_t *out, hipGraph_t graph, unsigned long long) {
  return answer(out, new hipGraphExec(instantiate(graph)));
}

hipError_t hipGraphInstantiate(hipGraphExec_t *out, hipGraph_t graph, hipGraphNode_t *, char *,
                               size_t) {
  return hipGraphInstantiateWithFlags(out, graph, 0);
}

hipError_t hipGraphExecKernelNodeSetParams(hipGraphExec_t instance, hipGraphNode_t node,
                                           const hipKernelNodeParams *call) {
  for (auto &step : instance->steps) {
    if (step.first == node) {
      return kernel_prepare(*call, false, step.second);
    }
  }
  return device_error(hipErrorInvalidValue);
}

hipError_t hipGraphExecUpdate(hipGraphExec_t instance, hipGraph_t graph, hipGraphNode_t *,
                              hipGraphExecUpdateResult *result) {
  if (instance->steps.size() != graph->nodes.size()) {
    *result = hipGraphExecUpdateErrorTopologyChanged;
    return device_error(hipErrorGraphExecUpdateFailure);
  }
  *instance = instantiate(graph);
  return answer(result, hipGraphExecUpdateSuccess);
}

hipError_t hipGraphUpload(hipGraphExec_t, hipStream_t) {
  return hipSuccess;
}

hipError_t hipGraphLaunch(hipGraphExec_t instance, hipStream_t stream) {
  return stream_submit(stream, all_of(*instance));
}

hipError_t hipGraphExecDestroy(hipGraphExec_t instance) {
  delete instance;
  return hipSuccess;
}
